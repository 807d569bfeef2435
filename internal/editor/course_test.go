package editor_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gemfall/internal/editor"
	"gemfall/internal/engine/gamefile"
)

const open = "use = 'modern'\nboard = { columns = 5, rows = 4 }\ngoal.collect.red = 9\n"

// courseOf returns every key that names cells, as the game reads them from the draft's file.
func courseOf(t *testing.T, d *editor.Draft) string {
	t.Helper()
	set, parts := loaded(t, d).Tuning, []string{}
	if flow := strings.TrimSpace(strings.ToLower(string(set.Board.Flow))); flow != "" {
		parts = append(parts, strings.NewReplacer(" ", "", "\n", "/").Replace(flow))
	}
	for n, list := range [][]string{set.Board.Walls, set.Board.Portals, set.Board.Belts, set.Board.Sources, set.Board.Exits} {
		if len(list) > 0 {
			parts = append(parts, []string{"walls ", "portals ", "belts ", "sources ", "exits "}[n]+strings.Join(list, ","))
		}
	}
	if set.Level.Show != "" {
		parts = append(parts, set.Level.Show)
	}
	return strings.Join(parts, "; ")
}

// strokes paints a list such as "belt a1 c1, void b1".
func strokes(t *testing.T, d *editor.Draft, list string) {
	t.Helper()
	for stroke := range strings.SplitSeq(list, ", ") {
		name, where, _ := strings.Cut(stroke, " ")
		paint(t, d, name, where)
	}
}

func TestTheBrushesOfTheCourse(t *testing.T) {
	for _, test := range []struct {
		mirror        editor.Mirror
		strokes, want string
	}{
		{0, "flow a4 c4", "vvvvv/vvvvv/vvvvv/>>>vv; walls b3 b4,c3 c4,d3 d4"},
		{0, "flow a4 c4, flow a3 c3", "vvvvv/vvvvv/>>>vv/>>>vv; walls d3 d4,b2 b3,c2 c3,d2 d3"},
		{0, "flow a4 c4, flow a1 a4, flow b1 b4, flow c1 c4", ""},
		{0, "flow a4 a3", "vvvvv/vvvvv/^vvvv/^vvvv; walls a2 a3"},
		{0, "flow a4 a2 a4", ""},
		{0, "flow a2", "vvvvv/<vvvv/vvvvv/vvvvv"},
		{0, "flow a2, flow a2, flow a2, flow a2, wall b1", "walls b1 b2"},
		{editor.Across, "flow b1 a1", "<<v>>/vvvvv/vvvvv/vvvvv"},
		{editor.Across, "wall a2 b2", "walls a2 b2,d2 e2"},
		{0, "wall a2 b2, wall b2 a2", ""},
		{0, "portal a4 c2", "portals a4 c2"},
		{editor.Across, "portal a4, portal b1", "portals e4 d1,a4 b1"},
		{0, "portal a4 c2, portal b4 c2", "portals b4 c2"},
		{0, "portal a4 c2, portal c2", ""},
		{0, "portal a4, portal a4, portal b1", ""},
		{0, "portal a4, crate c3, portal b1", ""},
		{0, "portal a4 c2, void c2", ""},
		{0, "belt a2 b2 b3 a3 a2", "belts a2 b2 b3 a3"},
		{0, "belt a2, belt c2, belt e4, belt e4", "belts a2 c2 e4"},
		{0, "belt a2 c2, belt c2 c3", "belts a2 b2 c2 c3"},
		{0, "belt a2 c2, belt b1 b3", "belts a2 c2,b1 b2 b3"},
		{0, "belt a2 c2, belt b2", ""},
		{editor.Across, "belt a2 b2", "belts a2 b2,e2 d2"},
		{editor.Across, "belt a2 d2", "belts a2 b2 c2 d2"},
		{0, "belt a2 e2, cupboard b1, void e2", "belts a2 d2"},
		{0, "source b1 c1", "sources a1,d1,e1"},
		{0, "source b1, source b1", ""},
		{0, "source b3", "sources a1,b1,c1,d1,e1,b3"},
		{editor.Across, "exit a4", "exits b4,c4,d4"},
		{0, "exit a2", "walls a2 a3; exits a2,a4,b4,c4,d4,e4"},
		{0, "exit a4, flow d4 e4", "vvvvv/vvvvv/vvvvv/vvv>>; walls e3 e4; exits b4,c4,e4"},
		{0, "show b2 e2", "swap b2 c2"},
		{0, "show b2, show b3", "swap b2 b3"},
		{0, "rocket b2, show b2", "tap b2"},
		{0, "show b2 c2, show c2", ""},
		{0, "flow a2, portal b4 c1, belt b2 b3, show b2 c2, wall a2 b2, unflow a2 b2 b4", ""},
	} {
		d := draft(t, open)
		d.Mirror = test.mirror
		if strokes(t, d, test.strokes); courseOf(t, d) != test.want {
			t.Errorf("%s gives %q, want %q", test.strokes, courseOf(t, d), test.want)
		}
		for range strings.Split(test.strokes, ", ") {
			d.Undo()
		}
		if d.Unsaved() {
			t.Errorf("%s is more than a step of undo for each stroke", test.strokes)
		}
	}
}

