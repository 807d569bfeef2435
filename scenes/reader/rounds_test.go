package reader_test

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	c "gemfall/components"
	"gemfall/internal/dev/pilot"
	"gemfall/internal/lang"
	"gemfall/internal/view/input"
	"gemfall/scenes/reader"
)

var tunings = map[string]string{
	"classic": "clock.seconds = 20",
	"journey": layered,
	"taps":    "game = 'journey'\nuse = 'tap'\nturns.limit = 12\nscore.target = 1000000",
	"blast":   "game = 'blast'\nturns.limit = 15",
	"lines":   "game = 'lines'\nboard = { columns = 6, rows = 6 }",
	"mines":   "game = 'mines'",
}

// Each round is played to its end by the keys, with one message for each move.
func TestLabelsAgreeWithTheEngineAfterEveryMove(t *testing.T) {
	english := regexp.MustCompile(`[A-Za-z]{2}|\?\?`)
	for name, tuning := range tunings {
		for _, language := range lang.Codes {
			t.Run(name+"-"+language, func(t *testing.T) {
				l, last := dealt(t, language, tuning)
				moves := 0
				for state := l.Ready(); state.Outcome == c.Playing; state, moves = l.Ready(), moves+1 {
					if language == "en" {
						if err := pilot.CheckLabels(state, l.Page.Labels); err != nil {
							t.Fatalf("after %q: %v", last, err)
						}
					} else if text := last + strings.Join(l.Page.Labels, " "); english.MatchString(text) {
						t.Fatalf("this is not all Russian: %s", text)
					}
					play(l, state.Best, name != "taps")
					last = one(t, l)
				}
				if end := lang.Load(language).T("over." + string(l.Describe().Outcome)); moves < 3 || !strings.Contains(last, end) {
					t.Errorf("after %d moves the last message is %q, without %q", moves, last, end)
				}
			})
		}
	}
}

func TestNothingIsSaidAtRest(t *testing.T) {
	for name, tuning := range tunings {
		l, _ := dealt(t, "en", tuning)
		play(l, l.Ready().Best, name != "taps")
		one(t, l)
		l.Wait(12 * time.Second) // the clock runs, and an idle hint comes
		if said := l.Said(); said != nil || l.Describe().Screen != "play" {
			t.Errorf("%s at rest says %q, on the screen %q", name, said, l.Describe().Screen)
		}
	}
}

func TestLabelsCoverEveryLayerAndFitting(t *testing.T) {
	for language, labels := range map[string][]string{
		"en": {
			"Red, on Moss, a1", "Yellow, under Chain, a3", "Red Alarm clock, timer 40, d3", "Bricks, 3 hits, b4", "Key, e4",
			"Red, under Honey, 2 hits, on Thick moss, f4", "Green, wall right, a5", "Yellow, wall left, b5", "no cell, e6",
			"Green, portal to d1, c6", "Blue, portal from c6, d1", "Red, belt to b6, exit, a6",
		},
		"ru": {"Красный, поверх: Мёд, 2 удара, на полу: Густой мох, f4", "Будильник, Красный, таймер 40, d3", "Зелёный, стена справа, a5"},
	} {
		l, _ := dealt(t, language, layered)
		for _, want := range labels {
			if got := l.Label(cell(want[len(want)-2:])); got != want {
				t.Errorf("the label is %q, want %q", got, want)
			}
		}
	}
	l, _ := dealt(t, "en", shapes)
	for _, want := range []string{"Cupboard, 2 by 2, 5 hits, b2", "Blue, wall above, falls right, a4"} {
		if got := l.Label(cell(want[len(want)-2:])); got != want {
			t.Errorf("the label is %q, want %q", got, want)
		}
	}
}

const shapes = `game = "journey"
use = "modern"
board.layout = "## ## R G\n## ## R B\nG B Y R\nB G R Y"
board.flow = "v v v v\nv v v v\nv v v v\n> > > >"
board.walls = ["a3 a4", "b3 b4", "c3 c4", "d3 d4"]`

