package scenes

import (
	"fmt"
	"reflect"
	"time"

	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
	"gemfall/systems"
)

// inspector shows a running world: F3 opens it, F5 freezes and F6 steps.
type inspector struct {
	open, frozen bool
	steps        int
	// meddled says that the round has been frozen, and so sets no record.
	meddled bool
	// costs is each system's time a tick, as a moving average.
	costs []time.Duration
	plots *donburi.Query
}

// allow returns how many of the ticks that the clock owes may run.
func (in *inspector) allow(ticks float64) float64 {
	if in.frozen {
		ticks, in.steps = float64(in.steps), 0
	}
	return ticks
}

func (p *play) inspect(key input.Key) bool {
	switch in := &p.inspector; {
	case key == input.F3:
		in.open, in.frozen = !in.open, false
		if in.costs == nil {
			in.plots = systems.Query(c.Plot)
			p.timeSystems()
			// Where a hint costs the record, so does a look at what is hidden.
			if p.view.game.Handlers[c.VerbHint] != nil {
				p.send(c.Command{Verb: c.VerbHint})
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
	if in := &p.inspector; in.frozen && !in.meddled && !p.watched {
		in.meddled = true
		p.app.notify("notice.frozen")
	}
	return true
}

// timeSystems wraps each system in a stopwatch, so that a round that nobody
// inspects pays nothing.
func (p *play) timeSystems() {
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

func (p *play) census() []entry {
	a := p.app
	lines := []entry{{a.t("inspector.tick"), fmt.Sprint(p.Now())}, {a.t("inspector.seed"), fmt.Sprint(p.Seed)}, {name: a.t("inspector.entities")}}
	for _, stored := range p.World.Archetypes() {
		name, spare := "tuning", 0
		if known, ok := archetypes.Of(stored.Layout().Components()); ok {
			name = known.Name
		}
		for _, entity := range stored.Entities() {
			if e := p.World.Entry(entity); e.HasComponent(c.Gem) && c.Gem.Get(e).Token.Kind == c.Empty {
				spare++
			}
		}
		if lines = append(lines, entry{name, fmt.Sprint(stored.Count() - spare)}); spare > 0 {
			lines = append(lines, entry{a.t("inspector.spare", name), fmt.Sprint(spare)})
		}
	}
	lines = append(lines, entry{name: a.t("inspector.systems")})
	for i, system := range p.Systems {
		lines = append(lines, entry{system.Name, fmt.Sprintf("%.2f", float64(p.inspector.costs[i])/float64(time.Microsecond))})
	}
	return lines
}

// pointedAt lists the components of the entity under the pointer.
func (p *play) pointedAt() (lines []entry) {
	var found *donburi.Entry
	if hover := p.stage.Hover; hover.On {
		if slot := p.Board.At(hover.Cell); slot.Gem != nil {
			found = p.World.Entry(slot.Entity)
		}
		p.inspector.plots.Each(p.World, func(plot *donburi.Entry) {
			if c.Plot.Get(plot).Cell == hover.Cell {
				found = plot
			}
		})
	}
	if found == nil {
		return []entry{{name: p.app.t("inspector.point")}}
	}
	lines = append(lines, entry{p.app.t("inspector.entity"), fmt.Sprint(found.Id())})
	for _, component := range found.Archetype().Layout().Components() {
		lines = append(lines, entry{name: component.Name()})
		if value := reflect.NewAt(component.Typ(), found.Component(component)).Elem(); value.Kind() == reflect.Struct {
			for field, v := range value.Fields() {
				lines = append(lines, entry{field.Name, fmt.Sprint(v)})
			}
		}
	}
	return lines
}

func (p *play) inspectorPanel() ui.Widget {
	const width, lineHeight = 330, 27
	column := func(paint *ui.Paint, x, y float32, lines []entry) {
		paint.Fill(gfx.Rect{X: x, Y: y, W: width, H: float32(len(lines))*lineHeight + 24}, 14, gfx.Black.Fade(0.95))
		style := ui.Body.Sized(21)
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
		return append([]entry{{name: p.app.t(state)}}, p.pointedAt()...)
	}
	panel := ui.NewPicture(0, func(paint *ui.Paint, r gfx.Rect) {
		if p.inspector.open {
			column(paint, r.X, r.Y, p.census())
			column(paint, r.X+r.W-width, r.Y, right())
		}
	})
	panel.ID, panel.Text = "inspector", func() string {
		if !p.inspector.open {
			return ""
		}
		return fmt.Sprint(p.census(), right())
	}
	return panel
}
