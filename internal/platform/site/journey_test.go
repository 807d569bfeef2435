package site_test

import (
	"math/rand/v2"
	"testing"

	c "gemfall/components"
	"gemfall/internal/engine/pack"
	"gemfall/internal/view/probe"
)

// losingMoves returns moves that lose a level on a deal.
func losingMoves(t *testing.T, level *pack.Level, seed int64) (moves []c.Command) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		r, err := level.Deal(seed)
		if err != nil {
			t.Fatal(err)
		}
		for moves = nil; !r.Ended(); {
			if legal := r.Moves(); r.Resting() && r.Now() > 0 {
				moves = append(moves, legal[random.IntN(len(legal))])
				r.Step(moves[len(moves)-1])
			} else {
				r.Step()
				r.SkipTo(min(r.NextDue(), r.Now()+60))
			}
		}
		if r.Round.Outcome == c.Lost {
			return moves
		}
	}
	t.Fatalf("%s cannot be lost on the deal %d", level.File, seed)
	return nil
}

func TestJourneyIsWonLostRetriedAndReloaded(t *testing.T) {
	v := newVisit(t, files(t))
	v.forbidErrors()
	v.open("?lang=en")
	for _, id := range []string{"more", "journey", "level1", "start"} {
		v.click(id)
	}
	v.win()
	v.screen("over")
	stars := v.widget("stars", "")
	v.photograph("journey-won")
	v.click("next")
	v.screen("level")
	v.click("start")

	stop := v.hurry()
	dealt := v.until("the second level", func(s probe.State) bool { return s.Ready })
	if dealt.Seed > 9 {
		t.Fatalf("the deal %d is random, and some cannot be lost", dealt.Seed)
	}
	for _, move := range losingMoves(t, pack.Journey().Levels[1], dealt.Seed) {
		before := v.until("a resting board", func(s probe.State) bool { return s.Ready })
		v.drag(before, move)
		v.until("points", func(s probe.State) bool { return s.Score > before.Score })
	}
	if lost := v.screen("over"); !says(lost, "Still missing") {
		t.Errorf("the loss has %v", lost.Items)
	}
	stop()
	v.click("again")
	v.score()
	left := v.until("a resting board", func(s probe.State) bool { return s.Ready })

	v.open("?lang=en")
	if title := v.screen("title"); !says(title, "Level 2 of 100") || !says(title, stars+" star") {
		t.Errorf("after %s stars and a reload, the Main Menu has %v", stars, title.Items)
	}
	v.click("play")
	if resumed := v.screen("menu"); resumed.Score != left.Score || resumed.Seed != left.Seed {
		t.Errorf("the retry had %d points, and has %d after a reload", left.Score, resumed.Score)
	}
}