// small has one move that makes a rocket, c1 down, and nothing matches after it.
const small = `game = "journey"
turns.limit = 9
goal.collect = { red = 7 }
tools.hammer = 1
use = "modern"
board.walls = ["a3 a4"]
board.layout = "R R G R\nG B R Y\nB G # B\nG Y G B"
board.refill = "Y G P Y\nP Y B P"`

func TestAMoveItsRefusalsAndToolsAreSpoken(t *testing.T) {
	l, first := dealt(t, "en", small)
	if want := "Goals: Red 7. 9 moves left. Score 0. On the board, the question mark lists the keys."; first != want {
		t.Errorf("the round opens with %q, want %q", first, want)
	}
	enter(l, "c3")
	hear(t, l, "That piece cannot move.")
	enter(l, "a3")
	if hear(t, l, "Selected a3."); l.Page.Grid.Selected != 8 {
		t.Errorf("the selected cell is number %d", l.Page.Grid.Selected)
	}
	enter(l, "a4")
	hear(t, l, "A wall is in the way.")
	enter(l, "a3")
	hear(t, l, "Nothing is selected.")
	l.Shifted(input.Upward)
	hear(t, l, "No match: swapped back.")
	l.Press(input.Left)
	hear(t, l, "Edge.")

	l.Activate("Hammer, 1")
	if hear(t, l, "Hammer: pick a cell. It hits one cell."); l.Page.Focus != "board" {
		t.Errorf("with a tool in hand, the focus is on %q", l.Page.Focus)
	}
	l.Press(input.Escape)
	hear(t, l, "Hammer, 1: off.")
	l.Press("b")
	one(t, l)
	enter(l, "d4")
	hear(t, l, "Cleared Blue 1. Goals: Red 7. 9 moves left. Score 10.")

	l, _ = dealt(t, "en", small)
	l.Press("h")
	hear(t, l, "Hint: Swap c1 down.")
	l.Shifted(input.Downward)
	hear(t, l, "Cleared Red 4. Made Rocket, vertical, c1. Goals: Red 3. 8 moves left. Score 40.")
}

func TestAHintSaysHowToSetABonusOff(t *testing.T) {
	l, _ := dealt(t, "en", "game = 'journey'\nuse = 'modern'\ngoal.clear = ['crate']\nboard.layout = '# ** # R'")
	l.Press("h")
	hear(t, l, "Hint: Press b1 twice.")
	l.Press(input.Enter)
	hear(t, l, "Selected b1.")
	l.Press(input.Enter)
	if said := one(t, l); !strings.Contains(said, "Crate 2, Red 1. You won! Every goal is met. Goals: Crate done.") {
		t.Errorf("the win is told as %q", said)
	}
}

func TestATimerThatWillLoseTheLevelIsSpokenOf(t *testing.T) {
	l, _ := dealt(t, "en", strings.Replace(small, "G Y G B", "G Y+t{3} G B", 1))
	l.Walk(cell("c1"))
	l.Shifted(input.Downward)
	if said := one(t, l); !strings.Contains(said, "Yellow Alarm clock, timer 2, b4.") {
		t.Errorf("heard %q", said)
	}
}

