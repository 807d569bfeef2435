package scenes

import (
	"slices"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/race"
	"gemfall/internal/platform/store"
	"gemfall/internal/view/play"
)

// challenge is a deal that others play too: a day's, or a friend's.
type challenge struct {
	setup *gamefile.Setup
	seed  int64
	// slot keeps its round apart from the standard game's.
	slot  string
	day   store.Day
	rival *race.Race
}

// racedGame returns the game that challenges are rounds of.
func (a *App) racedGame() *offeredGame {
	return a.offered[slices.IndexFunc(a.offered, func(s *offeredGame) bool { return s.view.Raced })]
}

// take makes a challenge what Play deals or resumes.
func (a *App) take(c *challenge) {
	s := a.racedGame()
	a.offer(s, nil)
	s.seed, s.challenge = nil, c
}

// dropChallenge leaves a game's challenge. Its round waits in the store.
func (a *App) dropChallenge(s *offeredGame) {
	if s.challenge != nil {
		a.save(s)
		s.challenge, s.play = nil, nil
	}
}

// playChallenge resumes a challenge's round, or deals it.
func (a *App) playChallenge(c *challenge) {
	a.leaveGiven(func() {
		a.take(c)
		a.enter()
	})
}

// describe returns the Main Menu's word on what Play will deal.
func (c *challenge) describe(a *App) string {
	if c.rival != nil {
		return a.t("race.with", play.RivalName(a.kit, c.rival))
	}
	return a.t("daily")
}

// afterRound shows what follows a round's end screen.
func (a *App) afterRound(p *session) {
	a.show(a.title())
	if p.saved.Day != "" {
		a.push(a.daily())
	} else if p.Rival != nil {
		a.push(a.raceCard(p.Rival, p))
	}
}