func TestWallsFollowTheLinesBetweenCells(t *testing.T) {
	for want, points := range map[string][][2]float64{
		"walls a2 b2":             {{0.9, 1.5}},
		"walls b1 b2":             {{1.5, 1.2}, {1.5, 1.5}},
		"walls a1 a2,b1 b2,b2 c2": {{0.5, 1.1}, {1.9, 0.9}, {2.1, 2}},
		"walls b1 b2,c1 c2":       {{1, 1.1}, {3, 1}},
		"":                        {{0.5, 0.05}},
	} {
		d := draft(t, open)
		stroke := d.Begin(editor.WallBrush)
		for _, at := range points {
			stroke.Trace(at[0], at[1])
		}
		if stroke.End(); courseOf(t, d) != want {
			t.Errorf("%v gives %q, want %q", points, courseOf(t, d), want)
		}
	}
}

func TestFillTurnsAWholeBoard(t *testing.T) {
	d := draft(t, open)
	stroke := d.Begin(editor.FlowBrush)
	stroke.Fill(cells("c3")[0])
	stroke.Paint(cells("c2")...)
	if stroke.End(); courseOf(t, d) != "^^^^^/^^^^^/^^^^^/^^^^^" {
		t.Errorf("it gives %s", courseOf(t, d))
	}
}

func TestACourseThatTheGameRefusesIsMarked(t *testing.T) {
	for list, want := range map[string]string{
		"portal a4 a1":                      "a1",
		"flow a4 b4, wall b3":               "b3 a4 b4",
		"exit a2, wall a2":                  "a2 a3",
		"feed.acorn b1, source b1":          "b1",
		"flow b2 c2 c3 b3, flow b3, red a1": "b2",
	} {
		d := draft(t, open+"piece.acorn.falls_in.percent = 5")
		strokes(t, d, list)
		if setup, trouble := d.Inspect(); setup != nil || !slices.Equal(trouble.Cells, cells(want)) || strings.HasPrefix(trouble.Cause.Error(), "level") {
			t.Errorf("%s: the trouble is %+v, want it at %s", list, trouble, want)
		}
	}
}

func TestTheFirstMoveAndTheFeedsFollowAResize(t *testing.T) {
	d := draft(t, open+"level.show = 'swap d2 e2'\npiece.acorn.falls_in = { percent = 5, from_level = 1, at = ['e1'] }")
	d.Mirror = editor.Across
	d.Resize(7, 4)
	if text := string(must(d.Text())); courseOf(t, d) != "swap f2 g2" || !strings.Contains(text, `falls_in = { percent = 5, from_level = 1, at = ["g1"] }`) {
		t.Errorf("the file is\n%s", text)
	}
	d.Undo()
	d.Mirror = 0
	if cut := d.Resize(4, 4); !cut || courseOf(t, d) != "" {
		t.Errorf("it keeps %s", courseOf(t, d))
	}
	if d.Resize(5, 4); d.Unsaved() {
		t.Errorf("it grew back as\n%s", must(d.Text()))
	}
}

func TestABendStaysLegalOnAWiderBoard(t *testing.T) {
	d := draft(t, open)
	strokes(t, d, "flow d4 e4")
	if d.Resize(6, 4); courseOf(t, d) != "vvvvvv/vvvvvv/vvvvvv/vvv>>>; walls e3 e4,f3 f4" {
		t.Errorf("it has %s", courseOf(t, d))
	}
}

func TestWhatAResizeHidesOutlastsAStrokeOfTheCourse(t *testing.T) {
	d := draft(t, open)
	strokes(t, d, "crate e4")
	d.Resize(4, 3)
	strokes(t, d, "exit a3, belt a2 b2")
	if d.Resize(5, 4); courseOf(t, d) != "belts a2 b2; exits b4,c4,d4" || picked(d, "e4") != "crate" {
		t.Errorf("it has %s, and %v", courseOf(t, d), d.Cells)
	}
}

func TestADryCellIsOneThatTheGameLeavesEmpty(t *testing.T) {
	rng, dry := rand.New(rand.NewPCG(24, 6)), 0
	for range 150 {
		d := draft(t, "use = 'modern'\nboard = { columns = 7, rows = 7 }\nmatch.by = 'tap'\ngravity.blockers = '"+[]string{"pass", "stop", "slide"}[rng.IntN(3)]+"'")
		d.Begin(brush(t, d, "empty")).Fill(d.Cell(0))
		for range 6 {
			stroke := d.Begin(brush(t, d, []string{"pillar", "bricks", "void", "wall", "portal", "source"}[rng.IntN(6)]))
			stroke.Paint(d.Cell(rng.IntN(d.Len())), d.Cell(rng.IntN(d.Len())))
			stroke.End()
		}
		setup, _ := d.Inspect()
		if setup == nil {
			continue
		}
		r := must(setup.Deal(1))
		for i, supply := range d.Streams().Supplies {
			if empty := r.Board.Hole(i); empty != (supply != editor.Fed) {
				t.Fatalf("%s has supply %d, but is dealt as\n%s\nfrom\n%s", d.Cell(i), supply, strings.Join(r.Rows(), "\n"), must(d.Text()))
			}
			if supply == editor.Dry {
				dry++
			}
		}
	}
	if dry < 100 {
		t.Errorf("only %d cells were dry", dry)
	}
}

