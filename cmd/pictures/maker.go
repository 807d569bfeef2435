//go:build !js

package main

import (
	"path/filepath"
	"time"

	"gemfall/internal/launch"
	"gemfall/internal/view/input"
)

// maker turns a keg into a piece that also shoots, and catches it as it fires.
func (s *shoot) maker() {
	p := s.pilot("maker", launch.Options{Lang: "en", Edit: true, EditPath: filepath.Join(s.data, "maker") + "/"})
	camera := p.Camera(1280, 720)
	p.Click("make_piece", "from.keg")
	p.Press(input.SelectAll)
	p.Type("Signal keg")
	p.Click("remove.blast", "add_component", "add.shoots", "shoots.toward.up", "shoots.toward.down")
	p.Wait(1100 * time.Millisecond)
	s.save("maker", p.Still(camera))
}
