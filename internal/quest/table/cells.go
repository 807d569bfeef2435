package table

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// place is a cell of a worksheet, counted from 1.
type place struct{ column, row int }

// cellFacts is what excelize's stream of rows leaves out. Its other way to a
// cell builds the whole worksheet in memory, empty cells and all.
type cellFacts struct {
	kinds map[place]kind
	// mergedTo gives the last row of each merged cell.
	mergedTo map[place]int
}

// xmlCell is a worksheet's <c>.
type xmlCell struct {
	Name    string    `xml:"r,attr"`
	Type    string    `xml:"t,attr"`
	Formula *struct{} `xml:"f"`
	Value   *string   `xml:"v"`
}

func (c xmlCell) kind() kind {
	empty := c.Value == nil || *c.Value == ""
	switch {
	case c.Formula != nil && c.Type != "inlineStr" && (c.Value == nil || empty && c.Type != "str"): // a formula may give ""
		return kindUncomputed
	case empty || c.Type == "s" || c.Type == "str" || c.Type == "inlineStr":
		return kindText
	case c.Type == "e":
		return kindError
	}
	return kindNumber
}

func readFacts(worksheet []byte) (cellFacts, error) {
	facts := cellFacts{map[place]kind{}, map[place]int{}}
	decoder := xml.NewDecoder(bytes.NewReader(worksheet))
	var at place // a row or a cell with no name follows the one before it
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return facts, nil
		}
		if err != nil {
			return facts, err
		}
		switch element, _ := token.(xml.StartElement); element.Name.Local {
		case "row":
			at = place{0, at.row + 1}
			if number, err := strconv.Atoi(attribute(element, "r")); err == nil {
				at.row = number
			}
		case "c":
			var cell xmlCell
			if err := decoder.DecodeElement(&cell, &element); err != nil {
				return facts, err
			}
			if at.column++; cell.Name != "" {
				at.column = placeOf(cell.Name).column
			}
			if kind := cell.kind(); kind != kindText {
				facts.kinds[at] = kind
			}
		case "mergeCell":
			first, last, _ := strings.Cut(attribute(element, "ref"), ":")
			facts.mergedTo[placeOf(first)] = placeOf(last).row
		}
	}
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

func placeOf(name string) place {
	column, row, _ := excelize.CellNameToCoordinates(name) // a bad name is nowhere
	return place{column, row}
}

// worksheetParts returns the XML of each worksheet, by the name on its tab.
func worksheetParts(file *excelize.File) (map[string][]byte, error) {
	parts := map[string][]byte{}
	for name, content := range file.Pkg.Range {
		name, _ := name.(string)
		parts[strings.ToLower(name)], _ = content.([]byte)
	}
	var links struct {
		Relationship []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:"Target,attr"`
		}
	}
	if err := xml.Unmarshal(parts["xl/_rels/workbook.xml.rels"], &links); err != nil {
		return nil, err
	}
	byID := map[string][]byte{}
	for _, link := range links.Relationship {
		target, absolute := strings.CutPrefix(strings.ToLower(strings.ReplaceAll(link.Target, `\`, "/")), "/")
		if !absolute {
			target = path.Join("xl", target)
		}
		byID[link.ID] = parts[target]
	}
	worksheets := map[string][]byte{}
	for _, sheet := range file.WorkBook.Sheets.Sheet {
		worksheets[sheet.Name] = byID[sheet.ID]
	}
	return worksheets, nil
}
