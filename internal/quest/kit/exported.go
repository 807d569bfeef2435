package kit

import (
	"encoding/json"
	"io/fs"
	"slices"

	"gemfall/components/tuning"
	"gemfall/internal/quest/sheet"
)

// UnfinishedFile is in a kit's folder from the start of an export until it has
// said what to redo. It holds the last export that finished, whose own files a
// failed one may have replaced.
const UnfinishedFile = "gemfall-unfinished.json"

// exported is what a later command needs of an export.
type exported struct {
	Kit Kit `json:"kit"`
	// Texts is the texts to paste, by the names of their files.
	Texts map[string]string `json:"texts"`
}

// readExported reads the last export that finished in a folder, with the texts
// of some steps. If there was none, it is empty.
func readExported(folder fs.FS, steps []step) (last exported, found bool) {
	if !readJSON(folder, UnfinishedFile, &last) {
		last = exported{Texts: map[string]string{}}
		if !readJSON(folder, "kit.json", &last.Kit) {
			return exported{}, false
		}
		for _, s := range steps {
			data, _ := fs.ReadFile(folder, s.File) // one that is gone counts as changed
			last.Texts[s.File] = string(data)
		}
	}
	if cells := len(last.Kit.Field); cells == 0 || cells != last.Kit.Columns*last.Kit.Rows {
		return exported{}, false
	}
	return last, true
}

func readJSON[T any](folder fs.FS, name string, into *T) bool {
	data, err := fs.ReadFile(folder, name)
	return err == nil && json.Unmarshal(data, into) == nil
}

// Unfinished returns what UnfinishedFile holds while this kit is being written.
func (k *Kit) Unfinished() ([]byte, error) { return json.Marshal(k.followed) }

// PenaltyIn returns the penalties that were exported into a folder, if it has a
// kit of a sheet's field. The codes are not compared, as they may have been mended since.
func PenaltyIn(folder fs.FS, s *sheet.Sheet) (penalty tuning.Penalty, found bool) {
	last, found := readExported(folder, nil)
	same := found && last.Kit.Columns == s.Columns &&
		slices.EqualFunc(last.Kit.Field, cells(s), func(a, b Cell) bool { return a.Seconds == b.Seconds })
	return tuning.Penalty{Mine: last.Kit.MineMinutes, Unopened: last.Kit.UnopenedMinutes}, same
}
