package editor

// Difficulty is a win rate of the casual bot to aim for.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Normal Difficulty = "normal"
	Hard   Difficulty = "hard"
	// AsItIs leaves a level's moves alone, and has no Rate.
	AsItIs Difficulty = "as_it_is"
)

// Difficulties lists them, the easiest first.
var Difficulties = []Difficulty{Easy, Normal, Hard}

// Rate returns the share of its games that the bot should win.
func (d Difficulty) Rate() float64 {
	return map[Difficulty]float64{Easy: 0.85, Normal: 0.6, Hard: 0.35}[d]
}

// Estimate is how often the casual bot wins, and the 95% interval of that.
type Estimate struct {
	Games           int
	Rate, Low, High float64
}

// Nearest returns the difficulty that the rate is closest to.
func (e Estimate) Nearest() Difficulty {
	for i, easier := range Difficulties[:len(Difficulties)-1] {
		if e.Rate > (easier.Rate()+Difficulties[i+1].Rate())/2 {
			return easier
		}
	}
	return Hard
}

// Verdict is Nearest or, past either end, "trivial" or "brutal".
func (e Estimate) Verdict() string {
	switch {
	case e.Rate > 0.95:
		return "trivial"
	case e.Rate < 0.2:
		return "brutal"
	}
	return string(e.Nearest())
}
