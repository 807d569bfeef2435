package runs

// Grip says how a cell takes part in swaps, a bit for each way.
type Grip uint8

// The grips.
const (
	Held     Grip = 0      // it takes no part
	Loose    Grip = 1 << 0 // the player can swap it now
	Paired   Grip = 1 << 1 // it may combine with another such piece
	Eager    Grip = 1 << 2 // any swap of it sets it off
	Tappable Grip = 1 << 3 // a tap sets it off
)

// Verdict is what becomes of a swap.
type Verdict uint8

// The verdicts. Where several fit, the last one holds.
const (
	Returned Verdict = iota
	Matched
	SetOff
	Combined
)

// Judge is the rule for keeping a swap. The field must show the two cells as
// already swapped.
func (f *Field) Judge(i, j int) Verdict {
	switch g, h := f.Grips[i], f.Grips[j]; {
	case g&h&Paired != 0 && f.Combine(i, j):
		return Combined
	case (g|h)&Eager != 0:
		return SetOff
	case f.InRun(i) || f.InRun(j):
		return Matched
	}
	return Returned
}

// JudgeAhead is Judge for a swap that is yet to be made.
func (f *Field) JudgeAhead(i, j int) Verdict {
	f.Exchange(i, j)
	verdict := f.Judge(i, j)
	f.Exchange(i, j)
	return verdict
}
