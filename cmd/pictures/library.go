//go:build !js

package main

import (
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/launch"
)

// showroom photographs every piece of the library "modern".
func (s *shoot) showroom() error {
	file, err := gamefile.Open("examples/showroom.toml")
	if err != nil {
		return err
	}
	setup, err := gamefile.Load("", file)
	if err != nil {
		return err
	}
	p := s.pilot("showroom", launch.Options{Setup: setup, Custom: true})
	camera := p.Camera(1280, 720)
	p.Click("play")
	p.Ready()
	s.save("showroom", p.Still(camera))
	return s.err
}
