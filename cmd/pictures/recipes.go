//go:build !js

package main

import (
	"os"
	"path/filepath"

	"gemfall/internal/dev/recipes"
	"gemfall/internal/launch"
)

// recipes photographs the opening board of each recipe.
func (s *shoot) recipes() error {
	all, err := recipes.All(".")
	if err == nil {
		err = os.MkdirAll(filepath.Join(s.out, "recipes"), 0o755)
	}
	if err != nil {
		return err
	}
	for _, recipe := range all {
		setup := *recipe.Setup
		setup.Seed, setup.HasSeed = 1, true
		p := s.pilot(recipe.File, launch.Options{Lang: "en", Setup: &setup, Custom: true})
		camera := p.Camera(640, 360)
		p.Click("play")
		p.Ready()
		s.save(filepath.Join("recipes", recipe.File), p.Still(camera))
	}
	return s.err
}
