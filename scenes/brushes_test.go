package scenes_test

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gemfall/internal/dev/pilot"
	"gemfall/internal/lang"
	"gemfall/internal/launch"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
)

// designOn opens a level's file in the editor, with a finger unless the window is large.
func designOn(t *testing.T, size [2]int, language, level string) (d *designer, path string) {
	path = filepath.Join(t.TempDir(), "a.toml")
	write(t, level, path)
	d = design(t, t.TempDir(), launch.Options{Edit: true, EditPath: path, Lang: language})
	d.Resize(size[0], size[1])
	d.Touch = size[0] < 1000
	return d, path
}

// showTab opens a panel, where the editor has tabs.
func (d *designer) showTab(name string) {
	if _, tabbed := d.Describe().Item("tab." + name); tabbed {
		d.Click("tab." + name)
	}
}

func (d *designer) tapCells(brush, cells string) {
	d.Click("brush." + brush)
	for name := range strings.FieldsSeq(cells) {
		d.Tap(d.spot(name))
	}
}

func (d *designer) wantCourse(want string) {
	d.t.Helper()
	if got := d.text("course"); got != want {
		d.t.Fatalf("the course is %q, want %q", got, want)
	}
}

func TestEveryMechanicIsPaintedByHand(t *testing.T) {
	for n, size := range threeShapes {
		d, path := designOn(t, size, lang.Codes[n%2], "# Mine.\ngoal.collect.red = 9\n")
		check := func() {
			if text := shown(d.Pilot); strings.Contains(text, lang.Missing) {
				t.Errorf("at %v a text is missing:\n%s", size, text)
			}
		}
		d.showTab("board")
		d.Click("rules", "library.modern", "match.tap", "blockers.stop")
		d.Find("tool.hammer")
		d.step("tool.hammer", 2)
		d.Click("add_fall", "pick.acorn")
		d.Find("percent.acorn")
		d.step("percent.acorn", -1)
		check()
		d.Click("where.acorn")
		d.Tap(d.spot("d1"))
		d.tapCells("portal", "a8 b1")
		d.tapCells("belt", "c4 e4 e4")
		d.tapCells("source", "h1")
		d.tapCells("exit", "c8")
		d.tapCells("show", "e2")
		d.Click("brush.flow")
		d.stroke("g8", "h8", input.Up)
		d.Click("brush.wall")
		d.Tap(d.spot("a2").Toward(d.spot("b2"), 0.45))
		check()
		d.showTab("paint")
		d.tapCells("jam", "a1")
		d.tapCells("cupboard", "e6")
		d.Click("all_brushes")
		check()
		d.Click("pick.honey")
		d.step("count", 1)
		d.Tap(d.spot("b1"))
		d.Click("brush.time_bomb")
		d.step("count", -2)
		d.Tap(d.spot("c1"))
		d.wantRow(0, "?%J ?=H{3} ?+T{7} ? ? ? ? ?")
		d.Click("layers", "layers")
		d.tapCells("eraser", "a1 b1")
		d.wantRow(0, "? ?=H{3} ?+T{7} ? ? ? ? ?")
		d.Click("menu", "save")
		for _, want := range []string{
			"# Mine.", `use = "modern"`, `by = "tap"`, `blockers = "stop"`, "hammer = 2", `falls_in = { percent = 4, max = 2, at = ["d1"] }`, `show = "tap e2"`, "V V > >",
			`portals = ["a8 b1"]`, `belts = ["c4 e4"]`, `walls = ["h7 h8", "a2 b2"]`, `sources = ["a1", "c1", "d1", "e1", "f1", "g1"]`, `exits = ["b8", "d8", "e8", "f8", "h8"]`, "##     ##",
		} {
			if file := read(t, path); !strings.Contains(file, want) {
				t.Fatalf("at %v, the file lacks %s:\n%s\n%s", size, want, file, shown(d.Pilot))
			}
		}
	}
}

func TestTheCourseIsPaintedByKeys(t *testing.T) {
	d := design(t, t.TempDir(), launch.Options{Edit: true})
	drag := func(keys ...input.Key) {
		for _, key := range keys {
			d.Frame(input.Event{Kind: input.Press, Key: key, Shift: true})
		}
	}
	d.Press("c", input.Right, input.Right)
	drag(input.Left, input.Left)
	d.wantCourse("Leftward: a1 b1 c1. No gem reaches: a1 b1 c1 a2 b2 c2 a3 b3 c3 a4 b4 c4 a5 b5 c5 a6 b6 c6 a7 b7 c7 a8 b8 c8.")
	d.Press("z", "e")
	drag(input.Right)
	d.Press("e", input.Space, input.Right, input.Space, "e", input.Downward)
	drag(input.Downward, input.Right)
	wantText(t, d.Pilot, "Wall: a1 b1. Portal: b1 c1. Belt: c2 c3 d3.", "No new gem reaches the 7 orange cells")
	d.Press(input.Backspace, "c", input.Space)
	wantText(t, d.Pilot, "Belt: c2 c3.")
	d.wantRow(2, "? ? ? # ? ? ? ?")
}

