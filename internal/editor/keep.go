package editor

import (
	"bytes"
	"cmp"
	"encoding/json"
	"reflect"
	"sync"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/wording"
)

// kept is a draft between runs. It has the level beside the text, because the
// game may refuse a level that is half made.
type kept struct {
	Path   string
	Text   []byte
	Level  Level
	Mirror Mirror
	Trim   trim        `json:",omitzero"`
	Copied tuning.Text `json:",omitzero"`
	Sheet  *unfinished `json:",omitempty"`
}

func (d *Draft) kept() kept {
	return kept{d.Path, d.text, d.Level, d.Mirror, d.trim, d.copied, d.unfinished}
}

func (k kept) equal(other kept) bool { return reflect.DeepEqual(k, other) }

var newKept = sync.OnceValue(func() kept { return New().kept() })

// blank reports whether this is a new level that nothing has been done to.
func (k kept) blank() bool {
	return bytes.Equal(k.Text, newKept().Text) && k.Level.Equal(newKept().Level) && k.Trim.Whole.Cells == nil && k.Sheet == nil
}

// restore is the inverse of Draft.kept.
func (k kept) restore() (d *Draft, err error) {
	if k.Path == "" {
		d, err = FromText("draft", k.Text)
	} else {
		d, err = openText(k.Path, k.Text)
	}
	if err != nil {
		return nil, err
	}
	d.BorrowFromFolder()
	return k.onto(d)
}

// onto makes the changes again, in a draft of the kept text.
func (k kept) onto(d *Draft) (*Draft, error) {
	least, most := d.Range("board.colors")
	if l := k.Level; min(l.Columns, l.Rows) < 1 || max(l.Columns, l.Rows) > d.saved.Game.MaxSide || len(l.Cells) != l.Len() || !l.fitsCourse() || l.Colors < least || l.Colors > most {
		return nil, wording.Errorf("its board is damaged")
	}
	k.complete(d.Level)
	d.Mirror = k.Mirror & (Across | Down)
	d.Change("", func(l *Level) { *l = k.Level })
	d.trim, d.copied, d.unfinished, d.undo = k.Trim, k.Copied, k.Sheet, nil
	return d, nil
}

// MarshalJSON names each layer, so that a kept draft outlasts a new one.
func (cell Cell) MarshalJSON() ([]byte, error) {
	words := map[string]string{}
	for layer, word := range cell {
		words[c.Layers[layer].Name] = word
	}
	return json.Marshal(words)
}

// UnmarshalJSON is the inverse of MarshalJSON.
func (cell *Cell) UnmarshalJSON(data []byte) error {
	var words map[string]string
	err := json.Unmarshal(data, &words)
	for layer := range cell {
		cell[layer] = cmp.Or(words[c.Layers[layer].Name], Plain[layer])
	}
	return err
}
