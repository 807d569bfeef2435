package editor_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gemfall/internal/board/grid"
	"gemfall/internal/editor"
	"gemfall/internal/engine/gamefile"
)

const works = `use = "modern"
goal.fill = ["jam"]
tools.hammer = 2

[board]
layout = """
? ? ? ?     ?    ?
? ? ? ?     ?    ?
? ? ? #b{2} R#c  ?
? ? ? .     ?    ?
? ? ? ?     ##{3} ##
? ? ? ?     ##   ##
"""
cover = """
=c . . . . .
. . . . . =h
. . . . . .
. . . . . .
. . . . . .
. . . . . .
"""
floor = """
. %j . . . .
. . . . . .
. . . . . .
. . . . . .
. . . . . .
. . . . . .
"""
flow = """
^ v v v v v
^ v v v v v
^ v v v v v
^ v v v v v
^ v v v v v
^ v v v v v
"""
walls = ["C2, d2", "e2 f2"]
portals = ["b6 f1"]
sources = ["a6", "b1", "c1", "d1", "e1"]
exits = ["c6"]
belts = ["a3 b3 c3"]
`

func opened(t *testing.T, text string) *editor.Draft {
	t.Helper()
	d, err := editor.FromText("level", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func loaded(t *testing.T, d *editor.Draft) *gamefile.Setup {
	t.Helper()
	setup, err := d.Setup()
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

func brushNamed(d *editor.Draft, name string) editor.Brush {
	brushes := d.Brushes()
	return brushes[slices.IndexFunc(brushes, func(b editor.Brush) bool { return b.Name == name })]
}

func TestEveryMechanicOutlastsCopiesLinksAndResizes(t *testing.T) {
	texts := map[string]string{"works": works, "tapped": strings.Replace(works, "modern", "tap", 1)}
	for _, folder := range []string{"flow", "mechanics", "tap"} {
		paths, _ := filepath.Glob("../../testdata/cases/" + folder + "/*.toml")
		for _, path := range paths {
			text, _ := os.ReadFile(path)
			texts[path] = regexp.MustCompile(`(?ms)^moves = \[.*?\]|^\[expect\].*`).ReplaceAllString(string(text), "")
		}
	}
	for name, text := range texts {
		t.Run(filepath.Base(name), func(t *testing.T) {
			d := opened(t, text)
			was, rules := d.Level, gamefile.RuleSet(d.Opened().Rules)
			copied, err := editor.CopyOf(d.Opened())
			if err != nil || gamefile.RuleSet(copied.Opened().Rules) != rules {
				t.Errorf("its copy differs: %v", err)
			}
			if linked := opened(t, string(editor.Alone(d.Opened()))); !linked.Equal(was) || linked.Opened().Library != d.Opened().Library || !slices.Equal(linked.Tuning().Tools.Stock, d.Tuning().Tools.Stock) {
				t.Errorf("its link differs:\n%s", editor.Alone(d.Opened()))
			}
			for mirror := range editor.Mirror(4) {
				d.Mirror = mirror
				d.Resize(was.Columns-2, was.Rows-1)
				if d.Resize(was.Columns, was.Rows); d.Unsaved() {
					t.Errorf("with mirror %d it came back as\n%+v\nwant\n%+v", mirror, d.Level, was)
				}
			}
		})
	}
}

func TestTheCourseFollowsAResize(t *testing.T) {
	for _, want := range []struct {
		mirror        editor.Mirror
		columns, rows int
		cut           bool
		lists         string
	}{
		{0, 7, 7, false, "C2, d2|e2 f2|b6 f1|a7|b1|c1|d1|e1|c7|a3 b3 c3"},
		{0, 5, 5, true, "c2 d2|a5|b1|c1|d1|e1|c5|a3 b3 c3"},
		{editor.Across | editor.Down, 7, 7, false, "c2 d2|f2 g2|b7 g1|a7|b1|c1|e1|f1|c7|a3 b3 c3"},
		{editor.Across, 5, 6, true, "d2 e2|b6 e1|a6|b1|c1|d1|c6|a3 b3 c3"},
	} {
		d := opened(t, works)
		d.Mirror = want.mirror
		cut := d.Resize(want.columns, want.rows)
		b := loaded(t, d).Tuning.Board
		if got := strings.Join(slices.Concat(b.Walls, b.Portals, b.Sources, b.Exits, b.Belts), "|"); got != want.lists || cut != want.cut {
			t.Errorf("%+v gave %s, cut %v", want, got, cut)
		}
		if text, _ := d.Text(); !strings.Contains(string(text), "format = 3") || !strings.Contains(string(text), `use = "modern"`) {
			t.Errorf("the file is\n%s", text)
		}
		if d.Undo(); d.Unsaved() {
			t.Errorf("%+v was not undone", want)
		}
	}
}

func TestALargePieceIsPaintedAndErasedWhole(t *testing.T) {
	d := opened(t, works)
	cupboards := func() (cells int) {
		loaded(t, d)
		for _, cell := range d.Cells {
			cells += strings.Count(cell.Piece(), "##")
		}
		return cells
	}
	d.Mirror = editor.Across
	if d.Begin(brushNamed(d, "cupboard")).Paint(grid.Cell{X: 5}, grid.Cell{X: 4, Y: 1}); cupboards() != 12 {
		t.Errorf("a mirrored stroke over covers gave %v", d.Cells)
	}
	d.Mirror = 0
	if d.Begin(brushNamed(d, "chain")).Paint(grid.Cell{}, grid.Cell{X: 3, Y: 3}); cupboards() != 12 {
		t.Errorf("a cover changed it to %v", d.Cells)
	}
	if d.Begin(editor.Eraser).Paint(grid.Cell{X: 5, Y: 5}); cupboards() != 8 {
		t.Errorf("the eraser left %v", d.Cells)
	}
	if d.Begin(brushNamed(d, "cupboard")).Paint(grid.Cell{X: 3}); cupboards() != 8 {
		t.Errorf("one over another gave %v", d.Cells)
	}
}

func TestEveryBrushOfALibraryPaintsALevelThatLoads(t *testing.T) {
	d := opened(t, works)
	for _, brush := range d.Brushes() {
		d.Begin(brush).Paint(grid.Cell{}, grid.Cell{X: 3, Y: 3}, grid.Cell{X: 5, Y: 5})
		if _, err := d.Setup(); err != nil {
			t.Errorf("%s: %v", brush.Name, err)
		}
		d.Discard()
	}
	if picked(d, "d3") != "bricks" || picked(d, "e3") != "casket" {
		t.Error("a piece with a number or a tint is not picked")
	}
	if goals := d.Goals(); !slices.Equal(goals, []editor.Goal{{Kind: editor.Fill, Name: "jam", Count: 35}}) {
		t.Errorf("the goals are %v", goals)
	}
	if _, trouble := d.Inspect(); trouble != nil {
		t.Errorf("it has trouble: %+v", trouble)
	}
}

func TestAKeptDraftRemembersWhatAResizeCutOff(t *testing.T) {
	all, d := oneDraft(t), opened(t, works)
	d.Resize(4, 4)
	if err := all.Place(d).Keep(d); err != nil {
		t.Fatal(err)
	}
	again := must(all.List()[0].Open())
	if !again.Equal(d.Level) {
		t.Fatalf("it came back as %+v", again.Level)
	}
	if again.Resize(6, 6); again.Unsaved() {
		t.Errorf("it grew back as %+v", again.Level)
	}
}
