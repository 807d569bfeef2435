//go:build !js

package main

import (
	"strings"
	"time"

	c "gemfall/components"
	"gemfall/internal/engine/pack"
	"gemfall/internal/launch"
)

// digging photographs a level at the moment when its key opens the sea bed.
func (s *shoot) digging() {
	const sunkenTreasure, padlock = 29, "#l"
	p := s.pilot("level", launch.Options{Setup: pack.Journey().Levels[sunkenTreasure].Setup, Custom: true, Seed: new(int64(2))})
	camera := p.Camera(1920, 1080)
	p.Click("play")
	p.Ready()
	p.Still(camera)
	for state := p.Describe(); state.Screen == "play" && strings.Contains(strings.Join(state.Board, " "), padlock); state = p.Describe() {
		if state.Ready {
			p.Do(state.Best)
		}
		p.Frame()
	}
	s.save("journey", camera())
}

// journey photographs the map after a few wins.
func (s *shoot) journey() {
	const wins = 4
	p := s.pilot("map", launch.Options{})
	camera := p.Camera(1280, 720)
	p.Choose("journey")
	p.Click("play")
	for won := 0; won < wins; {
		if p.Play(100, 0).Outcome == c.Won {
			won++
		}
		p.Click("ok")
	}
	p.Wait(3 * time.Second)
	s.save("map", p.Still(camera))
}

func (s *shoot) picnic() error {
	levels, err := pack.Open("examples/picnic")
	if err != nil {
		return err
	}
	p := s.pilot("picnic", launch.Options{Setup: levels.Levels[len(levels.Levels)-1].Setup, Custom: true})
	camera := p.Camera(1280, 720)
	p.Click("play")
	p.Ready()
	s.save("picnic", p.Still(camera))
	return s.err
}
