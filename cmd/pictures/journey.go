//go:build !js

package main

import (
	"time"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/engine/pack"
	"gemfall/internal/launch"
)

// journey photographs a prism at work, and the map after a few wins.
func (s *shoot) journey() {
	const northernLights, wins = 38, 4
	p := s.pilot("level", launch.Options{Setup: pack.Journey().Levels[northernLights].Setup, Custom: true})
	camera := p.Camera(1920, 1080)
	p.Click("play")
	p.Ready()
	p.Still(camera)
	p.Do(c.Command{Verb: c.VerbSwap, Cell: grid.Cell{X: 3, Y: 2}, To: grid.Cell{X: 2, Y: 2}})
	p.Wait(300 * time.Millisecond)
	s.save("journey", camera())

	p = s.pilot("map", launch.Options{})
	camera = p.Camera(1280, 720)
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
