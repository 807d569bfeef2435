package report

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	c "gemfall/components"
	"gemfall/internal/lab/sim"
)

// CSV writes a row for each game as it comes, so that none is kept.
type CSV struct {
	w    *csv.Writer
	plan sim.Plan
	// stars adds two columns, which the games of the first format do without.
	stars bool
}

// NewCSV writes the header, with a column for each key that a variant has.
func NewCSV(w io.Writer, plan sim.Plan, v sim.Variant) *CSV {
	out := &CSV{csv.NewWriter(w), plan, v.Setup.Game.Format > 1}
	header := []string{"game", "bot"}
	for _, value := range v.Values {
		if value.Key != sim.BotKey {
			header = append(header, value.Key)
		}
	}
	if header = append(header, "seed", "outcome", "score", "moves", "ticks", "gems", "waves", "bonuses", "cascade", "levels"); out.stars {
		header = append(header, "stars", "spare_moves")
	}
	out.write(header)
	return out
}

// Add writes one game.
func (out *CSV) Add(v sim.Variant, g sim.Game) {
	row := []string{v.Setup.Game.Name, out.plan.For(v).Bot.Name}
	for _, value := range v.Values {
		if value.Key != sim.BotKey {
			row = append(row, asText(value.Text))
		}
	}
	row = append(row, strconv.FormatInt(g.Seed, 10), string(g.Outcome))
	for _, n := range [...]int{g.Score, g.Moves, g.Ticks, g.Gems, g.Waves, g.Bonuses, g.Cascade, g.Levels} {
		row = append(row, strconv.Itoa(n))
	}
	if out.stars {
		if row = append(row, strconv.Itoa(g.Stars), ""); g.Spare != c.Unlimited {
			row[len(row)-1] = strconv.Itoa(g.Spare)
		}
	}
	out.write(row)
}

// asText keeps a spreadsheet from taking a value for a formula.
func asText(value string) string {
	if _, err := strconv.Atoi(value); err != nil && strings.IndexAny(value, "=+-@") == 0 {
		return "'" + value
	}
	return value
}

func (out *CSV) write(row []string) { _ = out.w.Write(row) }

// Flush writes what is buffered. It is for the writer to remember a failure.
func (out *CSV) Flush() { out.w.Flush() }
