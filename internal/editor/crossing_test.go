package editor_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gemfall/internal/editor"
	"gemfall/internal/engine/schema"
)

// tablesOf returns the pieces that a file has tables for, and all its pieces' keys with nothing under it, in no order.
func tablesOf(t *testing.T, file string) (found []string) {
	t.Helper()
	setup := draft(t, file).Opened()
	for _, piece := range setup.Tuning.Pieces {
		found = append(found, schema.PieceLines(setup.Game, &piece, false, schema.NoComment))
	}
	for line := range strings.Lines(file) {
		if strings.HasPrefix(line, "[piece") {
			found = append(found, line)
		}
	}
	return slices.Sorted(slices.Values(found))
}

// tinker does one thing with a level's pieces. What the rules refuse changes nothing.
func tinker(rng *rand.Rand, d *editor.Draft) {
	own := d.OwnPieces()
	if len(own) == 0 || rng.IntN(5) == 0 {
		_ = d.NewPiece([]string{"crate", "bomb", "key", "stone"}[rng.IntN(4)], "My").Keep()
		return
	}
	piece := own[rng.IntN(len(own))]
	switch s := d.EditPiece(piece.Name); rng.IntN(7) {
	case 0:
		_ = s.Delete()
	case 1:
		if !s.Inherited {
			s.SetName(piece.Name + "x")
		}
		_ = s.Keep()
	case 2:
		s.Add(component("hits"))
		s.Set(component("hits"), "", reflect.ValueOf(2+rng.IntN(2)))
		_ = s.Keep()
	case 3:
		d.SetFall([]string{piece.Name, "key"}[rng.IntN(2)], editor.Fall{Percent: 5 * rng.IntN(2), Max: 2})
	case 4:
		_, _ = d.SetLibrary([]string{"", "modern", "tap"}[rng.IntN(3)])
	default:
		stroke := d.Begin(editor.BrushOf(piece))
		stroke.Paint(d.Cell(rng.IntN(d.Len())))
		stroke.End()
	}
	d.Finish()
}

func TestUndoPastAnySaveGivesTheFileOfThatStep(t *testing.T) {
	for seed := range uint64(10) {
		p := folderPack(t, "1.toml", "[piece.urn]\nmark = 'u'\nbrittle = true\nhits = 2\n", "2.toml", small)
		rng, d := rand.New(rand.NewPCG(seed, 9)), must(p.Open(1))
		file := func() (text string) {
			p.Put(p.Levels[1].ID, d)
			return string(p.Levels[1].Text)
		}
		files := []string{file()}
		for range 10 {
			before := d.Revision
			if tinker(rng, d); d.Revision == before {
				continue
			}
			if _, err := d.Setup(); err != nil {
				d.Undo()
				continue
			}
			if files = append(files, file()); rng.IntN(2) == 0 {
				if first, second := export(t, d), export(t, d); first != second {
					t.Fatalf("seed %d: one save gives\n%s\nand the next\n%s", seed, first, second)
				}
			}
		}
		for _, want := range slices.Backward(files) {
			if got := file(); !slices.Equal(tablesOf(t, got), tablesOf(t, want)) {
				t.Fatalf("seed %d: the file was\n%s\nand undo gives\n%s", seed, want, got)
			}
			if rng.IntN(3) == 0 {
				export(t, d)
			}
			d.Undo()
		}
	}
}

const scripted = `use = "modern"
level.show = "use pot d2"
tools.pot = 1
goal.collect.red = 9
[board]
columns = 4
rows = 4
refill = "R G v B"
[piece.pot]
mark = "v"
blast = {}
`

func TestTheRefillAndAShownToolFollowTheBoardAndThePieces(t *testing.T) {
	d := draft(t, scripted)
	d.Mirror = editor.Across
	change := func(change func(*editor.Sheet)) func() {
		return func() {
			s := d.EditPiece(d.OwnPieces()[0].Name)
			change(s)
			keepSheet(t, s)
		}
	}
	for n, step := range []struct {
		do           func()
		refill, show string
	}{
		{func() { d.Resize(3, 4) }, "R G B", "use pot c2"},
		{change(func(s *editor.Sheet) { s.Mark, s.Name = "x", "jar" }), "R G B", "use jar c2"},
		{func() { d.Resize(6, 4) }, "R G G X X B", "use jar f2"},
		{func() { _ = d.EditPiece("jar").Delete() }, "R G G ? ? B", ""},
		{func() { d.Undo(); strokes(t, d, "show a1 b1") }, "R G G X X B", "swap a1 b1"},
	} {
		step.do()
		if set := loaded(t, d).Tuning; strings.Join(strings.Fields(string(set.Board.Refill)), " ") != step.refill || set.Level.Show != step.show {
			t.Fatalf("after step %d the file is\n%s", n, must(d.Text()))
		}
	}
}

func TestOnlyGoalsThatCanBeMetAreOffered(t *testing.T) {
	d := draft(t, "use = 'modern'\n"+small)
	strokes(t, d, "pillar a1, oyster d1")
	var offered []string
	for _, offer := range d.Offers() {
		offered = append(offered, offer.Name)
	}
	for name, want := range map[string]bool{"pearl": true, "oyster": true, "rocket": true, "pillar": false, "honey": false, "mole": false, "mailbox": false} {
		if slices.Contains(offered, name) != want {
			t.Errorf("for %s, the offers are %v", name, offered)
		}
	}
}

func TestAnyLibraryCanBeGivenUpWhateverWasMadeFromIt(t *testing.T) {
	for _, from := range []string{"oyster", "hive", "mole", "egg", "firefly", "time_bomb"} {
		d := draft(t, "use = 'modern'\n"+small+"[piece.safe]\nhits = 5\n")
		keepSheet(t, d.NewPiece(from, "My"))
		d.SetFall("acorn", editor.Fall{Percent: 5})
		strokes(t, d, "my_1 a1, safe b1")
		before := export(t, d)
		if _, err := d.SetLibrary(""); err != nil {
			t.Fatalf("with a copy of %s: %v", from, err)
		}
		if file := export(t, d); picked(d, "a1") != "my_1" || strings.Contains(file, "safe") || strings.Contains(file, "acorn") {
			t.Errorf("the file is\n%s", file)
		}
		if d.Undo(); !slices.Equal(tablesOf(t, export(t, d)), tablesOf(t, before)) {
			t.Errorf("undo gives\n%s\nand not\n%s", must(d.Text()), before)
		}
	}
}
