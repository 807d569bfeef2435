package rounds

import (
	"gemfall/components/tuning"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
	"gemfall/scenes/nav"
	"gemfall/scenes/play"
)

// The play screen's own timing, in ticks.
const (
	autosaveEvery = 5 * tuning.TicksPerSecond
	// pauseAfter keeps a forgotten window from running a round past its limit.
	pauseAfter = 10 * 60 * tuning.TicksPerSecond
)

// staging is what the screens of a round have in common.
type staging struct {
	nav.Base
	director *Director
	round    *play.Play
}

func (s *staging) Shown() *play.Play          { return s.round }
func (s *staging) OwnLooks() *tuning.Set      { return s.round.Tuning }
func (s *staging) OwnMusic()                  {}
func (s *staging) NoticeRoom() gfx.Rect       { return s.round.Banners.Room() }
func (s *staging) NoticesTake(height float32) { s.round.Banners.Reserved = height }

// Claims lists the keys that it takes from a browser.
func (s *staging) Claims() []input.Key {
	if s.round.Inspector.Open() {
		return []input.Key{input.F5}
	}
	return nil
}

// Screen is a round that is being played.
type Screen struct {
	staging
	// followAt is when to look at the store next, by the app's clock.
	followAt float64
	// unasked is the menu of a pause that the player did not ask for.
	unasked nav.Screen
}

func newScreen(a *Director, p *play.Play) *Screen {
	return &Screen{staging: staging{nav.Base{Name: "play", Focus: "board", Live: true}, a, p}}
}

// Build lays the game's panels out round the board.
func (s *Screen) Build() ui.Widget {
	p, leave := s.round, "pause"
	if !p.Origin.Stored() {
		leave = "back"
	}
	h := p.View.Hud(p)
	h.Actions = append(h.Actions, p.Hints.Button(), s.director.Button(leave, s.leave))
	if h.Focus != "" {
		s.Focus = h.Focus
	}
	if p.Finale.Showing() {
		s.Focus = "skip"
		return p.Finale.Over(p.Layout(h))
	}
	return p.Layout(h)
}

func (s *Screen) leave() {
	if s.round.Origin.Stored() {
		s.director.Pause()
	} else {
		s.director.Nav.Pop()
	}
}

// Key handles the round's shortcuts.
func (s *Screen) Key(key input.Key) bool { return s.round.Key(key) }

// Pressed hurries a cascade, as a press beside the board can be no move.
func (s *Screen) Pressed() { s.round.Hurry() }

// Escape skips the fireworks, puts a tool down, or pauses.
func (s *Screen) Escape() {
	if !s.round.Finale.Skip() && !s.round.Tools.PutDown() {
		s.leave()
	}
}

// Depth is how many presses of a browser's Back it takes: to its menu, and out.
func (s *Screen) Depth(onTop bool) int {
	if onTop {
		return 2
	}
	return 0
}

// Away pauses a timed round.
func (s *Screen) Away() {
	if s.round.Timed() && s.round.Origin.Stored() {
		s.director.Pause()
		s.unasked = s.director.Nav.Top()
	}
}

// Update plays on, and keeps the round stored.
func (s *Screen) Update(seconds float64) {
	a, p, wasOver := s.director, s.round, s.round.Ended()
	if !wasOver && p.Origin.Stored() && a.Seconds >= s.followAt {
		if s.followAt = a.Seconds + FollowEvery; !s.follow() {
			return
		}
	}
	if p.Update(seconds); p.Ended() {
		s.wrapUp(wasOver)
		return
	}
	if !p.Origin.Stored() {
		return
	}
	if moved, ticks := p.Unsaved(); moved && ticks > autosaveEvery && p.Resting() {
		a.Shelf.Write(p.Session)
	}
	if p.Idle() > pauseAfter {
		p.Acted = p.Stage.Time
		a.Pause()
	}
}

// wrapUp stores a round as it ends, before any question is asked, and shows the
// result once the last effects are over.
func (s *Screen) wrapUp(stored bool) {
	a, p := s.director, s.round
	if !stored && p.Origin.Stored() {
		a.Shelf.Finish(p.Session)
	}
	if !stored && p.Finale.Showing() {
		a.Nav.Relayout()
	}
	if !p.Finale.Showing() && p.Stage.Time > float64(p.Now()+p.Tuning.Motion.End.Ticks()) {
		p.PutAway()
		a.Conclude(p)
	}
}
