package bot

import c "gemfall/components"

// Pausing returns the same bot, which calls pause before each choice. A program
// with a single thread can give way there.
func (b Bot) Pausing(pause func()) *Bot {
	shortlist := b.shortlist
	b.shortlist = func(p *Player, moves []c.Command) []c.Command {
		pause()
		return shortlist(p, moves)
	}
	return &b
}
