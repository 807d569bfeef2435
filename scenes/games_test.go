package scenes_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/dev/pilot"
	"gemfall/internal/games"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/input"
)

func TestTheDrumPicksTheGemPointedAt(t *testing.T) {
	p := tuned(t, "game = 'reborn'\nbars = { drain = 0, gain = 0 }\ndrum = { column_ms = 900, flip_every = 200 }")
	p.FrameTime = time.Second / 60
	for move := range 120 {
		p.Wait(time.Duration(move%7) * 130 * time.Millisecond)
		before := p.Ready()
		p.Press("h")
		// The first and the last hints are nearest the edges of sight.
		hints := p.Describe().Hints
		p.Do(hints[(len(hints)-1)*(move%2)])
		if after := p.Ready(); after.Score == before.Score {
			t.Fatalf("move %d, at tick %d, did not score", move, before.Tick)
		}
	}
}

func TestRebornEndsAndSaysWhy(t *testing.T) {
	p := tuned(t, "game = 'reborn'\nbars = { start = 5, drain = 1 }")
	p.Wait(20 * time.Second)
	wantText(t, p, "You lost", "A bar ran empty.")
	wantButtons(t, p, "Ok", "Play again")
	p.Click("again")
	wantScreen(t, p, "play")
}

func TestBlastIsWonAndLost(t *testing.T) {
	for tuning, want := range map[string]string{"score.target = 300": "You won!", "turns.limit = 3": "The moves ran out."} {
		p := tuned(t, "game = 'blast'\n"+tuning)
		p.Play(50, 0)
		wantText(t, p, want)
	}
}

func TestABoosterCanBePutAway(t *testing.T) {
	p := tuned(t, "game = 'blast'\nboard.layout = \"R G B\\nG B R\\nB R G\"")
	wantText(t, p, "Moves on board\n0", "No moves")
	p.Click("booster", "booster")
	if p.Tap(p.At(cell("b2"))); p.Ready().Score != 0 {
		t.Error("a booster that was put away went off")
	}
	p.Press("b")
	if p.Tap(p.At(cell("b2"))); p.Ready().Score != 81 {
		t.Error("the booster did not go off")
	}
	wantText(t, p, "Booster · 1", "Moves left\n49")
}

func TestNewGameOptionsShapeTheBoardAndItsTable(t *testing.T) {
	dir := t.TempDir()
	p := start(dir)
	p.Choose("blast")
	p.Click("more", "new", "size", "difficulty", "start")
	if rows := p.Ready().Board; len(rows) != 9 {
		t.Fatalf("the board has %d rows", len(rows))
	}
	p.Play(100, 0)
	p = start(dir)
	p.Choose("blast")
	p.Click("more", "records")
	wantText(t, p, "9×9 · 5 colours · Groups of 2+ · Hard", "Player")
	p.Click("rules")
	wantText(t, p, "7×7", "No records yet")
}

func TestLinesFromUndoToRecords(t *testing.T) {
	dir := t.TempDir()
	p := start(dir)
	p.Choose("lines")
	p.Click("play")
	dealt := p.Ready().Board
	moved := p.Play(1, 0).Board
	if p.Press("u"); slices.Equal(moved, dealt) || !slices.Equal(p.Ready().Board, dealt) {
		t.Fatal("Undo did not take the move back")
	}
	score := p.Play(5000, 0).Score
	wantScreen(t, p, "name")
	p.Type("Зоя Núñez")
	p.Press("m", input.Enter) // a letter here is no shortcut
	wantScreen(t, p, "records")
	wantText(t, p, "Зоя Núñez\n"+strconv.Itoa(score))
	p.Click("back")
	wantText(t, p, "Game Over", "The board is full.")
	if stored := read(t, dir, "store.json"); !strings.Contains(stored, "Зоя Núñez") || !strings.Contains(stored, `"sound": true`) {
		t.Errorf("the store holds %s", stored)
	}
}

const smallField = "game = 'mines'\nboard.layout = \". . . * .\\n. . . . .\\n. . . . .\\n* . . . *\"\n"

