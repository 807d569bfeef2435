package game

//go:generate go run ./blasttargets

// What Blast's New game menu offers.
var (
	BlastSides     = []int{5, 7, 9, 12}
	BlastColors    = []int{3, 4, 5, 6}
	BlastMinGroups = []int{2, 3, 4}
	// BlastWinRates is how often the greedy bot wins, by difficulty.
	BlastWinRates = []float64{0.85, 0.6, 0.3}
)

// The difficulties of Blast.
const (
	Easy = iota
	Normal
	Hard
)

type blastChoice struct{ side, colors, minGroup int }

// BlastTarget returns the calibrated target for a choice in the New game menu,
// or 0 for one that the menu does not offer.
func BlastTarget(side, colors, minGroup int, difficulty int) int {
	if difficulty < Easy || difficulty > Hard {
		return 0
	}
	return blastTargets[blastChoice{side, colors, minGroup}][difficulty]
}
