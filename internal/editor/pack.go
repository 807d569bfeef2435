package editor

import (
	"archive/zip"
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
	"gemfall/internal/engine/schema"
	"gemfall/internal/engine/syntax"
	"gemfall/internal/engine/theme"
	"gemfall/internal/engine/tomledit"
)

// Pack is a pack in the making. All of it is one draft in the store, and its
// files come to be only when it is saved. Its fields are for reading.
type Pack struct {
	packRecord
	// ID is its name in the store, and is empty until it has been kept.
	ID string
	// Revision counts the changes.
	Revision int
	// Fault is why it cannot be opened, if so.
	Fault error

	// info is what its pack.toml said, and looks its pictures and sounds.
	info  gamefile.PackInfo
	looks *theme.Folder
	// held is what has been read of its mediaNames, and archive the zip among that.
	held    map[string][]byte
	archive *zip.Reader

	history[contents]
	// unsaved is what Unsaved answered at one revision.
	unsaved   bool
	unsavedAt int
	packSlot
}

// contents is what a step of undo goes back to. Nothing in it is changed in place.
type contents struct {
	Title  tuning.Text
	Levels []*PackLevel
}

// PackLevel is one level of a Pack.
type PackLevel struct {
	// ID stays with the level through every change.
	ID int
	// File is the name that it was read under, if any.
	File    string  `json:",omitempty"`
	Chapter Chapter `json:",omitzero"`
	Text    []byte
	// Half is the level, while it is so far from made that the game would refuse its text.
	Half *Level `json:",omitempty"`
	// Copied is the name that it was given as a copy.
	Copied tuning.Text `json:",omitzero"`

	read *reading
}

// Chapter is what the levels of one chapter have in common. Those before the first have none.
type Chapter struct {
	// Key is the NAME of its [chapter.NAME].
	Key  string
	Name tuning.Text
}

// reading is what the game makes of a level.
type reading struct {
	// draft is nil if the text cannot be read, and setup if the level cannot be played.
	draft *Draft
	setup *gamefile.Setup
	// rules tells levels that play differently apart.
	rules string
}

func (l *PackLevel) with(change func(*PackLevel)) *PackLevel {
	next := *l
	next.read = nil
	change(&next)
	return &next
}

// Index returns where the level with an ID stands, or -1.
func (p *Pack) Index(id int) int {
	return slices.IndexFunc(p.Levels, func(l *PackLevel) bool { return l.ID == id })
}

// load lays a level's text over what the pack and its chapter give it.
func (p *Pack) load(l *PackLevel) (*Draft, error) {
	name := l.File
	if name == "" {
		name = "level"
	}
	file, err := gamefile.Parse(name, l.Text)
	if err != nil {
		return nil, err
	}
	var looks *gamefile.File
	for _, chapter := range p.info.Chapters {
		if chapter.Key == l.Chapter.Key {
			looks = chapter.Looks
		}
	}
	setup, err := pack.Stack(p.info.Shared, looks, file.In(p.looks))
	if err != nil && p.Path == "" && p.Media == "" { // as a level alone does, it opens without a picture that it lacks
		setup, err = pack.Stack(p.info.Shared, looks, file.In(nil))
	}
	if err != nil {
		return nil, err
	}
	return draftOf(l.Text, setup), checkIsLevel(file, setup)
}

// Open returns a draft of a level, with the pieces of the others to hand. Put takes it back.
func (p *Pack) Open(i int) (*Draft, error) {
	d, err := p.openWith(p.Levels[i], p.textsBut(p.Levels[i]))
	if err == nil {
		d.visit = &visit{p.Levels, d.invented(), d.Tables}
	}
	return d, err
}

func (p *Pack) textsBut(l *PackLevel) (texts [][]byte) {
	for _, other := range p.Levels {
		if other.ID != l.ID {
			texts = append(texts, other.Text)
		}
	}
	return texts
}

// openWith returns a draft of a level, with the pieces of some others' texts to hand.
func (p *Pack) openWith(l *PackLevel, others [][]byte) (*Draft, error) {
	d, err := p.load(l)
	if err != nil {
		return nil, err
	}
	if d.borrow(others); l.Half != nil {
		return kept{Level: *l.Half, Copied: l.Copied, Sheet: p.Sheets[l.ID]}.onto(d)
	}
	d.copied, d.unfinished = l.Copied, p.Sheets[l.ID]
	return d, nil
}

// Preview returns a level that is only to be looked at, or nil if it cannot be read.
func (p *Pack) Preview(i int) *Draft { return p.reading(i).draft }

func (p *Pack) reading(i int) *reading {
	l := p.Levels[i]
	if l.read != nil {
		return l.read
	}
	l.read = &reading{}
	if l.Half != nil {
		l.read.draft, _ = p.Open(i) // opening it by hand says why
	} else if d, err := p.load(l); err == nil {
		l.read.draft = d
		if setup, trouble := d.Inspect(); trouble == nil {
			l.read.setup, l.read.rules = setup, fmt.Sprint(setup.Game.Name, setup.HasSeed, setup.Seed, gamefile.RuleSet(setup.Rules))
		}
	}
	return l.read
}

