// Package speaker plays effects and music on the machine's device, or not at
// all if it has none. Ebitengine's own audio would stop the game instead.
//
// All the work is on a goroutine with its own timer, so no frame waits for it,
// and it needs no frames.
package speaker

import (
	"sync"
	"time"

	"gemfall/assets/sound"
	"gemfall/internal/music"
)

// effect is a clip to be heard now.
type effect struct {
	clip        sound.Clip
	volume, pan float64
}

// Speaker is the game's sound. None of its methods waits.
type Speaker struct {
	effects chan effect
	changed chan struct{}

	minimised func() bool
	lookedAt  time.Time

	mutex sync.Mutex
	want  wish
}

// wish is what should be heard, besides the effects.
type wish struct {
	music.Cue
	hidden bool
}

// Open returns a speaker. It touches no device until it is given an effect or a
// cue other than the zero one, and is silent while the window is minimised.
func Open(minimised func() bool) *Speaker {
	s := &Speaker{effects: make(chan effect, maxEffects), changed: make(chan struct{}, 1), minimised: minimised}
	watchPage(func(hidden bool) { s.change(func(w *wish) { w.hidden = hidden }) })
	go s.serve()
	return s
}

// Play starts a clip. Volume is from 0 to 1, and pan from -1, the left, to 1.
func (s *Speaker) Play(clip sound.Clip, volume, pan float64) {
	select {
	case s.effects <- effect{clip, volume, pan}:
	default:
	}
}

// Cue says what music to play from now on. Call it on each step.
func (s *Speaker) Cue(cue music.Cue) {
	const lookEvery = 200 * time.Millisecond // the window system has to be asked
	if s.minimised != nil && cue != (music.Cue{}) && time.Since(s.lookedAt) > lookEvery {
		s.lookedAt = time.Now()
		hidden := s.minimised()
		s.change(func(w *wish) { w.hidden = hidden })
	}
	s.change(func(w *wish) { w.Cue = cue })
}

func (s *Speaker) change(edit func(*wish)) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	was := s.want
	if edit(&s.want); s.want != was {
		select {
		case s.changed <- struct{}{}:
		default:
		}
	}
}

func (s *Speaker) wanted() wish {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.want
}

func (s *Speaker) serve() {
	var next effect // with no volume, there is none
	for next.volume == 0 && s.wanted().Cue == (music.Cue{}) {
		select {
		case next = <-s.effects:
		case <-s.changed:
		}
	}
	out := openDevice()
	if out == nil {
		return
	}
	for len(s.effects) > 0 { // all but the last are stale by now
		next = <-s.effects
	}
	c, timer := newConductor(out), time.NewTimer(0)
	for {
		c.follow(s.wanted())
		if next.volume > 0 {
			c.sound(next)
			timer.Reset(soon) // the frame's other effects come before any work
		} else if wait, more := c.work(); more {
			timer.Reset(wait)
		}
		next = effect{}
		select {
		case next = <-s.effects:
		case <-s.changed:
		case <-timer.C:
		}
	}
}
