package race_test

import (
	"strings"
	"testing"

	c "gemfall/components"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/link"
	"gemfall/internal/engine/race"
	"gemfall/internal/engine/replay"
)

func linkTo(t *testing.T, text string) string {
	t.Helper()
	address, err := link.Race.To("", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return address
}

func TestALinkGivesBackItsRound(t *testing.T) {
	for _, tuning := range []string{"", "board.colors = 6\nclock.seconds = 20\n[piece.cross]\nmark = '+'\ncolored = true\nmade_by = ['crossing']\nblast = {}"} {
		r, err := gametest.Setup(t, tuning).Deal(7)
		if err != nil {
			t.Fatal(err)
		}
		var scores []int
		for !r.Ended() {
			if r.Resting() && r.Now()%40 == 0 {
				r.Step(r.BestMoves()[0])
			} else {
				r.Step()
			}
			scores = append(scores, r.Round.Score)
		}
		file, _ := gamefile.Parse("replay", replay.Save(r))
		address, err := race.Link("https://example.org/", "Ada\ngame = 'mines'", file)
		if err != nil || len(address) > 1000 {
			t.Fatalf("a link of %d characters, %v", len(address), err)
		}
		got, err := race.Open("Look: " + address)
		if err != nil || got.Seed != 7 || got.Name != "Adagame = 'mines'" || got.Score() != r.Round.Score {
			t.Fatalf("%+v, %v", got, err)
		}
		for tick, score := range scores {
			if got.ScoreAt(tick) != score {
				t.Fatalf("at tick %d the score is %d, want %d", tick, got.ScoreAt(tick), score)
			}
		}
	}
}

func TestALinkCarriesTapsAndTools(t *testing.T) {
	for _, library := range gamefile.Libraries() {
		r, err := gametest.Setup(t, "clock.seconds = 10\ntools.hammer = 1\nuse = '"+library+"'").Deal(7)
		if err != nil {
			t.Fatal(err)
		}
		for r.Step(c.Command{Verb: c.VerbUse, Text: "hammer"}); !r.Ended(); r.Step() {
			if r.Resting() {
				moves := r.Moves()
				r.Step(moves[len(moves)-1])
			}
		}
		file, _ := gamefile.Parse("replay", replay.Save(r))
		address, err := race.Link("https://example.org/", "", file)
		if err != nil {
			t.Fatal(err)
		}
		t.Log(len(address))
		if got, err := race.Open(address); err != nil || got.Score() != r.Round.Score {
			t.Errorf("%s: %+v, %v", library, got, err)
		}
	}
}

func TestAScoreInALinkIsNotBelieved(t *testing.T) {
	got, err := race.Open(linkTo(t, "moves = ['wait 4000']\nexpect.score = 99999"))
	if err != nil || got.Score() != 0 {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestABadLinkSaysWhy(t *testing.T) {
	whole := linkTo(t, "moves = ['wait 4000']")
	for message, want := range map[string]string{
		whole[:len(whole)-3]:               "cut short",
		linkTo(t, "moves = ['wait 60']"):   "does not come to its end",
		linkTo(t, "moves = ['click z99']"): "link:1",
		linkTo(t, "clock.seconds = 0\nboard = { columns = 64, rows = 64 }\nmoves = ["+strings.Repeat("'click a1',", 2000)+"]"): "too long",
	} {
		if _, err := race.Open(message); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
