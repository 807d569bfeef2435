package render

import (
	"github.com/yohamta/donburi"

	"gemfall/assets/art"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/looks"
)

// trimmed is sprite, for those that are drawn by the dozen.
func (s *Stage) trimmed(picture art.Sprite, at gfx.Vec, pose gfx.Pose) {
	if place := s.spot(at); place.light > 0 {
		pose.Tint = pose.Tint.Fade(place.light)
		s.paint.Trimmed(picture, place.at, s.CellSize(), pose.Stretched(place.scale.X, place.scale.Y))
	}
}

// plainSkin draws a figure's layers as they were painted.
type plainSkin struct{}

func (plainSkin) flush(*Stage) {}

func (plainSkin) draw(s *Stage, entry *donburi.Entry) {
	place, beat := transform.Get(entry), s.beat()
	for _, layer := range figure.Get(entry).Layers {
		offset, pose := layer.In(place.Pose, beat)
		if layer.Spin != 0 && !s.Calm {
			pose = pose.Turned(layer.Spin * float32(s.IdleTime()/ticks(s.motion().Pulse)))
		}
		s.trimmed(layer.Sprite, place.At.Add(offset), pose)
	}
}

// ballSkin draws gems as balls.
type ballSkin struct{}

func (ballSkin) flush(*Stage) {}

func (ballSkin) draw(s *Stage, entry *donburi.Entry) {
	place, color := transform.Get(entry), figure.Get(entry).Token.Color
	s.sprite(looks.Ball(color, s.palette()), place.At, place.Pose)
}
