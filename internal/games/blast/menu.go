package blast

//go:generate go run gemfall/internal/dev/blasttargets

// What Blast's New game menu offers.
var (
	Sides     = []int{5, 7, 9, 12}
	Colors    = []int{3, 4, 5, 6}
	MinGroups = []int{2, 3, 4}
	// WinRates is how often the greedy bot wins, by difficulty.
	WinRates = []float64{0.85, 0.6, 0.3}
)

// The difficulties of Blast.
const (
	Easy = iota
	Normal
	Hard
)

type choice struct{ side, colors, minGroup int }

// Target returns the calibrated target for a choice in the New game menu,
// or 0 for one that the menu does not offer.
func Target(side, colors, minGroup int, difficulty int) int {
	if difficulty < Easy || difficulty > Hard {
		return 0
	}
	return targets[choice{side, colors, minGroup}][difficulty]
}

var difficulties = []string{"easy", "normal", "hard"}