func TestKeysReadTheBoard(t *testing.T) {
	l, _ := dealt(t, "en", small+"\nclock.seconds = 90")
	l.FrameTime = 0 // the clock stands
	l.Walk(cell("a3"))
	for _, step := range []struct {
		key        input.Key
		want, then string
	}{
		{"r", "Row 3: Blue; Green; Crate; Blue.", "a3"},
		{"c", "Column a: Red; Green; Blue; wall; Green.", "a3"},
		{"o", "right: Green; above: Green; below: wall, Green.", "a3"},
		{"l", "right: Green; above: Green; below: wall, Green.", "a3"},
		{"g", "Goals: Red 7. 9 moves left. Score 0. Tools: Hammer 1.", "a3"},
		{"t", "Time left: 1 minute 30 seconds.", "a3"},
		{"n", "Swap c1 right, clears Red 3. 1 of 4.", "c1"},
		{"n", "Swap c1 down, clears Red 4, makes a bonus. 2 of 4.", "c1"},
		{"k", "Crate. 1 of 1.", "c3"},
		{"k", "Yellow. 1 of 2.", "d2"},
		{"j", "Yellow. 2 of 2.", "b4"},
		{"j", "Yellow. 1 of 2.", "d2"},
	} {
		l.Press(step.key)
		if hear(t, l, step.want); l.Cursor() != cell(step.then) {
			t.Errorf("after %q the cursor is on %v, want %s", step.want, l.Cursor(), step.then)
		}
	}
	l.Shifted("k")
	hear(t, l, "Crate. 1 of 1.")
	if l.Press(input.PageUp); l.Cursor() != cell("c1") {
		t.Errorf("Page Up leads to %v", l.Cursor())
	}
	l.Press("?")
	list := one(t, l)
	for _, key := range reader.Keys() {
		if key != "?" && !strings.Contains(list, ". "+strings.ToUpper(string(key))+" ") {
			t.Errorf("%q is not in the list of keys: %s", key, list)
		}
	}
	l.Use("Pause", reader.Focus, "")
	if l.Press(reader.Keys()...); l.Said() != nil {
		t.Error("the reading keys work off the board")
	}
}

func TestTheGameHasNoUseForAReadingKeyUntilThePlayerGivesItOne(t *testing.T) {
	for name, tuning := range tunings {
		l, _ := dealt(t, "en", tuning)
		l.Press(input.Left)
		l.StopReader()
		l.FrameTime, l.Heard = 0, nil
		before := l.Describe()
		if l.Press(reader.Keys()...); !reflect.DeepEqual(l.Describe(), before) || l.Heard != nil {
			t.Errorf("%s has a use for one of %q", name, reader.Keys())
		}
	}
	l, _ := dealt(t, "en", small)
	l.Activate("Pause", "Settings", "Controls", "Hint")
	l.Press("g")
	l.Activate("Take it")
	l.Press(input.Escape, input.Escape, input.Escape, "g")
	hear(t, l, "Hint: Swap c1 down.")
	if l.Press("?"); !regexp.MustCompile(`neighbours. H reads the goals.* G gives a hint`).MatchString(one(t, l)) {
		t.Error("the list of keys does not follow the player's")
	}
}

func TestEveryMoveThatIsReadOutIsLegal(t *testing.T) {
	for _, name := range []string{"taps", "blast", "lines"} {
		l, _ := dealt(t, "en", tunings[name])
		for range 6 {
			l.Shifted("n")
			offer := one(t, l)
			l.Press(input.Enter)
			if said := one(t, l); !regexp.MustCompile(`^(Cleared|Selected|Rolled) `).MatchString(said) {
				t.Errorf("%s offers %q, and then says %q", name, offer, said)
			}
		}
	}
}

func TestLinesSaysWhereABallCanGo(t *testing.T) {
	l, _ := dealt(t, "en", `game = "lines"
		spawn = { count = 1, script = ["G e5", "P e4"] }
		board.layout = ". B . . .\nB R . . .\n. . . . .\n. . . . .\n. . . . ."`)
	enter(l, "a1")
	hear(t, l, "Select a ball first.")
	enter(l, "b2")
	if one(t, l); l.Label(cell("a1")) != "empty, no path, a1" || l.Label(cell("c1")) != "empty, c1" {
		t.Errorf("the labels are %q", l.Page.Labels)
	}
	enter(l, "a1")
	hear(t, l, "No path to that cell.")
	enter(l, "c1")
	hear(t, l, "Rolled to c1. New: Green e5. Next: Purple. Score 0.")
	l.Press("u")
	hear(t, l, "Taken back: the ball is on b2. Next: Green. Score 0.")
}

