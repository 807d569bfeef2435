package cli

import (
	"math"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/lab/report"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/looks"
)

// gameLooks has a report draw a piece as the window does, without its glow.
func gameLooks(piece *c.Form, color c.Color, palette *tuning.Palette) (layers []report.Layer) {
	for _, l := range looks.Of(piece, color, palette) {
		if l, side := l.On(piece.Block()); l.Pose.Tint == gfx.White {
			layers = append(layers, report.Layer{Sprite: l.Sprite, X: l.At.X, Y: l.At.Y, Wide: side * l.Pose.Scale.X, High: side * l.Pose.Scale.Y, Degrees: l.Pose.Angle * 180 / math.Pi})
		}
	}
	return layers
}
