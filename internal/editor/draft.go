// Package editor is a level in the making: its strokes, its file, its link, and
// what bots make of it. It needs no window; its widgets are in view.
package editor

import (
	"io"

	"gemfall/archetypes"
	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
	"gemfall/internal/engine/schema"
	"gemfall/internal/engine/syntax"
	"gemfall/internal/engine/write"
	"gemfall/internal/wording"
)

// Draft is a level file, and the changes that have yet to be saved in it. Its
// Level is for reading; Change is the way to write it.
type Draft struct {
	Level
	// Path is the draft's file, if it has one.
	Path   string
	Mirror Mirror
	// Lifted is how many layers, from the top, are out of sight and safe from the eraser.
	Lifted int
	// Revision counts the changes.
	Revision int

	// text is the file as it was last read or written, and saved what that says.
	text  []byte
	saved *gamefile.Setup

	// borrowed names the pieces that it has only from the other levels of its pack.
	borrowed []string
	// visit is set while it is open in a pack. For that, formerly has the first name of each piece that was renamed.
	visit    *visit
	formerly map[string]string
	// copied is the name of the level that it is a copy of.
	copied tuning.Text
	// unfinished is the piece that is in the making, if any.
	unfinished *unfinished

	trim trim
	history[moment]
	derived
}

// moment is what a step of undo goes back to.
type moment struct {
	Level
	trim     trim
	formerly map[string]string
}

// newLevel has its tables in the order that Journey's files do.
const newLevel = `game = "journey"

[level]
name = ""

[turns]
limit = 20

[goal]
collect = { red = 20 }
`

// New returns a plain board with one goal.
func New() *Draft {
	d, err := FromText("level", []byte(newLevel))
	if err != nil {
		panic(err) // the text above is wrong
	}
	return d
}

// FromText returns a draft of a level's text, which errors call by name.
func FromText(name string, text []byte) (*Draft, error) {
	file, err := gamefile.Parse(name, text)
	if err != nil {
		return nil, err
	}
	setup, err := loadLevel(file)
	if err != nil {
		return nil, err
	}
	return draftOf(text, setup), nil
}

// Read is FromText for a file that has been opened.
func Read(name string, r io.Reader) (*Draft, error) {
	text, err := readAll(r)
	if err != nil {
		return nil, syntax.Unreadable(name, err)
	}
	return FromText(name, text)
}

// CopyOf returns a draft of a level that takes along all that it stands on,
// such as its pack's pieces and its chapter's colours.
func CopyOf(setup *gamefile.Setup) (*Draft, error) {
	d, err := FromText("level", write.Short(setup, func(string) bool { return true }))
	if err == nil {
		d.copied = d.Name
	}
	return d, err
}

// Preview returns a draft of a level that is only to be looked at.
func Preview(setup *gamefile.Setup) *Draft { return draftOf(nil, setup) }

// loadLevel takes files for Journey's unless they say otherwise, as a pack does.
func loadLevel(file *gamefile.File) (*gamefile.Setup, error) {
	setup, err := pack.Stack(file)
	if err != nil {
		return nil, err
	}
	return setup, checkIsLevel(file, setup)
}

func checkIsLevel(file *gamefile.File, setup *gamefile.Setup) error {
	switch {
	case !setup.Game.TakesLevels:
		return &syntax.Error{File: file.Name, Cause: wording.Errorf("this is for %s, but levels are for journey or classic", setup.Game.Name)}
	case file.Has("moves"):
		return &syntax.Error{File: file.Name, Cause: wording.Errorf("this is a replay, and not a level")}
	}
	return nil
}

func draftOf(text []byte, setup *gamefile.Setup) *Draft {
	return &Draft{Level: levelOf(setup), text: text, saved: setup}
}

// Pieces returns the pieces that the level can have.
func (d *Draft) Pieces() *archetypes.Catalog { return d.footing().Pieces }

// Tuning returns the tuning as it was opened, for its looks.
func (d *Draft) Tuning() *tuning.Set { return &d.saved.Tuning }

// Opened returns the level without its unsaved changes.
func (d *Draft) Opened() *gamefile.Setup { return d.saved }

// Discard takes back all that is unsaved.
func (d *Draft) Discard() { d.Change("", func(l *Level) { *l = levelOf(d.saved) }) }

// Unsaved reports whether the level differs from its text.
func (d *Draft) Unsaved() bool { return !d.footing().says(d.Level, d.text) }

// Text returns the level's file: the one that was opened, with the changes written in.
func (d *Draft) Text() ([]byte, error) { return d.footing().write(d.Level, d.text) }

// Setup returns the level as the game reads it from its file.
func (d *Draft) Setup() (*gamefile.Setup, error) {
	_, setup, err := d.written()
	return setup, err
}

func (d *Draft) written() ([]byte, *gamefile.Setup, error) {
	text, err := d.Text()
	if err != nil {
		return nil, nil, err
	}
	file, err := d.parse(text)
	if err != nil {
		return nil, nil, err
	}
	setup, err := d.saved.Replacing(file)
	if err == nil {
		text, err = d.declareBorrowed(text, file, setup)
	}
	return text, setup, err
}

// Change changes the level. Changes that follow each other under one topic are
// one step of undo, until Finish.
func (d *Draft) Change(topic string, change func(*Level)) {
	next := d.clone()
	change(&next)
	next.Name = d.renamed(next.Name)
	if next = next.clone(); next.Equal(d.Level) {
		return
	}
	d.record(topic, moment{d.Level, d.trim, d.formerly})
	d.Level = next
	d.Revision++
}

// renamed takes a copy's old name out of one language once it is changed in the other.
func (d *Draft) renamed(name tuning.Text) tuning.Text {
	switch old := d.copied; {
	case d.Name != old || old.English == "" || old.Russian == "" || name == old:
	case name.Russian == old.Russian:
		name.Russian = ""
	case name.English == old.English:
		name.English = ""
	}
	return name
}

// Abandon takes back a step that has not been finished, and leaves no redo.
func (d *Draft) Abandon() {
	if d.topic != "" {
		d.Undo()
		d.redo = nil
	}
}

// Undo takes a step back.
func (d *Draft) Undo() { d.step(&d.undo, &d.redo) }

// Redo takes it again.
func (d *Draft) Redo() { d.step(&d.redo, &d.undo) }

func (d *Draft) step(from, to *[]moment) {
	if len(*from) > 0 {
		next := d.travel(from, to, moment{d.Level, d.trim, d.formerly})
		d.Level, d.trim, d.formerly = next.Level, next.trim, next.formerly
		d.Revision++
	}
}

// Resize gives the board another size, within what the game allows. What it
// loses by shrinking comes back when it grows. It reports whether that is any of
// the course.
func (d *Draft) Resize(columns, rows int) (cut bool) {
	fit := func(side, was int) int { return min(max(side, min(MinSide, was)), d.saved.Game.MaxSide) }
	board, trim := d.trim.resize(d.Board, fit(columns, d.Columns), fit(rows, d.Rows), d.Mirror, d.mended)
	cut = board.Named() < d.Named()
	d.Change("size", func(l *Level) { l.Board = board })
	d.trim = trim
	return cut
}

// Range returns the least and the most that a key such as board.colors may hold.
func (d *Draft) Range(name string) (least, most int) {
	key, err := schema.FindKey(d.saved.Game, name)
	if err != nil {
		panic(err) // the caller has misspelt it
	}
	return key.Min, key.Max
}
