package play

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
	"gemfall/systems"
)

// inspector shows the rules' world and the scene: F3 opens it, F5 freezes and F6 steps.
type inspector struct {
	open, frozen bool
	steps        int
	// costs is each system's time a tick, as a moving average.
	costs          []time.Duration
	plots, recipes *donburi.Query
}

// allow returns how many of the ticks that the clock owes may run.
func (in *inspector) allow(ticks float64) float64 {
	if in.frozen {
		ticks, in.steps = float64(in.steps), 0
	}
	return ticks
}

// Inspecting reports whether the inspector is open.
func (p *Play) Inspecting() bool { return p.inspector.open }

// Inspect handles a key of the inspector, and reports whether it was one.
func (p *Play) Inspect(key input.Key) bool {
	switch in := &p.inspector; {
	case key == input.F3:
		in.open, in.frozen = !in.open, false
		if in.costs == nil {
			in.plots, in.recipes = systems.Query(c.Plot), systems.Query(c.Recipe)
			p.timeSystems()
			// Where a hint costs the record, so does a look at what is hidden.
			if p.View.Game.Handlers[c.VerbHint] != nil {
				p.Send(c.Command{Verb: c.VerbHint})
			}
		}
	case key == input.F5 && in.open:
		in.frozen = !in.frozen
	case key == input.F6 && in.open:
		in.frozen = true
		in.steps++
	default:
		return false
	}
	if p.inspector.frozen && !p.WasFrozen && !p.Watched {
		p.WasFrozen = true
		p.Kit.Notify("notice.frozen")
	}
	return true
}

// timeSystems wraps each system in a stopwatch, so that a round that nobody
// inspects pays nothing.
func (p *Play) timeSystems() {
	const smoothing = 30 // ticks
	p.inspector.costs = make([]time.Duration, len(p.Systems))
	for i, system := range p.Systems {
		p.Systems[i].Run = func(ctx *systems.Context) {
			start, cost := time.Now(), &p.inspector.costs[i]
			system.Run(ctx)
			*cost += (time.Since(start) - *cost) / smoothing
		}
	}
}

// entry is a line of the inspector; one with no value is a heading.
type entry struct{ name, value string }

// census counts a world's entities by archetype. Name may name one that has no name.
func census(w donburi.World, name func(*donburi.Entry) string) (lines []entry) {
	counts := map[string]int{}
	for _, stored := range w.Archetypes() {
		known, ok := archetypes.Of(stored.Layout().Components())
		for _, entity := range stored.Entities() {
			if !ok {
				known.Name = name(w.Entry(entity))
			}
			counts[known.Name]++
		}
	}
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		lines = append(lines, entry{name, fmt.Sprint(counts[name])})
	}
	return lines
}

func (p *Play) rulesWorld() []entry {
	a := p.Kit
	lines := []entry{{a.T("inspector.tick"), fmt.Sprint(p.Now())}, {a.T("inspector.seed"), fmt.Sprint(p.Seed)}, {name: a.T("inspector.entities")}}
	lines = append(lines, census(p.World, func(e *donburi.Entry) string {
		switch {
		case e.HasComponent(c.Gem):
			return p.Pieces.Of(c.Gem.Get(e).Token).Name
		case e.HasComponent(c.Recipe):
			return "recipe"
		}
		return "tuning"
	})...)
	lines = append(lines, entry{name: a.T("inspector.systems")})
	for i, system := range p.Systems {
		lines = append(lines, entry{system.Name, fmt.Sprintf("%.2f", float64(p.inspector.costs[i])/float64(time.Microsecond))})
	}
	return lines
}

func (p *Play) sceneWorld() []entry {
	const perLine = 3
	world, names := p.Stage.Scene()
	lines := append([]entry{{name: p.Kit.T("inspector.scene")}}, census(world, (*donburi.Entry).String)...)
	lines = append(lines, entry{name: p.Kit.T("inspector.scene_systems")})
	for some := range slices.Chunk(names, perLine) {
		lines = append(lines, entry{strings.Join(some, ", "), " "})
	}
	return lines
}

// pointedAt lists the components of what is under the pointer: the piece, its
// recipe and its floor.
func (p *Play) pointedAt() (lines []entry) {
	hover := p.Stage.Hover
	for e := range p.inspector.plots.Iter(p.World) {
		if hover.On && c.Plot.Get(e).Cell == hover.Cell {
			lines = append(lines, p.components("plot", e)...)
		}
	}
	for _, slot := range []c.Slot{*p.Board.At(hover.Cell), p.Board.Floors[p.Board.Index(hover.Cell)]} {
		if !hover.On || slot.Gem == nil {
			continue
		}
		lines = append(lines, p.components(p.Pieces.Of(slot.Gem.Token).Name, p.World.Entry(slot.Entity))...)
		for e := range p.inspector.recipes.Iter(p.World) {
			if c.Recipe.Get(e).Token.Kind == slot.Gem.Token.Kind {
				lines = append(lines, p.components("recipe", e)...)
			}
		}
	}
	if lines == nil {
		return []entry{{name: p.Kit.T("inspector.point")}}
	}
	return lines
}

func (p *Play) components(name string, e *donburi.Entry) []entry {
	lines := []entry{{p.Kit.T("inspector.entity"), fmt.Sprint(name, " ", e.Id())}}
	for _, component := range e.Archetype().Layout().Components() {
		lines = append(lines, entry{name: component.Name()})
		data := archetypes.Value(e, component)
		if data.Kind() != reflect.Struct {
			continue
		}
		for field, v := range data.Fields() {
			text := fmt.Sprint(v)
			if token, isToken := reflect.TypeAssert[c.Token](v); isToken {
				text = p.Pieces.Text(token)
			} else if v.Kind() == reflect.Pointer && !v.IsNil() {
				text = fmt.Sprint(v.Elem())
			}
			if text != "" && text != "<nil>" {
				lines = append(lines, entry{field.Name, text})
			}
		}
	}
	return lines
}

func (p *Play) inspectorPanel() ui.Widget {
	const width = 350
	column := func(paint *ui.Paint, x, y, room float32, lines []entry) {
		lineHeight := min(27, (room-24)/float32(len(lines)))
		paint.Fill(gfx.Rect{X: x, Y: y, W: width, H: float32(len(lines))*lineHeight + 24}, 14, gfx.Black.Fade(0.95))
		style := ui.Body.Sized(lineHeight * 0.78)
		for i, line := range lines {
			r, color := gfx.Rect{X: x + 16, Y: y + 12 + float32(i)*lineHeight, W: width - 32, H: lineHeight}, ui.Muted
			if line.value == "" {
				color = ui.Gold
			}
			paint.Line(line.name, r, style.Aligned(gfx.Left).In(color))
			r.X, r.W = r.X+90, r.W-90
			paint.Line(line.value, r, style.Aligned(gfx.Right))
		}
	}
	right := func() []entry {
		state := "inspector.running"
		if p.inspector.frozen {
			state = "inspector.frozen"
		}
		return slices.Concat([]entry{{name: p.Kit.T(state)}}, p.pointedAt(), p.sceneWorld())
	}
	panel := ui.NewPicture(0, func(paint *ui.Paint, r gfx.Rect) {
		if p.inspector.open {
			column(paint, r.X, r.Y, r.H, p.rulesWorld())
			column(paint, r.X+r.W-width, r.Y, r.H, right())
		}
	})
	panel.ID, panel.Text = "inspector", func() string {
		if !p.inspector.open {
			return ""
		}
		return fmt.Sprint(p.rulesWorld(), right())
	}
	return panel
}
