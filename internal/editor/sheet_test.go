package editor_test

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/editor"
	"gemfall/internal/games/journey"
	"gemfall/systems"
)

const workshop = `# A level with pieces of its own.
format = 3
game = "journey"
use = "modern"

[piece.urn] # it holds a pot
mark = "u"
brittle = true   # as clay is
becomes = 'pot'

[piece.pot]
mark = "v"
blast = {radius=1} # a small one

[tools]
pot = 1

[goal]
clear = ["urn", "pot"]

[board]
layout = """
U ? ? ?
? V ? ?
? ? #S ?
"""
`

func component(key string) systems.Component { return systems.Only(key)[0] }

func keepSheet(t *testing.T, s *editor.Sheet) {
	t.Helper()
	if err := s.Keep(); err != nil {
		t.Fatal(err)
	}
}

func wantFile(t *testing.T, d *editor.Draft, want string) {
	t.Helper()
	if got := string(must(d.Text())); got != want {
		t.Errorf("the file is\n%s\nwant\n%s", got, want)
	}
}

func TestAChangedPieceKeepsAllElseInItsTable(t *testing.T) {
	d := draft(t, workshop)
	s := d.EditPiece("pot")
	s.Add(component("hits"))
	keepSheet(t, s)
	wantFile(t, d, strings.Replace(workshop, "# a small one\n", "# a small one\nhits = 2\n", 1))
	s = d.EditPiece("pot")
	s.Remove(component("hits"))
	if keepSheet(t, s); d.Unsaved() {
		t.Error("the level is as it was, but counts as unsaved")
	}
}

func TestAPieceIsUndoneAndRedoneAcrossASave(t *testing.T) {
	d := draft(t, workshop)
	hits := func() int {
		if piece := loaded(t, d).Pieces.Named("my_1"); piece != nil {
			return c.DataOf(piece, c.Hits).Count
		}
		return 0
	}
	keepSheet(t, d.NewPiece("bricks", "My"))
	s := d.EditPiece("my_1")
	s.Set(component("hits"), "", reflect.ValueOf(7))
	keepSheet(t, s)
	if export(t, d); d.Unsaved() {
		t.Error("it is unsaved after a save")
	}
	for n, step := range []struct {
		do   func()
		hits int
	}{{d.Undo, 3}, {d.Undo, 0}, {func() { export(t, d) }, 0}, {d.Redo, 3}, {d.Redo, 7}, {d.Discard, 0}} {
		if step.do(); hits() != step.hits {
			t.Fatalf("after step %d it takes %d hits, want %d:\n%s", n, hits(), step.hits, must(d.Text()))
		}
	}
	wantFile(t, d, workshop)
}

func TestARenamedPieceIsStillWhatTheLevelMeans(t *testing.T) {
	d := draft(t, workshop)
	s := d.EditPiece("pot")
	s.SetName("  Глиняный  Горшок ")
	keepSheet(t, s)
	const name = "глиняный_горшок"
	setup := loaded(t, d)
	if setup.Pieces.Named("pot") != nil || setup.Pieces.Named("urn").Becomes.Name != name || setup.Tuning.Tools.Stock[0].Name != name ||
		!slices.Equal(d.Clear, []string{"urn", name}) || setup.Pieces.Declared(setup.Layout()[1][1]).Name != name {
		t.Errorf("the file is\n%s", must(d.Text()))
	}
	d.Undo()
	wantFile(t, d, workshop)
}

func TestAPieceIsRemovedOnceNothingNamesIt(t *testing.T) {
	d := draft(t, workshop)
	if err := d.EditPiece("pot").Delete(); err == nil || !strings.Contains(err.Error(), "urn names it") {
		t.Errorf("removing the pot gave %v", err)
	}
	for _, name := range []string{"urn", "pot"} {
		if err := d.EditPiece(name).Delete(); err != nil {
			t.Fatal(err)
		}
	}
	wantBoard(t, d, "? ? ? ? / ? ? ? ? / ? ? #S ?")
	if file := export(t, d); strings.Contains(file, "[piece") || len(d.Clear)+len(d.Tools) > 0 {
		t.Errorf("the file is\n%s", file)
	}
	d.Undo()
	d.Undo()
	if wantBoard(t, d, "U ? ? ? / ? V ? ? / ? ? #S ?"); loaded(t, d).Pieces.Named("urn").Becomes == nil {
		t.Errorf("the file is\n%s", must(d.Text()))
	}
}

func TestALibrarysPieceHasOnlyItsChangesWritten(t *testing.T) {
	d := draft(t, workshop+"\n[piece.safe]\nhits = 5\n")
	s := d.EditPiece("safe")
	s.Remove(component("hit_by"))
	keepSheet(t, s)
	wantFile(t, d, workshop+"\n[piece.safe]\nhits = 5\nhit_by = false\n")
	if s = d.EditPiece("safe"); !s.Inherited || s.Delete() != nil || c.DataOf(loaded(t, d).Pieces.Named("safe"), c.Hits).Count != 3 {
		t.Errorf("the file is\n%s", must(d.Text()))
	}
	wantBoard(t, d, "U ? ? ? / ? V ? ? / ? ? #S ?")
}

