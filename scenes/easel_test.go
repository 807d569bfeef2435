package scenes_test

import (
	"strings"
	"testing"
	"time"

	"gemfall/internal/engine/link"
	"gemfall/internal/launch"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
)

// step clicks a stepper's plus so many times, or its minus.
func (d *designer) step(id string, by int) {
	for range max(by, -by) {
		item, _ := d.Describe().Item(id)
		d.Tap(item.Rect.At(0.5+0.4*float32(by/max(by, -by)), 0.5))
	}
}

func TestAShrunkBoardGrowsBackAsItWas(t *testing.T) {
	for mirrors := range 4 {
		data := t.TempDir()
		d := design(t, data, inEditor)
		d.stroke("a1", "h8", input.Up)
		d.Click("brush.moss")
		d.stroke("h2", "e8", input.Up)
		want := d.text("board")
		for range mirrors {
			d.Click("mirror")
		}
		d.step("columns", -3)
		d.step("rows", -2)
		d.step("columns", 1)
		d.Press(input.Undo, input.Redo)
		d.Wait(time.Second)
		if d = design(t, data, inEditor); len(strings.Fields(d.text("board"))) != 36 {
			t.Fatalf("the board should be 6×6: %s", d.text("board"))
		}
		d.step("columns", 2)
		if d.step("rows", 2); d.text("board") != want {
			t.Errorf("with mirror %d the board is\n%s, want\n%s", mirrors, d.text("board"), want)
		}
	}
}

func TestWhatIsPaintedOnANarrowedBoardStays(t *testing.T) {
	d := design(t, t.TempDir(), inEditor)
	d.Tap(d.spot("h1"))
	d.step("columns", -1)
	board, _ := d.Describe().Item("board")
	d.Tap(board.Rect.At(0.05, 0.05))
	d.step("columns", 1)
	d.wantRow(0, "# ? ? ? ? ? ? #")
}

func TestATipHasItsStatedLimitAndShowsIt(t *testing.T) {
	d := design(t, t.TempDir(), inEditor)
	d.Click("title", "level_tip.en")
	wantText(t, d.Pilot, "0 / 500")
	d.clipboard = strings.Repeat("я", 498)
	d.Press(input.Paste)
	if d.Type("!?"); len(d.Describe().Notices) > 0 {
		t.Errorf("it says %q", d.Describe().Notices)
	}
	d.Type("x")
	wantText(t, d.Pilot, "500 / 500", "room for only 500 characters")
	tip := d.clipboard + "!?"
	d.Click("ok")
	d.Press(input.Copy)
	wantText(t, design(t, t.TempDir(), launch.Options{Link: strings.TrimPrefix(d.clipboard, "#")}).Pilot, tip)
}

func TestADragOverAGoalOnlyScrolls(t *testing.T) {
	for _, touch := range []bool{true, false} {
		for _, rest := range []time.Duration{0, time.Second} {
			d := design(t, t.TempDir(), inEditor)
			d.Click("add_goal", "collect.blue", "add_goal", "collect.green", "add_goal", "collect.yellow")
			d.Resize(390, 700)
			d.Touch = touch
			d.Click("tab.goals")
			d.step("collect.red", 1)
			before, _ := d.Describe().Item("collect.red")
			from := before.Rect.At(0.9, 0.5)
			d.Frame(d.Pointer(input.Down, from))
			d.Wait(rest)
			for n := range 8 {
				d.Frame(d.Pointer(input.Move, from.Sub(gfx.V(0, 5*float32(n+1)))))
			}
			d.Frame(d.Pointer(input.Up, from.Sub(gfx.V(0, 40))))
			if after, _ := d.Describe().Item("collect.red"); after.Text != "21" || after.Rect.Y >= before.Rect.Y {
				t.Errorf("with touch %t after %v, the goal is %s, and has gone from %v to %v", touch, rest, after.Text, before.Rect.Y, after.Rect.Y)
			}
		}
	}
}

func TestAHeldStepperGoesOn(t *testing.T) {
	d := design(t, t.TempDir(), inEditor)
	moves, _ := d.Describe().Item("moves")
	d.Frame(d.Pointer(input.Down, moves.Rect.At(0.1, 0.5)))
	d.Wait(4 * time.Second)
	if d.Frame(d.Pointer(input.Up, moves.Rect.At(0.1, 0.5))); d.text("moves") != "1" {
		t.Errorf("the moves are %s", d.text("moves"))
	}
}

func TestTheEditorSaysThatMovesRunAway(t *testing.T) {
	const path = "../testdata/cases/faults/runaway.toml"
	design(t, t.TempDir(), launch.Options{Edit: true, EditPath: path}).await("meter", "Moves run away")

	address, err := link.Level.To("", []byte(read(t, path)))
	if err != nil {
		t.Fatal(err)
	}
	d := design(t, t.TempDir(), launch.Options{Link: strings.TrimPrefix(address, "#")})
	d.Click("copy")
	d.Press("b")
	d.await("meter", "Moves run away")
}
