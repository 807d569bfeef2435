package editor

import (
	"bytes"
	"slices"
	"strconv"
	"sync"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/schema"
	"gemfall/internal/engine/syntax"
	"gemfall/internal/engine/tomledit"
	"gemfall/internal/engine/write"
)

// derived is what a draft works out when asked, and keeps while it holds.
type derived struct {
	stands  *footing
	streams *Streams
	anchor  anchor
}

// footing is what a level's changes are written into: its file, with the library
// and the pieces that it has now. Those decide what every other key means.
type footing struct {
	// Setup is what text says, and level the editor's part of that.
	*gamefile.Setup
	text  []byte
	level Level
	// standard returns the game's defaults under the library.
	standard func() *gamefile.Setup
	// err is why the library or the pieces cannot be written. The rest is then the saved file's.
	err error

	// These are what it was made from.
	saved   *gamefile.Setup
	library string
	tables  []tomledit.Change
}

func (d *Draft) footing() *footing {
	if f := d.stands; f == nil || f.saved != d.saved || f.library != d.Library || !slices.Equal(f.tables, d.Tables) {
		d.stands = d.footingOf(d.Options)
	}
	return d.stands
}

func (d *Draft) footingOf(o Options) *footing {
	f := &footing{Setup: d.saved, text: d.text, saved: d.saved, library: o.Library, tables: o.Tables}
	changes := slices.Clone(o.Tables)
	if o.Library != d.saved.Library {
		use := tomledit.Change{Key: schema.Use, Literal: syntax.Quote(o.Library)}
		if o.Library == "" {
			use.Literal = takenOff(d.saved, schema.Use, "false")
		}
		changes = append(changes, use)
	}
	if len(changes) > 0 {
		f.err = f.edit(d, changes)
	}
	f.level, f.standard = levelOf(f.Setup), sync.OnceValue(f.Base)
	return f
}

func (f *footing) edit(d *Draft, changes []tomledit.Change) error {
	text, err := tomledit.Edit(d.text, changes)
	if err != nil {
		return err
	}
	file, err := d.parse(text)
	if err != nil {
		return err
	}
	sketch, err := d.saved.Sketch(file)
	if err == nil {
		f.Setup, f.text = sketch, text
	}
	return err
}

// takenOff returns the literal that turns a key off: none, unless the level's pack has set it.
func takenOff(setup *gamefile.Setup, key, off string) string {
	if setup.Beneath(key) {
		return off
	}
	return ""
}

// says reports whether a file's text holds all of a level.
func (f *footing) says(l Level, saved []byte) bool {
	l.Tables = nil // they are in the footing's text
	return bytes.Equal(f.text, saved) && l.Equal(f.level)
}

// write returns the file of a level, which is the saved one if nothing has changed.
func (f *footing) write(l Level, saved []byte) ([]byte, error) {
	changes := l.changesFrom(f)
	if f.err != nil || len(changes) == 0 && bytes.Equal(f.text, saved) {
		return saved, f.err
	}
	// An older game should say that the file is too new for it, and not that it is wrong.
	const mechanics = 3
	if rules, fault := f.Game.Rules(l.over(f)); fault == nil && write.Format(rules) >= mechanics {
		changes = append(changes, tomledit.Change{Key: "format", Literal: strconv.Itoa(write.Format(rules))})
	}
	return tomledit.Edit(f.text, changes)
}
