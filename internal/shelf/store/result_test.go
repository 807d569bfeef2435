package store

import (
	"math/rand/v2"
	"reflect"
	"testing"
	"time"
)

func TestMergingResultsKeepsTheMostAndCanBeDoneAgain(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	designs := []string{"a", "b", "c"}
	random := func() (r LevelResult, best map[string]int) {
		best = map[string]int{}
		for range rng.IntN(5) {
			win := Win{designs[rng.IntN(3)], Record{Score: 1 + rng.IntN(999), Date: time.Unix(rng.Int64N(999), 0)}}
			r.rename(LevelID{Design: designs[rng.IntN(3)]})
			r.enter(win, 1+rng.IntN(3))
			best[win.Design] = max(best[win.Design], win.Score)
		}
		r.Losses, r.Skipped = rng.IntN(4), rng.IntN(2) == 0
		return r, best
	}
	for range 5000 {
		mine, myBest := random()
		theirs, theirBest := random()
		merged := mine
		merged.merge(&theirs)
		again := merged
		if again.merge(&theirs); !reflect.DeepEqual(again, merged) {
			t.Fatalf("%+v and %+v give %+v, and then %+v", mine, theirs, merged, again)
		}
		if merged.Stars != max(mine.Stars, theirs.Stars) || merged.Losses != max(mine.Losses, theirs.Losses) || merged.Skipped != (mine.Skipped || theirs.Skipped) {
			t.Fatalf("%+v and %+v give %+v", mine, theirs, merged)
		}
		for _, design := range designs {
			if best, _ := merged.BestAt(design); best.Score != max(myBest[design], theirBest[design]) {
				t.Fatalf("%+v and %+v give %d on %s", mine, theirs, best.Score, design)
			}
		}
	}
}
