package report

import (
	"encoding/csv"
	"io"
	"strconv"

	"gemfall/internal/lab/sim"
)

// CSV writes a row for each game as it comes, so that none is kept.
type CSV struct {
	w   *csv.Writer
	bot string
}

// NewCSV writes the header, with a column for each key that is varied.
func NewCSV(w io.Writer, plan sim.Plan, varied sim.Values) *CSV {
	out := &CSV{csv.NewWriter(w), plan.Bot.Name}
	header := []string{"game", "bot"}
	for _, value := range varied {
		header = append(header, value.Key)
	}
	out.write(append(header, "seed", "outcome", "score", "moves", "ticks", "gems", "waves", "bonuses", "cascade", "levels"))
	return out
}

// Add writes one game.
func (out *CSV) Add(v sim.Variant, g sim.Game) {
	row := []string{v.Setup.Game.Name, out.bot}
	for _, value := range v.Values {
		row = append(row, value.Text)
	}
	row = append(row, strconv.FormatInt(g.Seed, 10), string(g.Outcome))
	for _, n := range [...]int{g.Score, g.Moves, g.Ticks, g.Gems, g.Waves, g.Bonuses, g.Cascade, g.Levels} {
		row = append(row, strconv.Itoa(n))
	}
	out.write(row)
}

func (out *CSV) write(row []string) { _ = out.w.Write(row) } // Flush reports the error

// Flush writes what is buffered, and returns the first error of all the writes.
func (out *CSV) Flush() error {
	out.w.Flush()
	return out.w.Error()
}