func TestFlagsByEveryGesture(t *testing.T) {
	p := tuned(t, smallField)
	p.Frame(input.Event{Kind: input.Down, At: p.At(cell("a1")), Secondary: true}, input.Event{Kind: input.Up, At: p.At(cell("a1")), Secondary: true})
	p.Frame(p.Pointer(input.Move, p.At(cell("b1"))))
	p.Press("f")
	p.Touch = true
	p.Frame(p.Pointer(input.Down, p.At(cell("c1"))))
	p.Wait(600 * time.Millisecond)
	p.Frame(p.Pointer(input.Up, p.At(cell("c1"))))
	p.Click("flags")
	p.Tap(p.At(cell("d1")))
	if row := p.Ready().Board[0]; row != "F F F F #" {
		t.Errorf("the top row is %s", row)
	}
}

func TestAQuestIsPlayedByTypingCodes(t *testing.T) {
	p := tuned(t, smallField+"codes.d1 = 'г1мина'")
	p.Type("Г1 МИНА")
	p.Press(input.Enter)
	if state := p.Ready(); state.Score != 25 {
		t.Errorf("the penalty is %d", state.Score)
	}
	p.Click("finish", "yes")
	p.Wait(3 * time.Second)
	wantText(t, p, "Penalty, min\n365")
}

func TestAHintedMinefieldSetsNoRecordEvenAfterARestart(t *testing.T) {
	for _, hinted := range []bool{false, true} {
		dir := t.TempDir()
		p := start(dir)
		p.Choose("mines")
		p.Click("play")
		p.Play(1, 0)
		if hinted {
			p.Click("hint")
		}
		p.Wait(time.Second)
		p.Leave()
		p = start(dir)
		p.Choose("mines")
		p.Click("play", "resume")
		if state := p.Play(100, 0); state.Outcome != c.Won || state.Score != 0 {
			t.Fatalf("logic alone gave %s with %d minutes", state.Outcome, state.Score)
		}
		if recorded := strings.Contains(shown(p), "New record!"); recorded == hinted {
			t.Errorf("with a hint %v, a record %v", hinted, recorded)
		}
	}
}

func TestALinkDealsTheSameRound(t *testing.T) {
	p := pilot.New(launch.FromQuery("?game=LINES&seed=5&size=7&lang=ru"), store.Folder(t.TempDir()))
	wantButtons(t, p, "Играть")
	p.Click("play")
	if state := p.Ready(); state.Game != "lines" || state.Seed != 5 || len(state.Board) != 7 {
		t.Errorf("got %s, seed %d, %d rows", state.Game, state.Seed, len(state.Board))
	}
	p = pilot.New(launch.FromQuery("?game=blats&seed=x"), store.Folder(t.TempDir()))
	wantText(t, p, "Classic", `did you mean "blast"?`, `"x" is not a whole number`)
}

func TestAWideMinefieldTurnsOnAPhone(t *testing.T) {
	p := tuned(t, "game = 'mines'\nboard = { columns = 30, rows = 16 }\nmines = { count = 99, fatal = true }")
	p.Resize(390, 844)
	if side := p.At(cell("b1")).Y - p.At(cell("a1")).Y; side < 18 {
		t.Errorf("the next column is %v pixels below", side)
	}
	before := p.At(cell(p.Describe().Cursor))
	if p.Press(input.Right); p.At(cell(p.Describe().Cursor)).X <= before.X {
		t.Error("the right arrow did not go right")
	}
	if p.Play(500, 0).Outcome != c.Won {
		t.Error("taps missed their cells")
	}
}

func TestEveryGameEndsByKeyboardAlone(t *testing.T) {
	for _, g := range games.All {
		p := pilot.New(launch.FromQuery("game="+g.Name), store.Folder(t.TempDir()))
		p.FrameTime = 100 * time.Millisecond
		p.Press(input.Enter)
		for state := p.Ready(); state.Screen == "play"; state = p.Ready() {
			if key, ok := map[c.Verb]input.Key{c.VerbBooster: "b", c.VerbShuffle: "s"}[state.Best.Verb]; ok {
				p.Press(key)
			}
			for _, to := range []grid.Cell{state.Best.Cell, state.Best.To}[:state.Best.Verb.Cells()] {
				steer(p, to)
			}
			if state.Tick > 60*3600 {
				t.Fatalf("%s has not ended after an hour", g.Name)
			}
		}
		if state := p.Describe(); state.Score == 0 && state.Outcome != c.Won {
			t.Errorf("%s ended %s with no score", g.Name, state.Outcome)
		}
	}
}
