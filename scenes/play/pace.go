package play

import "gemfall/components/tuning"

// A hurried cascade runs at hurriedSpeed. One is long after longCascade seconds.
const hurriedSpeed, longCascade = 6, 2.5

// pace is how fast a round's ticks go by. The rules count only ticks, so it changes no result.
type pace struct {
	hurried bool
	// moved is the seconds since the board last rested.
	moved float64
}

// Hurry speeds the board up until it rests. It is no command, so it can neither make a move nor lose one.
func (p *Play) Hurry() {
	if p.Paced() && !p.Resting() {
		p.pace.hurried, p.Kit.KnowsHurry = true, true
		p.Banners.withdraw("say.hurry")
	}
}

// speed returns how many of the round's seconds go by in a real one. A resting
// board keeps real time, as the player's thinking is no animation.
func (p *Play) speed() float64 {
	switch over := p.Ended(); {
	case !p.Paced() || p.Inspector.Frozen() || p.Resting() && p.Stage.Time >= 0 && !over:
		return 1
	case p.pace.hurried && !over:
		return hurriedSpeed
	}
	return float64(p.Kit.Settings().Pace) / 100
}

// paced turns real seconds into the round's. What is timed for the player, such
// as a banner or the wait for a hint, is put back by the difference.
func (p *Play) paced(seconds float64) float64 {
	speed := p.speed()
	gained := (speed - 1) * seconds * tuning.TicksPerSecond
	if p.Banners.putOff(gained); p.Stage.Time >= 0 && !p.Ended() {
		p.Acted, p.Gained = p.Acted+gained, p.Gained+gained
	}
	if p.pace.moved += seconds; p.pace.moved > longCascade && p.Paced() && !p.Settled() && !p.Kit.KnowsHurry && p.Banners.empty() {
		p.Kit.KnowsHurry = true
		p.Banners.Announce("say.hurry")
	}
	return seconds * speed
}
