// Package inspector is F3: the entities and systems of the rules' world and of the scene.
package inspector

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
	"gemfall/internal/board/grid"
	"gemfall/internal/engine/round"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
	"gemfall/scenes/shell"
	"gemfall/systems"
	"gemfall/systems/render"
)

// Inspector shows a round's two worlds: F3 opens it, F5 freezes and F6 steps.
type Inspector struct {
	// EntityAt, if set, returns one more entity to show of a cell.
	EntityAt func(grid.Cell) donburi.Entity

	kit   *shell.Kit
	round *round.Round
	stage *render.Stage

	open, frozen bool
	steps        int
	// costs is each system's time a tick, as a moving average.
	costs   []time.Duration
	recipes *donburi.Query
}

// New returns one that is closed.
func New(kit *shell.Kit, r *round.Round, stage *render.Stage) *Inspector {
	return &Inspector{kit: kit, round: r, stage: stage, recipes: systems.Query(c.Recipe)}
}

// Open reports whether it shows.
func (in *Inspector) Open() bool { return in.open }

// Used reports whether it has ever been open.
func (in *Inspector) Used() bool { return in.costs != nil }

// Frozen reports whether it has stopped the round.
func (in *Inspector) Frozen() bool { return in.frozen }

// Key handles one of its keys, and reports whether it was one.
func (in *Inspector) Key(key input.Key) bool {
	switch {
	case key == input.F3:
		if in.open, in.frozen = !in.open, false; !in.Used() {
			in.timeSystems()
		}
	case key == input.F5 && in.open:
		in.frozen = !in.frozen
	case key == input.F6 && in.open:
		in.frozen = true
		in.steps++
	default:
		return false
	}
	return true
}

// Allow returns how many of the ticks that the clock owes may run.
func (in *Inspector) Allow(ticks float64) float64 {
	if in.frozen {
		ticks, in.steps = float64(in.steps), 0
	}
	return ticks
}

// timeSystems wraps each system in a stopwatch, so that a round that nobody
// inspects pays nothing.
func (in *Inspector) timeSystems() {
	const smoothing = 30 // ticks
	in.costs = make([]time.Duration, len(in.round.Systems))
	for i, system := range in.round.Systems {
		in.round.Systems[i].Run = func(ctx *systems.Context) {
			start, cost := time.Now(), &in.costs[i]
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

func (in *Inspector) rulesWorld() []entry {
	a := in.kit
	lines := []entry{{a.T("inspector.tick"), fmt.Sprint(in.round.Now())}, {a.T("inspector.seed"), fmt.Sprint(in.round.Seed)}, {name: a.T("inspector.entities")}}
	lines = append(lines, census(in.round.World, func(e *donburi.Entry) string {
		switch {
		case e.HasComponent(c.Gem):
			return in.round.Board.In(c.Gem.Get(e).Layer, c.Gem.Get(e).Cell).Form().Name
		case e.HasComponent(c.Recipe):
			return "recipe"
		}
		return "tuning"
	})...)
	for _, tool := range systems.Tools(in.round.Context) {
		lines = append(lines, entry{"tool " + tool.Piece.Name, fmt.Sprint("×", tool.Left)})
	}
	lines = append(lines, entry{name: a.T("inspector.systems")})
	for i, system := range in.round.Systems {
		lines = append(lines, entry{system.Name, fmt.Sprintf("%.2f", float64(in.costs[i])/float64(time.Microsecond))})
	}
	return lines
}

func (in *Inspector) sceneWorld() []entry {
	const perLine = 3
	world, names := in.stage.Scene()
	lines := append([]entry{{name: in.kit.T("inspector.scene")}}, census(world, (*donburi.Entry).String)...)
	lines = append(lines, entry{name: in.kit.T("inspector.scene_systems")})
	for some := range slices.Chunk(names, perLine) {
		lines = append(lines, entry{strings.Join(some, ", "), " "})
	}
	return lines
}

// pointedAt lists the components of what is under the pointer: each layer's
// piece, and its recipe.
func (in *Inspector) pointedAt() (lines []entry) {
	hover := in.stage.Hover
	if hover.On && in.EntityAt != nil {
		e := in.round.World.Entry(in.EntityAt(hover.Cell))
		archetype, _ := archetypes.Of(e.Archetype().ComponentTypes())
		lines = in.components(archetype.Name, e)
	}
	for layer := range c.TopDown {
		slot := in.round.Board.In(layer, hover.Cell)
		if !hover.On || slot.Gem == nil {
			continue
		}
		lines = append(lines, in.components(slot.Form().Name, slot.Entry)...)
		for e := range in.recipes.Iter(in.round.World) {
			if c.Recipe.Get(e).Piece.Token.Kind == slot.Gem.Token.Kind {
				lines = append(lines, in.components("recipe", e)...)
			}
		}
	}
	if lines == nil {
		return []entry{{name: in.kit.T("inspector.point")}}
	}
	return lines
}

func (in *Inspector) components(name string, e *donburi.Entry) []entry {
	lines := []entry{{in.kit.T("inspector.entity"), fmt.Sprint(name, " ", e.Id())}}
	for _, component := range e.Archetype().Layout().Components() {
		lines = append(lines, entry{name: component.Name()})
		data := c.Value(e, component)
		if data.Kind() != reflect.Struct {
			continue
		}
		for field, v := range data.Fields() {
			text := fmt.Sprint(v)
			if token, isToken := reflect.TypeAssert[c.Token](v); isToken {
				text = in.round.Pieces.Text(token)
			} else if form, isForm := reflect.TypeAssert[*c.Form](v); isForm && form != nil {
				text = form.Name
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

// Panel returns the widget that it draws in, over a whole screen.
func (in *Inspector) Panel() ui.Widget {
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
		if in.frozen {
			state = "inspector.frozen"
		}
		return slices.Concat([]entry{{name: in.kit.T(state)}}, in.pointedAt(), in.sceneWorld())
	}
	panel := ui.NewPicture(0, func(paint *ui.Paint, r gfx.Rect) {
		if in.open {
			column(paint, r.X, r.Y, r.H, in.rulesWorld())
			column(paint, r.X+r.W-width, r.Y, r.H, right())
		}
	})
	panel.ID, panel.Text = "inspector", func() string {
		if !in.open {
			return ""
		}
		return fmt.Sprint(in.rulesWorld(), right())
	}
	return panel
}