func TestWhatTheRulesRefuseIsNotKept(t *testing.T) {
	add := func(keys ...string) func(*editor.Sheet) {
		return func(s *editor.Sheet) {
			for _, key := range keys {
				s.Add(component(key))
			}
		}
	}
	set := func(key, field string, value any) func(*editor.Sheet) {
		return func(s *editor.Sheet) {
			s.Add(component(key))
			s.Set(component(key), field, reflect.ValueOf(value))
		}
	}
	for cause, spoil := range map[string]func(*editor.Sheet){
		"cannot have both fixed and on_swap": add("fixed", "on_swap"),
		"no colour to give":                  add("colored"),
		"must be odd":                        set("shoots", "width", 2),
		"must be from 1 to":                  set("hits", "", 0),
		"made_by needs at least one":         set("made_by", "", []c.Shape(nil)),
		"round in a circle":                  set("becomes", "", tuning.Choice{"urn"}),
		"needs a chance":                     set("falls_in", "percent", new(0)),
		"z99":                                set("falls_in", "at", []string{"z99"}),
		"this goal can never be met":         set("hit_by", "", []string(nil)),
		"does nothing when it fires":         func(s *editor.Sheet) { s.Remove(component("blast")) },
		"both have the mark":                 func(s *editor.Sheet) { s.Mark = "#s" },
		"starts with a colour":               func(s *editor.Sheet) { s.Mark = "R" },
		"needs a name":                       func(s *editor.Sheet) { s.SetName(" ") },
		"letters, digits":                    func(s *editor.Sheet) { s.SetName(`a."b`) },
		"cannot be named red":                func(s *editor.Sheet) { s.SetName("Red") },
		"named safe already":                 func(s *editor.Sheet) { s.SetName("Safe") },
	} {
		d := draft(t, workshop)
		s := d.EditPiece("pot")
		spoil(s)
		if v := s.Try(); v.Rules != nil || v.Cause == nil || !strings.Contains(v.Cause.Error(), cause) || strings.HasPrefix(v.Cause.Error(), "level:") || s.Keep() == nil || d.Unsaved() || d.CanUndo() {
			t.Errorf("want %q, but the cause is %v", cause, v.Cause)
		}
	}
}

func TestAPieceThatLeavesItsCellsSaysSo(t *testing.T) {
	s := draft(t, workshop).EditPiece("urn")
	s.Remove(component("becomes"))
	if s.Add(component("size")); s.Try().Clears != 1 {
		t.Errorf("the verdict is %+v", s.Try())
	}
}

func TestEveryPieceCanBeCopiedAndEveryComponentAdded(t *testing.T) {
	d := draft(t, workshop)
	for _, piece := range d.Pieces().All {
		s := d.NewPiece(piece.Name, "My")
		if v := s.Try(); v.Cause != nil || !slices.Equal(names(v.Rules.Pieces.Named("my_1")), names(piece)) {
			t.Errorf("a copy of %s gives %v", piece.Name, v.Cause)
		}
	}
	for _, added := range journey.Game.Components {
		s := d.NewPiece("rock", "My")
		if s.Add(added); added.Key != "look" && (s.Try().Cause != nil || !s.Has(added)) {
			t.Errorf("a rock with %s gives %v", added.Key, s.Try().Cause)
		}
	}
}

func names(piece *c.Form) (all []string) {
	for _, component := range piece.Components() {
		all = append(all, component.Name())
	}
	return slices.Sorted(slices.Values(all))
}

func TestAPieceCanWearAPictureFromBesideItsFile(t *testing.T) {
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "art"), 0o777); err != nil {
		t.Fatal(err)
	}
	for name, side := range map[string]int{"art/bun.png": 8, "sky.png": 1100} {
		file := must(os.Create(filepath.Join(dir, name)))
		if png.Encode(file, image.NewGray(image.Rect(0, 0, side, side))) != nil || file.Close() != nil {
			t.Fatal("a picture cannot be written")
		}
	}
	d := must(editor.Open(filepath.Join(dir, "level.toml")))
	packs, _ := d.Pictures(false)
	if len(packs) != 1 || len(d.Opened().Folder().Used()) > 0 {
		t.Fatalf("the pictures are %v", packs)
	}
	s := d.NewPiece("crate", "Bun")
	s.Set(component("look"), "picture", reflect.ValueOf(packs[0]))
	if keepSheet(t, s); c.DataOf(loaded(t, d).Pieces.Named("bun_1"), c.Look).Picture.Image == nil {
		t.Errorf("the file is\n%s", must(d.Text()))
	}
}
