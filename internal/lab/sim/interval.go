package sim

// Interval returns the 95% confidence interval of the probe's win rate.
func (p Probe) Interval() [2]float64 { return wilson(p.Wins, p.Games, z95) }
