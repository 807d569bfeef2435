//go:build !js

package main

import (
	"path/filepath"
	"strings"

	"gemfall/internal/board/grid"
	"gemfall/internal/launch"
	"gemfall/internal/view/input"
)

// drag takes a brush through some cells.
func (d designer) drag(brush, cells string) {
	d.Click("brush." + brush)
	board, _ := d.Describe().Item("board")
	e := d.Pointer(input.Down, board.Rect.Centre())
	for name := range strings.FieldsSeq(cells) {
		cell, _ := grid.ParseCell(name)
		e.At = board.Rect.At((float32(cell.X)+0.5)/8, (float32(cell.Y)+0.5)/8)
		d.Frame(e)
		e.Kind = input.Move
	}
	d.Frame(d.Pointer(input.Up, e.At))
}

// brushes shows the editor's brushes for the flow, and its account of a level.
func (s *shoot) brushes() {
	d := designer{s.pilot("brushes", launch.Options{Lang: "en", Edit: true, EditPath: filepath.Join(s.data, "mill") + "/"})}
	camera := d.Camera(1280, 720)
	d.Click("rules", "library.modern", "back", "title")
	d.Type("The mill")
	d.Click("ok")
	d.paint("void", "a1 h1")
	d.drag("moss", "b6 g6")
	d.paint("moss", "a8 d7 e7")
	d.paint("chain", "b7 a7")
	d.paint("bricks", "b4 g4")
	d.drag("flow", "f8 h8")
	d.drag("portal", "c8 a2")
	d.drag("belt", "d3 e3 e4 d4")
	d.Click("add_goal", "clear.moss", "remove.collect.red", "balance.normal")
	d.await("stars", "0, ")
	d.Click("why")
	d.await("why.facts", "Random play")
	s.save("editor-why", d.Still(camera))
}
