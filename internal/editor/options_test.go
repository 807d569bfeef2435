package editor_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/editor"
	"gemfall/internal/lab/survey"
)

func export(t *testing.T, d *editor.Draft) (file string) {
	t.Helper()
	if err := d.Export(func(text []byte) error { file = string(text); return nil }); err != nil {
		t.Fatal(err)
	}
	return file
}

func TestALibraryIsChosenAndGivenUp(t *testing.T) {
	d := draft(t, small)
	if lost, err := d.SetLibrary("tap"); lost || err != nil || d.MatchBy != "tap" || d.AtBlockers != "slide" {
		t.Fatalf("it lost %t, with %v, and has %+v", lost, err, d.Options)
	}
	strokes(t, d, "bricks a1, chain b1, crate c1")
	d.SetGoal(editor.Goal{Kind: editor.Clear, Name: "bricks"})
	d.SetTool("hammer", 2)
	if file := export(t, d); !strings.Contains(file, `use = "tap"`) || !strings.Contains(file, "hammer = 2") || strings.Contains(file, "slide") {
		t.Errorf("the file is\n%s", file)
	}
	d.Change("", func(l *editor.Level) { l.AtBlockers = "pass" })
	if got := loaded(t, d).Tuning.Gravity.Blockers; got != "pass" {
		t.Errorf("the game's default does not override the library's %s", got)
	}
	if lost, err := d.SetLibrary(""); !lost || err != nil || loaded(t, d).Taps() || len(d.Goals()) != 1 {
		t.Errorf("it lost %t, with %v, and is\n%s", lost, err, must(d.Text()))
	}
	wantBoard(t, d, "? ? # ? / ? ? ? ? / ? ? ? ?")
	export(t, d)
	d.Undo()
	if wantBoard(t, d, "#B ?=C # ? / ? ? ? ? / ? ? ? ?"); loaded(t, d).Library != "tap" {
		t.Error("undo does not bring the library back after a save")
	}
}

func pieceOf(t *testing.T, table string) tuning.Piece {
	pieces := draft(t, table).Tuning().Pieces
	return pieces[len(pieces)-1]
}

func TestAPieceIsPutIntoTheLevelAndChanged(t *testing.T) {
	d := draft(t, "# Mine.\n"+small)
	if err := d.PutPiece(pieceOf(t, "[piece.urn]\nmark = 'u'\nhits = 2\nfalls_in = { percent = 4 }")); err != nil || !d.Unsaved() {
		t.Fatal(err)
	}
	d.Begin(d.Counted(brush(t, d, "urn"), 5)).Paint(cells("a1")...)
	if file := export(t, d); d.Unsaved() || !strings.Contains(file, "U{5}") || !strings.Contains(file, "percent = 4") {
		t.Errorf("the file is\n%s", file)
	}
	if err := d.PutPiece(pieceOf(t, "[piece.urn]\nmark = 'v'\nfixed = true")); err != nil {
		t.Fatal(err)
	}
	wantBoard(t, d, "V ? ? ? / ? ? ? ? / ? ? ? ?")
	if urn := loaded(t, d).Pieces.Named("urn"); !urn.Fixed || urn.Has(c.Hits) || urn.Has(c.FallsIn) {
		t.Errorf("the file is\n%s", must(d.Text()))
	}
	before := d.Level
	if err := d.PutPiece(tuning.Piece{Name: "twin", Mark: "#"}); err == nil || !d.Equal(before) {
		t.Error("a piece with the crate's mark was taken")
	}
	all := oneDraft(t)
	if err := all.Place(d).Keep(d); err != nil || !must(all.List()[0].Open()).Pieces().Named("urn").Fixed {
		t.Errorf("the kept draft lacks the piece: %v", err)
	}
}

func TestADraftKeptWithNoOptionsTakesThemFromItsFile(t *testing.T) {
	all, d := oneDraft(t), draft(t, open+"tools.hammer = 2\nlevel.show = 'swap a1 a2'")
	strokes(t, d, "bricks c3")
	entry := all.Place(d)
	if err := entry.Keep(d); err != nil {
		t.Fatal(err)
	}
	data, _ := all.Store.Kept(entry.ID)
	older := regexp.MustCompile(`"(Library|MatchBy|AtBlockers|Tools|Show)"`).ReplaceAll(data, []byte(`"No$1"`))
	if err := all.Store.Keep(entry.ID, older); err != nil {
		t.Fatal(err)
	}
	if again := must(all.List()[0].Open()); !again.Equal(d.Level) {
		t.Errorf("it opens as %+v", again.Level)
	}
}

func TestLiftedLayersAreSafeFromTheEraser(t *testing.T) {
	d := draft(t, open)
	strokes(t, d, "moss a1 b1, red a1 b1, chain a1 b1")
	d.Lifted = 1
	strokes(t, d, "eraser a1")
	d.Lifted = 2
	if strokes(t, d, "eraser b1, eraser b1"); d.Cells[0].String() != "?%=C" || d.Cells[1].String() != "R=C" {
		t.Errorf("the cells are %v", d.Cells[:2])
	}
}

func why(t *testing.T, b *editor.Bots) *editor.Why {
	t.Helper()
	await(t, b, func() bool {
		why, fresh := b.Why()
		return fresh && why.Random != nil || b.Trouble() != nil
	})
	why, _ := b.Why()
	if why == nil {
		t.Fatalf("the trouble is %+v", b.Trouble())
	}
	return why
}

func TestStarsAndMovesThatAStrokeHasMadeStaleAreFlagged(t *testing.T) {
	d := draft(t, "board = { columns = 5, rows = 5 }\ngoal.collect.red = 12\n")
	b := editor.NewBots(d)
	defer b.Stop()
	b.Balance(editor.Normal)
	if await(t, b, func() bool { return false }); loaded(t, d).Tuning.Level.WinRate != 0.6 || len(why(t, b).Flags) > 0 {
		t.Fatalf("the flags are %v of\n%s", why(t, b).Flags, must(d.Text()))
	}
	d.SetGoal(editor.Goal{Kind: editor.Collect, Name: "red", Count: 3})
	if now := why(t, b); !now.Has(editor.StaleStars) || !now.Has(survey.OffTarget) {
		t.Errorf("the flags are %v", now.Flags)
	}
	moves := d.Moves
	b.Balance(editor.AsItIs)
	if await(t, b, func() bool { return false }); why(t, b).Has(editor.StaleStars) || d.Moves != moves || d.WinRate != 0.6 {
		t.Errorf("the flags are %v of\n%s", why(t, b).Flags, must(d.Text()))
	}
}

func TestAFirstMoveThatIsLeftToChanceIsFlagged(t *testing.T) {
	d := draft(t, "board = { columns = 5, rows = 5 }\ngoal.collect.red = 3\nturns.limit = 2")
	b := editor.NewBots(d)
	defer b.Stop()
	if strokes(t, d, "show c1 d1"); !slices.Contains(why(t, b).Flags, survey.Flag{Kind: editor.NoFirstMove, Cell: "c1"}) {
		t.Errorf("the flags are %v", why(t, b).Flags)
	}
	if strokes(t, d, "red a1 b1 d1, blue c1"); why(t, b).Has(editor.NoFirstMove) {
		t.Error("a move that is painted is flagged")
	}
}
