package kit

import (
	"fmt"
	"strconv"
	"strings"

	"gemfall/internal/quest/page"
	"gemfall/internal/quest/table"
)

const uploaderHeader = "tab,number,variants,sector,bonus,bonusTime,delay,limit,closedText,displayText,bonusLevels,sectorName,bonusName,bonusTask,hint"

// UploaderFile is the name of the level's CSV for the bulk uploader.
func (l Level) UploaderFile() string { return fmt.Sprintf("uploader-level%d.csv", l.Number) }

// uploaderCSV spells out sector and bonusLevels: left empty, they would make
// each row a sector too, and put its bonus on every level.
func (l Level) uploaderCSV() []byte {
	rows := [][]string{strings.Split(uploaderHeader, ",")}
	for i, b := range l.Bonuses {
		variants := strings.Join(b.Answers, ";")
		if len(b.Answers) > 0 && table.IsFormula(variants) {
			// The apostrophe that disarms the cell spoils the first answer, so that one comes twice.
			variants = "'" + b.Answers[0] + ";" + variants
		}
		rows = append(rows, []string{
			l.Name, strconv.Itoa(i + 1), variants, "false", "true", "0" + page.Clock(b.Seconds), "", "", "", "",
			strconv.Itoa(l.Number), "", b.Name, b.Task, b.Hint,
		})
	}
	return table.CSV(rows, ',')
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
