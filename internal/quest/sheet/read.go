package sheet

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"gemfall/internal/board/grid"
	"gemfall/internal/board/minefield"
	"gemfall/internal/games/mines"
	"gemfall/internal/quest/table"
)

// The sheet's columns.
var (
	cellColumn     = table.Column{English: "cell", Russian: "клетка"}
	mineColumn     = table.Column{English: "mine", Russian: "мина"}
	codeColumn     = table.Column{English: "code", Russian: "код"}
	taskColumn     = table.Column{English: "task", Russian: "задание"}
	answerColumn   = table.Column{English: "answer", Russian: "ответ"}
	addressColumn  = table.Column{English: "address", Russian: "адрес"}
	spotColumn     = table.Column{English: "spot", Russian: "локализация"}
	locationColumn = table.Column{English: "location", Russian: "локация"}
)

// Schema is the header of a sheet.
var Schema = &table.Schema{
	Columns: []table.Column{cellColumn, mineColumn, codeColumn, taskColumn, answerColumn, addressColumn, spotColumn, locationColumn},
	Needed:  [][]table.Column{{cellColumn}, {mineColumn}, {codeColumn}},
	Prose:   []table.Column{taskColumn, answerColumn, addressColumn, spotColumn},
}

// mineWords tells a mine from a safe cell, by a word's canonical form.
var mineWords = func() map[string]bool {
	words := map[string]bool{"": false}
	for mine, list := range map[bool]string{
		true:  "x × + * v ✓ ✔ y yes true mine bomb д да истина мина бомба есть 💣",
		false: "- – — . n no false safe н нет ложь пусто",
	} {
		for word := range strings.FieldsSeq(list) {
			words[minefield.Canonical(word)] = mine
		}
	}
	return words
}()

func isMine(word string) (mine, known bool) {
	if n, err := strconv.ParseFloat(strings.Replace(word, ",", ".", 1), 64); err == nil {
		return n == 1, n == 1 || n == 0
	}
	mine, known = mineWords[minefield.Canonical(word)]
	return mine, known
}

const longestCode = 100

var specialName = regexp.MustCompile(`^(level|extra|уровень|доп) ?0*([1-9]\d{0,5})$`)

// reader is a sheet on its way out of a table.
type reader struct {
	Alphabet
	*table.Faults
	cells   map[grid.Cell]Entry
	mines   []grid.Cell
	closing map[int]Entry
	extras  map[int]Entry
	// codes holds the entry that has each code.
	codes map[string]Entry
}

// Read checks a table, and reports every fault in it at once.
func Read(file *table.File) (*Sheet, error) {
	t, err := file.Table(Schema)
	if err != nil {
		return nil, err
	}
	names := make([]string, len(t.Rows))
	for i, row := range t.Rows {
		names[i] = row.Line(cellColumn)
	}
	r := &reader{
		Alphabet: alphabetOf(names), Faults: t.Faults,
		cells: map[grid.Cell]Entry{}, closing: map[int]Entry{}, extras: map[int]Entry{}, codes: map[string]Entry{},
	}
	for _, row := range t.Rows {
		r.readRow(row)
	}
	s := r.assemble()
	s.Retyped = retyped(t.Rows)
	if err := r.Err(); err != nil {
		return nil, err
	}
	return s, nil
}

func retyped(rows []table.Row) (cells []Retyped) {
	for _, row := range rows {
		for _, column := range []table.Column{codeColumn, taskColumn, answerColumn, addressColumn, spotColumn} {
			if value := row.Value(column); value.Retyped() {
				cells = append(cells, Retyped{row.Number, row.Line(cellColumn), column, value.Text})
			}
		}
	}
	return cells
}

func (r *reader) readRow(row table.Row) {
	e := Entry{
		Name: row.Line(cellColumn), Row: row.Number, Code: row.Line(codeColumn), Location: row.Line(locationColumn),
		Task: row.Text(taskColumn), Address: row.Line(addressColumn), Spot: row.Text(spotColumn),
	}
	e.Answers = splitAnswers(row.Text(answerColumn))
	if strings.Trim(e.Location, "-–—") == "" { // a dash for none
		e.Location = ""
	}
	parts := specialName.FindStringSubmatch(strings.ToLower(e.Name))
	if parts == nil {
		r.readCell(e, row.Value(mineColumn))
		return
	}
	number, _ := strconv.Atoi(parts[2])
	switch {
	case parts[1] == "extra" || parts[1] == "доп":
		codes := splitAnswers(e.Code)
		if e.Name, e.Answers = "extra"+parts[2], append(e.Answers, codes...); len(codes) > 0 {
			e.Code = codes[0] // a card has one that its bonus takes
		}
		add(r, r.extras, number, e)
	case number > Levels:
		r.Addf(e.Row, "there is no %s; a quest has level1, level2 and level3", e.Name)
	default:
		if e.Name = "level" + parts[2]; add(r, r.closing, number, e) && e.Code != "" {
			r.checkCode(e)
		}
	}
}