func TestAnIllegalCourseSaysItsCauseAndIsNotSaved(t *testing.T) {
	const level = "goal.collect.red = 9\n"
	for language, want := range map[string]string{"en": "the stream through c1 goes round in a circle", "ru": "c1"} {
		d, path := designOn(t, [2]int{390, 700}, language, level)
		d.Click("tab.flow")
		d.tapCells("portal", "c8 c1")
		d.await("meter", want)
		if d.Press(input.Save); read(t, path) != level {
			t.Error("it was saved")
		}
	}
}

// painted returns the index of each cell that is not plain.
func (d *designer) painted() (cells []int) {
	for i, word := range strings.Fields(d.text("board")) {
		if word != "?" {
			cells = append(cells, i)
		}
	}
	return cells
}

func TestALargeBoardIsZoomedAndPannedWithoutPainting(t *testing.T) {
	const large, side = "board = { columns = 30, rows = 30 }\n", 30
	// paintsAt returns the cell that a tap paints, and takes that back.
	paintsAt := func(d *designer, at gfx.Vec) int {
		t.Helper()
		if d.Tap(at); len(d.painted()) != 1 {
			t.Fatalf("the painted cells are %v", d.painted())
		}
		defer d.Press("z")
		return d.painted()[0]
	}
	d, _ := designOn(t, [2]int{1280, 720}, "en", large)
	board, _ := d.Describe().Item("board")
	at, aside := board.Rect.At(10.5/side, 10.5/side), gfx.V(3*board.Rect.W/side, 0)
	d.Frame(input.Event{Kind: input.Wheel, At: at, By: gfx.V(0, -634)}) // three times as large
	if here, there := paintsAt(d, at), paintsAt(d, at.Add(aside)); here != 10*side+10 || there != here+1 {
		t.Errorf("after the wheel, taps paint %d and %d", here, there)
	}
	middle := func(kind input.Kind, at gfx.Vec) input.Event { return input.Event{Kind: kind, At: at, Middle: true} }
	if d.Frame(middle(input.Down, at), middle(input.Move, at.Add(aside)), middle(input.Up, at.Add(aside))); paintsAt(d, at) != 10*side+9 {
		t.Error("the middle button does not pan")
	}
	for range side {
		d.Press(input.Right)
	}
	if got := paintsAt(d, board.Rect.At(0.98, 0.5)); got%side != side-1 {
		t.Errorf("the board does not follow the cursor: its edge is %d", got)
	}
	if d.Type("0"); paintsAt(d, at.Add(aside)) != 10*side+13 {
		t.Error("0 does not show the whole board")
	}

	d, _ = designOn(t, [2]int{390, 700}, "en", large)
	board, _ = d.Describe().Item("board")
	at = board.Rect.At(15.5/side, 15.5/side)
	if d.Tap(at); d.painted() != nil || paintsAt(d, at) != 15*side+15 {
		t.Error("a tap on tiny cells should zoom in on them")
	}
	d.Pinch(at, at.Add(gfx.V(80, 0)), 1)
	d.TwoFingers(at, at.Add(gfx.V(50, 0)))
	d.Frame(pilot.Finger(0, input.Down, at))
	d.Wait(time.Second)
	d.Frame(pilot.Finger(1, input.Down, at.Add(gfx.V(50, 0))))
	d.Frame(pilot.Finger(1, input.Up, at.Add(gfx.V(50, 0))), pilot.Finger(0, input.Up, at))
	if d.painted() != nil || paintsAt(d, at) != 15*side+13 {
		t.Errorf("two fingers should only pan, but have painted %v", d.painted())
	}
}

func TestTheEditorSaysWhyAndRefitsStaleStars(t *testing.T) {
	d, _ := designOn(t, [2]int{390, 700}, "en", `goal = { clear = ["moss"], stars = [10, 20] }
turns.limit = 12
level.win_rate = 0.95
board = { columns = 5, rows = 5, floor = """
. . . . .
. % % % .
. . % . .
. . . . .
% . . . .
""" }`)
	d.Click("why")
	d.await("why.facts", "Random play wins")
	wantText(t, d.Pilot, "Moss fails in", "of 5 are left", "95% of players win in", "12 moves: ", "17 moves: ", "a5 decides it", "meant to be won 95%", "Refit the stars")
	d.Click("tab.balance")
	wantText(t, d.Pilot, "Out of date")
	d.Click("stars")
	d.await("meter", "Balancing")
	d.await("meter", "A casual bot wins")
	if stars := d.text("stars"); strings.HasPrefix(stars, "10, 20") || strings.Contains(stars, "Out of date") || d.text("moves") != "12" {
		t.Errorf("the stars are %s, with %s moves", stars, d.text("moves"))
	}
}

func TestADoubleClickOnALibraryChoosesJustThat(t *testing.T) {
	for _, size := range threeShapes {
		d, _ := designOn(t, size, "en", "goal.collect.red = 9\n")
		d.showTab("board")
		d.Click("rules")
		before := d.Find("library.modern")
		if d.DoubleClick("library.modern"); d.Find("library.modern").Sub(before).Len() > 10 {
			t.Errorf("at %v the button has gone from %v to %v", size, before, d.Find("library.modern"))
		}
		wantText(t, d.Pilot, "Hammer", "A swap must make")
	}
}
