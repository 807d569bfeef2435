//go:build !js

package main

import (
	"image"
	"image/gif"
	"os"
	"slices"
	"strings"
	"time"

	"gemfall/assets/sound"
	"gemfall/internal/dev/pilot"
	"gemfall/internal/launch"
)

// lively plays Classic until its board has a Bomb and two Lines on it.
func (s *shoot) lively(name string, width, height int) (*pilot.Pilot, func() *image.RGBA) {
	p := s.pilot(name, launch.Options{})
	camera := p.Camera(width, height)
	for {
		if p.Describe().Screen == "over" {
			p.Click("ok")
		}
		if p.Describe().Screen == "title" {
			p.Click("play")
		}
		state := p.Play(1, 200*time.Millisecond)
		board := strings.Join(state.Board, "")
		if state.Tick > 900 && state.Tick < 2400 && strings.Contains(board, "*") && strings.Count(board, "-") > 1 {
			p.Still(camera)
			return p, camera
		}
	}
}

func (s *shoot) classic() {
	p, camera := s.lively("still", 1920, 1080)
	p.Heard = nil
	for !slices.Contains(p.Heard, sound.Clip{Effect: sound.Zap}) && p.Describe().Screen == "play" {
		if state := p.Describe(); state.Ready {
			p.Do(state.Best)
		}
		p.Frame()
	}
	p.Wait(100 * time.Millisecond)
	s.save("classic", camera())

	const frameTime, length = 50 * time.Millisecond, 5 * time.Second
	p, camera = s.lively("film", 800, 450)
	var frames []*image.RGBA
	p.FrameTime, p.OnFrame = frameTime, func() { frames = append(frames, camera()) }
	for len(frames) < int(length/frameTime) {
		p.Play(1, 100*time.Millisecond)
	}
	s.write("classic.gif", func(f *os.File) error { return gif.EncodeAll(f, animate(frames, frameTime)) })
}