func TestOnlyABlockerThatStaysMakesACellDry(t *testing.T) {
	d := draft(t, open+"gravity.blockers = 'stop'")
	strokes(t, d, "pillar a3, bricks b3, chain c3, bubble d3")
	if got := d.Streams().Supplies[15:]; !slices.Equal(got, []editor.Supply{editor.Dry, editor.Blocked, editor.Blocked, editor.Fed, editor.Fed}) {
		t.Errorf("the last row has %v", got)
	}
}

const annotated = `# The top.
use = "modern" # beside the library
seed = 7

[level]
name = "Mine" # beside the name

# Above the board.
[board]
columns = 6
rows = 6 # beside the rows
walls = [
  "a1 b1", # beside a wall
]

[swap]
ms = 123 # unshown

[piece.urn] # beside a table
mark = "u"
falls_in = { percent = 3, from_level = 1, at = ["c1"] } # beside a rate

[tools]
hammer = 1 # beside a tool

[goal]
collect = { red = 9 }
`

// doAnything does one thing that a designer can.
func doAnything(rng *rand.Rand, d *editor.Draft) {
	brushes := [][]editor.Brush{d.Brushes(), d.CourseBrushes()}[rng.IntN(2)]
	switch luck := rng.IntN(40); luck {
	case 0, 1:
		d.Resize(4+rng.IntN(4), 4+rng.IntN(4))
	case 2:
		d.Mirror, d.Lifted = d.Mirror.Next(), rng.IntN(3)
	case 3, 4:
		d.Undo()
	case 5:
		_, _ = d.SetLibrary([]string{"", "modern", "tap"}[rng.IntN(3)]) // the level's own piece suits them all
	case 6:
		d.SetFall(d.MayFall()[rng.IntN(len(d.MayFall()))].Name, editor.Fall{Percent: rng.IntN(3) * 30, Max: rng.IntN(3)})
	case 7:
		if tools := d.Toolbox(); tools != nil {
			d.SetTool(tools[rng.IntN(len(tools))].Name, rng.IntN(3))
		}
	case 8:
		d.Change("", func(l *editor.Level) { l.AtBlockers = []string{"pass", "stop", "slide"}[rng.IntN(3)] })
	default:
		stroke := d.Begin(d.Counted(brushes[rng.IntN(len(brushes))], rng.IntN(4)))
		if luck == 9 {
			stroke.Fill(d.Cell(rng.IntN(d.Len())))
		}
		for range 1 + rng.IntN(2) {
			stroke.Paint(d.Cell(rng.IntN(d.Len())))
		}
		stroke.End()
	}
}

func TestRandomStrokesGiveAFileThatLoadsOrMarkedCellsAndKeepTheRest(t *testing.T) {
	saved, refused := 0, 0
	for seed := range uint64(12) {
		rng, d := rand.New(rand.NewPCG(seed, 24)), draft(t, annotated)
		for range 25 {
			doAnything(rng, d)
			_, trouble := d.Inspect()
			var file string
			if err := d.Export(func(text []byte) error { file = string(text); return nil }); err != nil {
				if refused++; trouble == nil || trouble.Kind != editor.Short && (trouble.Cause == nil || len(trouble.Cells) == 0) {
					t.Fatalf("seed %d: %v, but the trouble is %+v in\n%s", seed, err, trouble, must(d.Text()))
				}
				d.Undo()
				continue
			}
			saved++
			if again := draft(t, file); d.Unsaved() || !again.Equal(d.Level) || gamefile.RuleSet(again.Opened().Rules) != gamefile.RuleSet(d.Opened().Rules) {
				t.Fatalf("seed %d: it was\n%+v, and opens as\n%+v from\n%s", seed, d.Level, again.Level, file)
			}
			for line := range strings.Lines(annotated) {
				if _, comment, ok := strings.Cut(line, "#"); ok && !strings.Contains(file, "#"+comment) {
					t.Fatalf("seed %d: #%s is gone from\n%s", seed, comment, file)
				}
			}
			if !strings.Contains(file, "seed = 7\n") || !strings.Contains(file, "ms = 123 #") || !strings.Contains(file, `mark = "u"`) {
				t.Fatalf("seed %d: a key is gone from\n%s", seed, file)
			}
		}
	}
	if refused == 0 || refused > saved/5 {
		t.Errorf("%d levels were saved, and %d refused", saved, refused)
	}
}
