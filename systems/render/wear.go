package render

import (
	"slices"

	"github.com/yohamta/donburi"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/looks"
	"gemfall/internal/view/ui"
	"gemfall/systems"
)

// knock jolts an event's piece, which stays where it is.
func (fx *Effects) knock(e c.Event, swells bool) {
	if !fx.crowded() {
		jolt.SetValue(fx.start(knock, e.Tick, fx.Motion().SquashTime*3/2, placeOf(e), gfx.White), joltData{e.Cell, e.Piece.Layer, swells})
	}
}

// joltSystem shakes the pieces that have been hit, and has those that count or yield throb.
func joltSystem() System {
	jolts, figures, parts := systems.Query(jolt), systems.Query(mirror), map[joltData]float32{}
	return System{"jolt", func(s *Stage) {
		clear(parts)
		for entry := range jolts.Iter(s.scene) {
			parts[jolt.GetValue(entry)] = tween.Get(entry).Part
		}
		if len(parts) == 0 {
			return
		}
		for entry := range figures.Iter(s.scene) {
			gem, p := mirror.Get(entry).Gem, transform.Get(entry)
			if t, ok := parts[joltData{gem.Cell, gem.Layer, false}]; ok {
				s.poser.squash(p, t)
				s.poser.tremble(p, t)
			}
			if t, ok := parts[joltData{gem.Cell, gem.Layer, true}]; ok && !s.Calm {
				p.Pose = p.Pose.Scaled(1 + 0.3*anim.Wobble(t, 2)/sideOf(figure.Get(entry).Piece))
			}
		}
	}}
}

// wear chips a piece that outlives a hit. One that yields also rings.
func (fx *Effects) wear(e c.Event) {
	tint, yields := looks.Color(e.Piece, e.Token.Color, fx.Palette()), e.Type == c.EventYield
	fx.knock(e, yields)
	fx.flash(e, gfx.RGB(tint), 1.3*sideOf(e.Piece))
	if stuff, ok := materials[looks.Look(e.Piece).Breaks]; ok {
		fx.chips(e, stuff, tint, fx.Motion().Shards/2)
	} else {
		fx.Shatter(e, gfx.RGB(tint))
	}
	if yields {
		fx.flare(e, art.ShockRing, glaze(gfx.RGB(tint), 1), fx.Motion().ShakeTime, 0.6, 1+sideOf(e.Piece))
	}
	if e.By == c.ByZap && e.Cell != e.From {
		fx.strike(e)
	}
}

// splash throws drops from a cell that has been painted.
func (fx *Effects) splash(e c.Event) {
	fx.chips(e, materials["drops"], looks.Color(e.Piece, e.Token.Color, fx.Palette()), fx.Motion().Shards/3)
}

// count has a timer throb as it counts a move, and ring as it goes off.
func (fx *Effects) count(e c.Event) {
	timer, color := c.DataOf(e.Piece, c.Countdown), fx.Color(e.Piece, e.Token.Color)
	fx.knock(e, true)
	if looks.Urgent(e.Piece) {
		fx.flare(e, art.ShockRing, glaze(ui.Alarm, 1.2), fx.Motion().ShakeTime*2, 0.8, 2.2)
	}
	if timer.Left() > 0 {
		return
	}
	if timer.Becomes != "" {
		fx.billow(e, color.Mix(gfx.White, 0.55).Fade(0.7), 4, 0.35, 0.9)
	}
	fx.sparks(e, color, fx.Motion().Shards/2, 0.9)
}

// watchedShot is a Destroyer, and the cell that it comes to next.
type watchedShot struct {
	entity donburi.Entity
	next   grid.Cell
	color  c.Color
}

// watchShots bursts each Destroyer that a piece has just stopped. The rules give no event for that.
func (fx *Effects) watchShots(events []c.Event) {
	board := fx.Context.Board
	fx.Stopped = fx.Stopped[:0]
	for _, shot := range fx.shots {
		if fx.Context.World.Valid(shot.entity) || !board.Contains(shot.next) {
			continue
		}
		broke := func(e c.Event) bool { return e.By == c.ByDestroyer && e.Piece != nil && e.Piece.Has(c.StopsShots) }
		if board.Top(board.Index(shot.next)).Has(c.StopsShots) || slices.ContainsFunc(events, broke) {
			e := c.Event{Tick: int(fx.Time), Cell: shot.next}
			fx.Stopped = append(fx.Stopped, shot.next)
			fx.flare(e, art.ShockRing, gfx.White.Light(1), fx.Motion().ShakeTime, 0.6, 1.9)
			fx.sparks(e, fx.shotColor(shot.color), fx.Motion().Shards, 1.3)
		}
	}
	fx.shots = fx.shots[:0]
	for entry := range fx.destroyers.Iter(fx.Context.World) {
		shot := c.Destroyer.Get(entry)
		fx.shots = append(fx.shots, watchedShot{entry.Entity(), shot.Origin.Plus(shot.Direction, shot.Reached+1), shot.Color})
	}
}
