package render

import (
	"gemfall/internal/board/grid"
)

// PlainSkin draws a figure's layers as they were painted.
type PlainSkin struct{}

func (PlainSkin) Flush(*Stage) {}

func (PlainSkin) Draw(s *Stage, f Figure) {
	beat := s.Beat()
	for _, layer := range f.Layers {
		side := float32(1)
		if f.Block != (grid.Block{}) {
			layer, side = layer.On(f.Block)
		}
		offset, pose := layer.In(f.Pose, beat)
		if layer.Spin != 0 && !s.Calm {
			pose = pose.Turned(layer.Spin * float32(s.IdleTime()/Ticks(s.Motion().Pulse)))
		}
		s.Brush.sized(layer.Sprite, f.At.Add(offset), side, pose)
	}
}
