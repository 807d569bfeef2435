package render

import (
	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/view/looks"
	"gemfall/systems"
)

func (s *Stage) figureOf(token c.Token) figureData {
	piece := s.ctx.Pieces.Of(token)
	return figureData{token, piece, looks.Of(piece, token.Color, s.palette())}
}

// mirrorSystem keeps a figure in the scene for each piece in the rules' world.
func mirrorSystem() system {
	pieces, figures := systems.Query(c.Gem), systems.Query(mirror)
	mirrored := map[donburi.Entity]bool{}
	var palette tuning.Palette
	return system{"mirror", func(s *Stage) {
		var gone []donburi.Entity
		repaint := palette != *s.palette()
		palette = *s.palette()
		for entry := range figures.Iter(s.scene) {
			if piece := mirror.Get(entry); !s.ctx.World.Valid(piece.Entity) {
				gone = append(gone, entry.Entity())
				delete(mirrored, piece.Entity)
			} else if repaint || figure.Get(entry).Token != piece.Gem.Token {
				figure.SetValue(entry, s.figureOf(piece.Gem.Token))
			}
		}
		for _, entity := range gone {
			s.scene.Remove(entity)
		}
		for piece := range pieces.Iter(s.ctx.World) {
			if !mirrored[piece.Entity()] {
				entry := pieceFigure.Spawn(s.scene)
				mirror.SetValue(entry, mirrorData{piece.Entity(), c.Gem.Get(piece), c.Motion.Get(piece)})
				figure.SetValue(entry, s.figureOf(c.Gem.Get(piece).Token))
				mirrored[piece.Entity()] = true
			}
		}
	}}
}

// skin draws figures. It may hold them back until flush.
type skin interface {
	draw(*Stage, *donburi.Entry)
	flush(*Stage)
}

// The depths at which figures are drawn, the lowest first.
const (
	floorDepth = iota
	restingDepth
	movingDepth
	fixedDepth // pieces fall behind those that are fixed
	ghostDepth
	depths
)

func depthOf(entry *donburi.Entry) int {
	switch piece := figure.Get(entry).Piece; {
	case piece.Has(c.Floor):
		return floorDepth
	case !entry.HasComponent(mirror):
		return ghostDepth
	case piece.Has(c.Fixed):
		return fixedDepth
	case mirror.Get(entry).Gem.Mover != donburi.Null:
		return movingDepth
	}
	return restingDepth
}

func drawFloors() system { return drawDepths("floors", plainSkin{}, floorDepth, restingDepth) }

func drawFigures(skin skin) system { return drawDepths("figures", skin, restingDepth, depths) }

// drawDepths draws the figures from one depth up to, but not at, another.
func drawDepths(name string, skin skin, from, to int) system {
	figures := systems.Query(figure)
	var byDepth [depths][]*donburi.Entry
	return system{name, func(s *Stage) {
		for entry := range figures.Iter(s.scene) {
			depth := depthOf(entry)
			byDepth[depth] = append(byDepth[depth], entry)
		}
		s.paint.Clip(s.Frame().Inset(3), func() {
			for _, entries := range byDepth[from:to] {
				for _, entry := range entries {
					s.underVoids(entry, func() { skin.draw(s, entry) })
				}
			}
			skin.flush(s)
		})
		for depth := range byDepth {
			byDepth[depth] = byDepth[depth][:0]
		}
	}}
}
