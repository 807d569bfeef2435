//go:build !js

package main

import (
	"image"
	"image/gif"
	"os"
	"time"

	"gemfall/internal/game"
	"gemfall/internal/gamefile"
	"gemfall/internal/launch"
	"gemfall/internal/pilot"
)

// The scene for the README: a round whose next few moves set off bonuses.
const (
	showSeed  = 11
	showAfter = 14 // moves
	showDelay = 330 * time.Millisecond
)

func (s *shoot) warmUp(name string, width, height int) (*pilot.Pilot, func() *image.RGBA) {
	p := s.pilot(name, launch.Options{Setup: gamefile.Defaults(game.Classic), Seed: new(int64(showSeed))})
	camera := p.Camera(width, height)
	p.Click("play")
	p.Play(showAfter, 400*time.Millisecond)
	p.Still(camera)
	return p, camera
}

func (s *shoot) classic() {
	p, camera := s.warmUp("still", 1920, 1080)
	p.Do(p.Ready().Best)
	p.Wait(showDelay)
	s.save("classic", camera())

	const frameTime, seconds = 50 * time.Millisecond, 5
	p, camera = s.warmUp("film", 800, 450)
	var frames []*image.RGBA
	p.FrameTime, p.OnFrame = frameTime, func() { frames = append(frames, camera()) }
	for len(frames) < int(seconds*time.Second/frameTime) {
		p.Play(1, 100*time.Millisecond)
	}
	s.write("classic.gif", func(f *os.File) error { return gif.EncodeAll(f, animate(frames, frameTime)) })
}