// Put takes in what has been done to the draft of a level, and changes its pieces
// in the other levels too. Until Finish, it is all one step of undo.
func (p *Pack) Put(id int, d *Draft) (reach Reach) {
	i := p.Index(id)
	if i < 0 {
		return reach
	}
	levels := slices.Clone(p.Levels)
	levels[i] = levels[i].with(func(l *PackLevel) { l.take(d) })
	if reach = p.follow(id, d, levels); len(reach.Changed) > 0 || !levels[i].sameWork(p.Levels[i]) {
		p.change("level "+strconv.Itoa(id), func(c *contents) { c.Levels = levels })
	}
	return reach
}

func (l *PackLevel) sameWork(other *PackLevel) bool {
	return bytes.Equal(l.Text, other.Text) && reflect.DeepEqual(l.Half, other.Half)
}

func (l *PackLevel) take(d *Draft) {
	text, _, err := d.written()
	if l.Text, l.Half, l.Copied = text, nil, d.copied; err != nil {
		l.Text, l.Half = d.text, new(d.clone())
	}
}

// Add puts a draft's level at an index, in the chapter of the level before it.
func (p *Pack) Add(at int, d *Draft) error {
	if len(p.Levels) >= pack.MaxLevels {
		return pack.ErrTooMany
	}
	l, from := &PackLevel{ID: p.LastID + 1}, d
	if at > 0 {
		l.Chapter = p.Levels[at-1].Chapter
	}
	// A level of another folder must bring along what that gives it.
	if setup, err := d.Setup(); err == nil && d.Path != "" && pack.Holds(d.Path) {
		if d, err = CopyOf(setup); err != nil {
			return err
		}
	}
	l.take(d)
	if _, err := p.load(l); err != nil {
		return err
	}
	p.insert(at, l)
	p.PutSheet(l.ID, from)
	return nil
}

func (p *Pack) insert(at int, l *PackLevel) {
	p.LastID = l.ID
	p.change("", func(c *contents) { c.Levels = slices.Insert(c.Levels, at, l) })
}

// AddNew puts a plain board at an index, with the library of the level before it.
func (p *Pack) AddNew(at int) error {
	d := New()
	if at > 0 && p.Preview(at-1) != nil && p.Preview(at-1).saved.Library != "" {
		text, err := edit(d.text, tomledit.Change{Key: schema.Use, Literal: syntax.Quote(p.Preview(at - 1).saved.Library)})
		if err == nil {
			d, err = FromText("level", text)
		}
		if err != nil {
			return err
		}
	}
	return p.Add(at, d)
}

// edit writes a key that only format 3 has into a level's text.
func edit(text []byte, change tomledit.Change) ([]byte, error) {
	return tomledit.Edit(text, []tomledit.Change{{Key: "format", Literal: "3"}, change})
}

// Copy puts a copy of a level after it. Its name gains a number, because a player's stars go by the name.
func (p *Pack) Copy(i int) error {
	d, err := p.Open(i)
	if err != nil {
		return err
	}
	if len(p.Levels) >= pack.MaxLevels {
		return pack.ErrTooMany
	}
	name := d.Name
	for n := 2; name != (tuning.Text{}) && p.hasName(name); n++ {
		name = tuning.Text{English: numbered(d.Name.English, n), Russian: numbered(d.Name.Russian, n)}
	}
	d.Change("", func(l *Level) { l.Name = name })
	d.copied = name
	p.insert(i+1, p.Levels[i].with(func(l *PackLevel) {
		l.ID, l.File = p.LastID+1, ""
		l.take(d)
	}))
	return nil
}

func (p *Pack) hasName(name tuning.Text) bool {
	for i := range p.Levels {
		if d := p.Preview(i); d != nil && d.Name == name {
			return true
		}
	}
	return false
}

func numbered(name string, n int) string {
	if name == "" {
		return ""
	}
	return strings.TrimSpace(fmt.Sprintf("%.*s %d", schema.MaxText-5, strings.TrimRight(name, " 0123456789"), n))
}

// Delete takes a level out.
func (p *Pack) Delete(i int) {
	p.change("", func(c *contents) { c.Levels = slices.Delete(c.Levels, i, i+1) })
}

// change changes the pack. Changes that follow each other under one topic are one step of undo, until Finish.
func (p *Pack) change(topic string, change func(*contents)) {
	p.record(topic, p.contents)
	p.Levels = slices.Clone(p.Levels)
	change(&p.contents)
	p.Revision++
}

// Undo takes a step back.
func (p *Pack) Undo() { p.step(&p.undo, &p.redo) }

// Redo takes it again.
func (p *Pack) Redo() { p.step(&p.redo, &p.undo) }

func (p *Pack) step(from, to *[]contents) {
	if len(*from) > 0 {
		p.contents = p.travel(from, to, p.contents)
		p.Revision++
	}
}