func splitAnswers(text string) (answers []string) {
	for answer := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ';' || r == '\n' }) {
		if answer = strings.Join(strings.Fields(answer), " "); answer != "" {
			answers = append(answers, answer)
		}
	}
	return answers
}

func (r *reader) readCell(e Entry, mineWord table.Value) {
	cell, ok := r.parseCell(e.Name)
	switch side := mines.Game.MaxSide; {
	case e.Name == "":
		r.Addf(e.Row, "the row has no cell name")
		return
	case !ok && r.Latin:
		r.Addf(e.Row, "%.40q is not a cell's name; this sheet's are Latin, from A1 on", e.Name)
		return
	case !ok:
		r.Addf(e.Row, "%.40q is not a cell's name; this sheet's are Cyrillic, with the columns А Б В Г Д Е Ж З И К Л… (no Ё or Й), "+
			"and the other rows are level1 to level3, and extra1 on", e.Name)
		return
	case cell.X >= side || cell.Y >= side:
		r.Addf(e.Row, "%s is past the limit of %d×%d cells", e.Name, side, side)
		return
	}
	if e.Name = r.CellName(cell); !add(r, r.cells, cell, e) {
		return
	}
	if mine, known := isMine(mineWord.Line()); !known && mineWord.Damage() == "" {
		r.Addf(e.Row, "%.40q does not say whether %s is a mine; write 1, x, yes or да, or leave it empty", mineWord.Line(), e.Name)
	} else if mine {
		r.mines = append(r.mines, cell)
	}
	if e.Code == "" {
		r.Addf(e.Row, "%s has no code", e.Name)
		return
	}
	if !startsWithName(e.Code, e.Name) {
		r.Addf(e.Row, "the code %.40q does not start with its cell's name, %s, with no further digit", e.Code, e.Name)
	}
	r.checkCode(e)
}

// add files an entry, unless an earlier row has its name.
func add[K comparable](r *reader, entries map[K]Entry, key K, e Entry) bool {
	first, taken := entries[key]
	if taken {
		r.Addf(e.Row, "%s is in row %d already", e.Name, first.Row)
	} else {
		entries[key] = e
	}
	return !taken
}

func (r *reader) checkCode(e Entry) {
	key := minefield.Canonical(e.Code)
	switch first, taken := r.codes[key]; {
	case taken:
		r.Addf(e.Row, "the code %.40q is repeated: %s has it in row %d", e.Code, first.Name, first.Row)
		return
	case strings.Contains(e.Code, ";"):
		r.Addf(e.Row, "the code %.40q has a semicolon, at which the uploader would split it", e.Code)
	case utf8.RuneCountInString(e.Code) > longestCode:
		r.Addf(e.Row, "the code is over the limit of %d characters", longestCode)
	}
	r.codes[key] = e
}

// assemble makes the field as large as the cells' names say.
func (r *reader) assemble() *Sheet {
	var g grid.Grid
	for cell := range r.cells {
		g.Columns, g.Rows = max(g.Columns, cell.X+1), max(g.Rows, cell.Y+1)
	}
	s := blank(g, r.Alphabet)
	for cell, e := range r.cells {
		s.Cells[g.Index(cell)] = e
	}
	for _, cell := range r.mines {
		s.Mines[g.Index(cell)] = true
	}
	for number, e := range r.closing {
		s.Closing[number-1] = e
	}
	for _, number := range slices.Sorted(maps.Keys(r.extras)) {
		s.Extras = append(s.Extras, r.extras[number])
	}
	switch count := s.Count(); {
	case g.Len() == 0:
		r.Addf(0, "the sheet has no cells")
	case count > MostMines:
		r.Addf(0, "%v", tooManyMines(count))
	case count == g.Len():
		r.Addf(0, "every cell is a mine; at least one must be safe")
	}
	r.findMissing(s)
	r.shareAddresses(s)
	return s
}

// findMissing also names the rows that set the field's size, since a slip such
// as А100 shows up as hundreds of missing cells.
func (r *reader) findMissing(s *Sheet) {
	const mostNamed = 30
	var missing []string
	var right, bottom Entry
	for i, e := range s.Cells {
		if e.Row == 0 {
			missing = append(missing, e.Name)
			continue
		}
		if bottom = e; s.Cell(i).X == s.Columns-1 {
			right = e
		}
	}
	if len(missing) == 0 {
		return
	}
	list := strings.Join(missing[:min(len(missing), mostNamed)], ", ")
	if len(missing) > mostNamed {
		list += " and " + strconv.Itoa(len(missing)-mostNamed) + " more"
	}
	var edges []string
	for _, e := range []Entry{right, bottom} {
		edges = append(edges, e.Name+" in row "+strconv.Itoa(e.Row))
	}
	r.Addf(0, "the row for %s is missing; the field is %d×%d, as it reaches %s", list, s.Columns, s.Rows, strings.Join(slices.Compact(edges), " and "))
}
