package play

import (
	"math"
	"slices"
	"strings"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/lang"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/looks"
	"gemfall/internal/view/ui"
	"gemfall/scenes/journey/trail"
	"gemfall/scenes/shell"
	"gemfall/systems"
)

// A piece flies to its goal for flightTicks, and the goal then swells for bumpTicks.
const flightTicks, bumpTicks = 34, 10

// Goals shows what a level asks for, and the pieces that fly to it.
type Goals struct {
	play    *Play
	flights []flight
	// wanted is what each goal needed before the events that have been seen.
	wanted []c.GoalData
}

// flight is a piece on its way to the goal that it counts for.
type flight struct {
	goal  int
	piece *c.Form
	color c.Color
	from  grid.Cell
	start float64
}

// observe sends a piece to each goal that its event counts for.
func (g *Goals) observe(e c.Event) {
	const mostFlights = 60
	for n := range g.wanted {
		goal := &g.wanted[n]
		nearer := (goal.Clear && e.Type == c.EventDestroy || goal.Fill && e.Type == c.EventPaint) && e.Token.Kind == goal.Piece.Token.Kind
		if !nearer && (goal.Left == 0 || !systems.Counts(goal, &e)) {
			continue
		}
		goal.Left = max(goal.Left-1, 0)
		if start := float64(e.Tick); len(g.flights) < mostFlights && !g.play.Stage.Calm {
			if last := len(g.flights) - 1; last >= 0 { // they go in a string
				start = min(max(start, g.flights[last].start+1.5), start+20)
			}
			g.flights = append(g.flights, flight{n, e.Piece, e.Token.Color, e.Cell, start})
		}
	}
}

// Row shows each goal's piece over what is still wanted of it, under a
// caption. It is nil if the level has none.
func (g *Goals) Row(caption string, height float32) ui.Widget {
	p := g.play
	const perRow = 3
	a, count := p.Kit, len(systems.Goals(p.Context))
	if count == 0 {
		return nil
	}
	columns := count // few goals stand in one row, and more in a square
	if count > perRow+1 || count > perRow && !a.Upright() && !a.Lying() {
		columns = int(math.Ceil(math.Sqrt(float64(count))))
	}
	rows := (count + columns - 1) / columns
	picture := ui.NewPicture(height*min(float32(rows), 1.75), func(paint *ui.Paint, r gfx.Rect) {
		w, h := r.W/float32(columns), r.H/float32(rows)
		for n, goal := range systems.Goals(p.Context) {
			inRow := min(columns, count-n/columns*columns)
			g.drawGoal(paint, n, goal, gfx.Rect{X: r.X + w*(float32(n%columns)+float32(columns-inRow)/2), Y: r.Y + h*float32(n/columns), W: w, H: h})
		}
	})
	picture.ID, picture.Text = "goals", func() string {
		var words []string
		for _, goal := range systems.Goals(p.Context) {
			words = append(words, goal.Name+" "+lang.Number(goal.Left))
		}
		return strings.Join(words, ", ")
	}
	picture.Name = func() string { return p.Words().Goals() }
	return ui.NewColumn(a.Fit(8, 2), ui.NewLabel(a.T("stat."+caption), ui.Quiet.Sized(a.Fit(30, 24))), picture)
}

// drawGoal draws the nth goal, which counts down as the pieces that fly to it arrive.
func (g *Goals) drawGoal(paint *ui.Paint, n int, goal c.GoalData, r gfx.Rect) {
	size, at, under := min(r.W*0.92, r.H*0.62), r.At(0.5, 0.32), gfx.Around(r.At(0.5, 0.83), r.W, r.H*0.34)
	flying, bump := g.drawFlights(paint, n, at, size)
	g.play.drawSample(paint, goal.Piece, goal.Color, at, size, gfx.Plain.Scaled(1+0.3*bump))
	if left := goal.Left + flying; left > 0 {
		paint.Line(lang.Number(left), under, shell.CoolNumber.Sized(under.H*0.9))
	} else {
		tick, _ := art.Named("tick")
		paint.Sprite(tick, under.Centre(), under.H*1.2, gfx.Plain)
	}
}

// Standing is a level's part of the end screen: its stars if it was won, and
// otherwise what was still wanted.
func (g *Goals) Standing() []ui.Widget {
	p := g.play
	if p.Context.Round.Outcome != c.Won {
		if goals := g.Row("missing", 170); goals != nil {
			return []ui.Widget{ui.Wide(480, goals)}
		}
		return nil
	}
	most := 1 + len(p.Tuning.Goal.Stars)
	if most == 1 {
		return nil
	}
	stars := ui.NewStill(110, func(paint *ui.Paint, r gfx.Rect) {
		trail.DrawStars(paint, r.Centre(), r.H, systems.Stars(p.Context), most, nil)
	})
	stars.ID, stars.Text = "stars", ui.Fixed(lang.Number(systems.Stars(p.Context)))
	return []ui.Widget{stars}
}

// drawFlights draws the pieces that are flying to a goal. It returns how many
// have yet to arrive, and how much the goal swells from the latest that has.
func (g *Goals) drawFlights(paint *ui.Paint, goal int, to gfx.Vec, size float32) (flying int, bump float32) {
	p := g.play
	now := p.Stage.Time
	g.flights = slices.DeleteFunc(g.flights, func(f flight) bool { return now > f.start+flightTicks+bumpTicks })
	for _, f := range g.flights {
		t := anim.Part(now-f.start, flightTicks)
		if f.goal != goal {
			continue
		}
		if t == 1 {
			bump = max(bump, 1-anim.Part(now-f.start-flightTicks, bumpTicks))
			continue
		}
		if flying++; t > 0 {
			at := p.Stage.Centre(f.from).Toward(to, anim.Ease("in_cubic", t)).Add(gfx.V(0, -70*anim.Beat(float64(t), 1)))
			pose := gfx.Plain.Scaled((0.8*p.Stage.CellSize()*(1-t) + size*t) / size * min(0.5+4*t, 1))
			looks.Draw(paint.Canvas, looks.Of(f.piece, f.color, &p.Tuning.Palette), at, size, pose)
		}
	}
	return flying, bump
}