// Two fields that look the same must sound the same, whatever the player asks.
func TestNoHiddenMineIsGivenAway(t *testing.T) {
	var heard [2][]string
	var pages [2]reader.Page
	for n, hidden := range []string{". . * . * .", ". . * * . ."} {
		l, first := dealt(t, "en", "game = 'mines'\nmines.fatal = true\nboard.layout = '''\n. . * . . .\n. . * . . .\n"+hidden+"\n'''")
		enter(l, "a1")
		heard[n] = []string{first, one(t, l)}
		l.Walk(cell("d3"))
		l.Press("f")
		for range 12 {
			l.Press(reader.Keys()...)
		}
		heard[n], pages[n] = append(heard[n], l.Said()...), l.Page
		if !slices.Contains(heard[n], "Flag on d3. Mines left: 3. To open: 8.") {
			t.Errorf("the flag is not spoken of: %q", heard[n])
		}
		enter(l, "c1")
		hear(t, l, "Opened c1: mine. You lost. You opened a mine. Mines left: 2. To open: 8.")
	}
	if !slices.Equal(heard[0], heard[1]) || !slices.Equal(pages[0].Labels, pages[1].Labels) {
		t.Errorf("the fields can be told apart:\n%q\n%q", heard[0], heard[1])
	}
}

func TestTheGridKeepsItsWaysOnAPhone(t *testing.T) {
	l, _ := dealt(t, "en", "game = 'mines'\nboard = { columns = 30, rows = 16 }")
	l.Resize(390, 700)
	l.Frame()
	if l.Walk(cell("ad2")); l.Cursor() != cell("ad2") || !l.Element("Board").Rect.Contains(l.At(cell("ad2"))) {
		t.Errorf("the cursor is on %v, at %v", l.Cursor(), l.At(l.Cursor()))
	}
}

func TestOnlyWhatIsNewIsSaidToBeMadeOrAdded(t *testing.T) {
	l, _ := dealt(t, "en", strings.Replace(small, "G Y G B", "|| Y G &", 1))
	l.Walk(cell("c1"))
	l.Shifted(input.Downward)
	if said := one(t, l); !regexp.MustCompile(`Made Rocket, vertical, c1\. Added Vine, (c4|d3)\. `).MatchString(said) {
		t.Errorf("heard %q", said)
	}
}

func TestAnOfferTellsAHitFromAClearingAndKnowsTheToolInHand(t *testing.T) {
	l, _ := dealt(t, "en", strings.Replace(small, "B G # B", "B G #2 B", 1))
	l.Walk(cell("c3"))
	l.Press("b")
	one(t, l)
	for _, want := range []string{"Hammer on c3, hits Strong crate 1. 11 of 16.", "Hammer on d3, clears Blue 1. 12 of 16."} {
		l.Press("n")
		hear(t, l, want)
	}
	l, _ = dealt(t, "en", tunings["blast"])
	l.Press("b")
	one(t, l)
	l.Press("n")
	hear(t, l, "Booster on d4, clears 9 gems, 81 points. 25 of 49.")
}

func TestATipIsSpokenAsTheRoundOpens(t *testing.T) {
	if _, first := dealt(t, "en", small+"\nlevel.tip = 'Mind the wall.'"); !strings.HasPrefix(first, "Mind the wall. Goals") {
		t.Errorf("the round opens with %q", first)
	}
}

func TestAHintInMinesNamesItsProof(t *testing.T) {
	l, _ := dealt(t, "en", "game = 'mines'\nboard.layout = '''\n. . * .\n. . . .\n. . . .\n'''")
	enter(l, "a1")
	hear(t, l, "Opened 10 cells. Mines left: 1. To open: 1.")
	l.Press("h")
	if said := one(t, l); !regexp.MustCompile(`Hint: Press [dD]1\. It follows from \w\d`).MatchString(said) {
		t.Errorf("heard %q", said)
	}
}
