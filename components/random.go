package components

import (
	"math/bits"
	"math/rand/v2"

	"github.com/yohamta/donburi"
)

// RandomData is the only source of chance that the rules have. It draws
// straight from the PCG, whose output is fixed, so that saved replays do not
// depend on how a Go release maps it to a range.
type RandomData struct{ pcg rand.PCG }

// NewRandom returns a generator. Each stream of a seed is independent.
func NewRandom(seed int64, stream uint64) RandomData {
	return RandomData{*rand.NewPCG(uint64(seed), 0x9e3779b97f4a7c15*(stream+1))}
}

// Below returns a number from 0 to n-1.
func (r *RandomData) Below(n int) int {
	high, _ := bits.Mul64(r.pcg.Uint64(), uint64(n))
	return int(high)
}

// Shuffle puts n things in a random order, by calling swap.
func (r *RandomData) Shuffle(n int, swap func(i, j int)) {
	for i := n - 1; i > 0; i-- {
		swap(i, r.Below(i+1))
	}
}

// Random is the round's generator.
var Random = donburi.NewComponentType[RandomData]().SetName("Random")
