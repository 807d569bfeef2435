package kit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gemfall/internal/quest/page"
	"gemfall/internal/quest/table"
)

const uploaderHeader = "tab,number,variants,sector,bonus,bonusTime,delay,limit,closedText,displayText,bonusLevels,sectorName,bonusName,bonusTask,hint"

// uploaderLimit is the size in bytes of the largest file that the uploader takes.
const uploaderLimit = 5_000_000

// SpareFiles matches the files that one export may have and the next may not.
const SpareFiles = "uploader-level?-part*.csv"

// splitForUploader starts another file, with its own header, whenever one is full.
func (l *Level) splitForUploader() {
	header := table.CSV([][]string{strings.Split(uploaderHeader, ",")}, ',')
	l.UploaderFiles, l.uploaderParts = []string{fmt.Sprintf("uploader-level%d.csv", l.Number)}, [][]byte{slices.Clone(header)}
	for i := range l.Bonuses {
		row := table.CSV([][]string{l.uploaderRow(i)}, ',')
		if count := len(l.uploaderParts); len(l.uploaderParts[count-1])+len(row) > uploaderLimit {
			l.UploaderFiles = append(l.UploaderFiles, fmt.Sprintf("uploader-level%d-part%d.csv", l.Number, count+1))
			l.uploaderParts = append(l.uploaderParts, slices.Clone(header))
		}
		last := &l.uploaderParts[len(l.uploaderParts)-1]
		*last = append(*last, row...)
	}
}

// uploaderRow spells out sector and bonusLevels: left empty, they would make
// the row a sector too, and put its bonus on every level.
func (l *Level) uploaderRow(i int) []string {
	b := l.Bonuses[i]
	variants := strings.Join(b.Answers, ";")
	if len(b.Answers) > 0 && table.IsFormula(variants) {
		// The apostrophe that disarms the cell spoils the first answer, so that one comes twice.
		variants = "'" + b.Answers[0] + ";" + variants
	}
	return []string{
		l.Name, strconv.Itoa(i + 1), variants, "false", "true", "0" + page.Clock(b.Seconds), "", "", "", "",
		strconv.Itoa(l.Number), "", b.Name, b.Task, b.Hint,
	}
}

// workbook has a worksheet of bonuses for each level.
func (k *Kit) workbook() ([]byte, error) {
	var sheets []table.Worksheet
	for _, level := range k.Levels {
		rows := [][]string{{k.lang.Say("bonus_name"), k.lang.Say("task"), k.lang.Say("answers"), k.lang.Say("bonus_time"), k.lang.Say("hint")}}
		for _, b := range level.Bonuses {
			rows = append(rows, []string{b.Name, b.Task, strings.Join(b.Answers, ";"), page.Clock(b.Seconds), b.Hint})
		}
		sheets = append(sheets, table.Worksheet{Name: fmt.Sprintf("%d %s", level.Number, level.Name), Widths: []float64{12, 44, 60, 16, 84}, Rows: rows})
	}
	return table.XLSX(sheets...)
}
