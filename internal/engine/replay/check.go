package replay

import (
	"slices"
	"strconv"
	"strings"

	c "gemfall/components"
	"gemfall/internal/engine/gamefile"
)

// Miss is an expectation that did not hold.
type Miss struct {
	Key  string `json:"key"`
	Want string `json:"want"`
	Got  string `json:"got"`
}

// Misses compares the round, as it stands, with the file's [expect].
func (p *Player) Misses() []Miss {
	var misses []Miss
	want, got := p.Expect, p.Context.Round
	if want.Score != nil && *want.Score != got.Score {
		misses = append(misses, Miss{"score", strconv.Itoa(*want.Score), strconv.Itoa(got.Score)})
	}
	if want.Outcome != "" && want.Outcome != got.Outcome {
		misses = append(misses, Miss{"outcome", string(want.Outcome), string(got.Outcome)})
	}
	for layer := range c.TopDown {
		if wanted, rows := want.Rows[layer], p.RowsOf(layer); wanted != nil && !slices.EqualFunc(wanted, rows, rowMatches) {
			misses = append(misses, Miss{c.Layers[layer].Result, strings.Join(wanted, "\n"), strings.Join(rows, "\n")})
		}
	}
	return misses
}

func rowMatches(want, got string) bool {
	return slices.EqualFunc(strings.Fields(want), strings.Fields(got), func(want, got string) bool {
		return want == gamefile.Anything || want == strings.ToUpper(got)
	})
}
