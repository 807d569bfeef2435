//go:build !js

package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"gemfall/internal/board/grid"
	"gemfall/internal/dev/pilot"
	"gemfall/internal/launch"
	"gemfall/internal/view/input"
)

// designer is a pilot in the editor, on a board that is 8×8.
type designer struct{ *pilot.Pilot }

func (d designer) paint(brush, cells string) {
	d.Click("brush." + brush)
	board, _ := d.Describe().Item("board")
	for name := range strings.FieldsSeq(cells) {
		cell, _ := grid.ParseCell(name)
		d.Tap(board.Rect.At((float32(cell.X)+0.5)/8, (float32(cell.Y)+0.5)/8))
	}
}

// await runs frames in real time, which the bots need, until a widget reads something.
func (d designer) await(id, text string) {
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		switch item, _ := d.Describe().Item(id); {
		case strings.Contains(item.Text, text):
			d.Wait(time.Second)
			return
		case time.Now().After(deadline):
			panic(fmt.Sprintf("%s reads %q, and never %q", id, item.Text, text))
		}
		d.Frame()
	}
}

// editor paints one level on a desktop.
func (s *shoot) editor() {
	options := launch.Options{Lang: "en", Edit: true, EditPath: filepath.Join(s.data, "orchard") + "/"}
	d := designer{s.pilot("editor", options)}
	camera := d.Camera(1280, 720)
	d.Click("mirror")
	d.paint("void", "a1 b1 a2 a8")
	d.paint("crate", "b4 c4")
	d.paint("crate2", "d4")
	d.paint("moss", "b6 c6 d6 b7 c7 d7")
	d.Click("add_goal", "clear.crate", "add_goal", "clear.moss", "title")
	d.Type("Mossy gate")
	d.Press(input.Tab)
	d.Type("Break the gate, and the moss is yours.")
	d.Click("ok", "balance.normal")
	d.await("stars", "0, ")
	d.await("meter", "over 400")
	d.Frame(d.Pointer(input.Move, d.Find("board")))
	s.save("editor", d.Still(camera))
}
