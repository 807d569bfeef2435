package scenes_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	c "gemfall/components"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/view/input"
)

func TestLinesDoesNotCountUndoneLines(t *testing.T) {
	p := tuned(t, "game = 'lines'\nrun.length = 4\nboard.layout = \"R R R . R\\nB G Y P B\\nY P B G Y\"\nspawn = { count = 4, script = ['G a1', 'Y b1', 'P c1', 'G d1', 'B e1'] }")
	line := c.Command{Verb: c.VerbMove, Cell: cell("e1"), To: cell("d1")}
	for range 3 {
		p.Do(line)
		p.Ready()
		p.Press("u")
		p.Ready()
	}
	p.Do(line)
	if p.Play(20, 0).Screen == "name" {
		p.Click("ok", "back")
	}
	wantText(t, p, "Lines\n1\n", "Balls\n4\n")
}

func TestGivingUpSetsNoRecord(t *testing.T) {
	p := tuned(t, "game = 'mines'")
	p.Play(1, 0)
	p.Click("finish", "yes")
	p.Frame()
	p.Ready()
	if wantText(t, p, "Only a cleared field sets a record", "Best —"); strings.Contains(shown(p), "New record") {
		t.Error("it is called a record")
	}
}

func TestAWonFieldHasNoMinesLeft(t *testing.T) {
	p := tuned(t, "game = 'mines'\nboard.layout = \"* . .\\n. . .\"")
	wantText(t, p, "Mines\n1\n")
	p.Tap(p.At(cell("c1")))
	p.Tap(p.At(cell("a2")))
	p.Frame()
	wantText(t, p, "Mines\n0\n")
}

func TestOnlyAPenaltyFloatsOverAMine(t *testing.T) {
	for fatal, want := range map[string]bool{"false": true, "true": false} {
		p := tuned(t, smallField+"mines.fatal = "+fatal)
		p.Press(input.F3)
		p.Tap(p.At(cell("d1")))
		p.Frame()
		if scene, _ := p.Describe().Item("inspector"); strings.Contains(scene.Text, "{points 1}") != want {
			t.Errorf("with fatal = %s the scene has %s", fatal, scene.Text)
		}
	}
}

func TestAHintSaysThatAFlagIsWrong(t *testing.T) {
	p := slipCase(t, "hint-on-wrong-flag")
	mouseAt(p, "a1", "Ll")
	mouseAt(p, "c3", "Rr")
	mouseAt(p, "b3", "Rr")
	p.Press("h")
	wantText(t, p, "This flag is wrong")
}

func TestBlastAdvisesOnlyWhatIsLeft(t *testing.T) {
	for tuning, want := range map[string]string{"shuffle.count = 0": "No moves: use Booster\n", "booster.count = 0": "No moves: use Shuffle\n"} {
		wantText(t, tuned(t, "game = 'blast'\nboard.layout = \"R G B\\nG B R\\nB R G\"\n"+tuning), want)
	}
}

func TestClassicsHintIsAnyMove(t *testing.T) {
	worse := 0
	for seed := range int64(12) {
		p, r := tuned(t, "seed = "+strconv.FormatInt(seed, 10)), gametest.Deal(t, "", seed)
		p.Press("h")
		if hint := p.Describe().Hints[0]; !slices.Contains(r.Moves(), hint) {
			t.Errorf("seed %d: %v is no move", seed, hint)
		} else if !slices.Contains(r.BestMoves(), hint) {
			worse++
		}
	}
	if worse == 0 {
		t.Error("every hint was a best move")
	}
}
