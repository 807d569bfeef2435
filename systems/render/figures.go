package render

import (
	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/looks"
	"gemfall/systems"
)

func (v *View) figureOf(piece *c.Form, token c.Token) figureData {
	return figureData{token, piece, looks.Of(piece, token.Color, v.Palette())}
}

// ghostOf returns the picture of an event's piece, which has left the board.
func (v *View) ghostOf(e c.Event) figureData {
	shown := v.figureOf(e.Piece, e.Token)
	shown.Layers = looks.WithoutBadges(shown.Layers)
	return shown
}

// middleOf returns the middle of a piece whose first cell is given.
func middleOf(piece *c.Form, first grid.Cell) gfx.Vec {
	if piece == nil || !piece.Large {
		return Middle(first)
	}
	block := piece.Block()
	return Middle(first).Add(gfx.V(float32(block.Columns-1)/2, float32(block.Rows-1)/2))
}

// mirrorSystem keeps a figure in the scene for each piece in the rules' world,
// drawn from the components that the piece has now.
func mirrorSystem() System {
	pieces, figures := systems.Query(c.Gem), systems.Query(mirror)
	mirrored := map[donburi.Entity]bool{}
	var palette tuning.Palette
	return System{"mirror", func(s *Stage) {
		var gone []donburi.Entity
		formOf := func(gem *c.GemData) *c.Form { return s.Context.Board.In(gem.Layer, gem.Cell).Form() }
		repaint := palette != *s.Palette()
		palette = *s.Palette()
		for entry := range figures.Iter(s.scene) {
			if piece := mirror.Get(entry); !s.Context.World.Valid(piece.Entity) {
				gone = append(gone, entry.Entity())
				delete(mirrored, piece.Entity)
			} else if shown, form := figure.Get(entry), formOf(piece.Gem); repaint || shown.Token != piece.Gem.Token || shown.Piece != form {
				*shown = s.figureOf(form, piece.Gem.Token)
			}
		}
		for _, entity := range gone {
			s.scene.Remove(entity)
		}
		for piece := range pieces.Iter(s.Context.World) {
			if !mirrored[piece.Entity()] {
				entry := pieceFigure.Spawn(s.scene)
				mirror.SetValue(entry, mirrorData{piece.Entity(), c.Gem.Get(piece), c.Motion.Get(piece)})
				figure.SetValue(entry, s.figureOf(formOf(c.Gem.Get(piece)), c.Gem.Get(piece).Token))
				mirrored[piece.Entity()] = true
			}
		}
	}}
}

// Figure is a piece as it is to be drawn on this frame.
type Figure struct {
	At     gfx.Vec
	Pose   gfx.Pose
	Token  c.Token
	Layers []looks.Layer
	// Block is the cells that it fills, if there is more than one.
	Block grid.Block
	// Gem and Motion are the piece's own. They are nil once it has been destroyed.
	Gem    *c.GemData
	Motion *c.MotionData
}

func figureIn(entry *donburi.Entry) Figure {
	place, shown := transform.Get(entry), figure.Get(entry)
	f := Figure{At: place.At, Pose: place.Pose, Token: shown.Token, Layers: shown.Layers}
	if shown.Piece.Large {
		f.Block = shown.Piece.Block()
	}
	if entry.HasComponent(mirror) {
		f.Gem, f.Motion = mirror.Get(entry).Gem, mirror.Get(entry).Motion
	}
	return f
}

// Skin draws figures. It may hold them back until Flush.
type Skin interface {
	Draw(*Stage, Figure)
	Flush(*Stage)
}

// The depths at which figures are drawn, the lowest first.
const (
	floorDepth = iota
	restingDepth
	movingDepth
	fixedDepth // pieces fall behind those that are fixed
	coverDepth
	ghostDepth
	depths
)

func (v *View) depthOf(entry *donburi.Entry) int {
	switch piece := figure.Get(entry).Piece; {
	case piece.Layer == c.FloorLayer:
		return floorDepth
	case !entry.HasComponent(mirror):
		return ghostDepth
	case piece.Layer == c.CoverLayer:
		return coverDepth
	case piece.Has(c.Fixed) || v.held(mirror.Get(entry).Gem.Cell):
		return fixedDepth
	case mirror.Get(entry).Gem.Mover != donburi.Null:
		return movingDepth
	}
	return restingDepth
}

// manyFloors is how many cost more to draw again under each fall than to keep a picture of.
const manyFloors = 8

// DrawFloors draws what lies under the pieces, in a skin.
func DrawFloors(skin Skin) System { return drawDepths("floors", skin, floorDepth, restingDepth) }

// DrawFigures draws the pieces, in a skin.
func DrawFigures(skin Skin) System { return drawDepths("figures", skin, restingDepth, depths) }

// drawDepths draws the figures from one depth up to, but not at, another.
func drawDepths(name string, skin Skin, from, to int) System {
	figures := systems.Query(figure)
	var byDepth [depths][]*donburi.Entry
	return System{name, func(s *Stage) {
		for entry := range figures.Iter(s.scene) {
			depth := s.depthOf(entry)
			byDepth[depth] = append(byDepth[depth], entry)
		}
		s.Brush.Paint.Clip(s.Frame().Inset(3), func() {
			for _, entries := range byDepth[from:to] {
				for _, entry := range entries {
					s.Brush.inSight(entry, func() { skin.Draw(s, figureIn(entry)) })
				}
			}
			skin.Flush(s)
		})
		if from == floorDepth && len(byDepth[floorDepth]) >= manyFloors {
			s.Brush.Paint.Underlay(s.Frame())
		}
		for depth := range byDepth {
			byDepth[depth] = byDepth[depth][:0]
		}
	}}
}
