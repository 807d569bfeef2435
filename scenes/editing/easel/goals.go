package easel

import (
	"slices"

	"gemfall/internal/editor"
	"gemfall/internal/lang"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

func goalID(goal editor.Goal) string {
	if goal.Kind == editor.Score {
		return string(goal.Kind)
	}
	return string(goal.Kind) + "." + goal.Name
}

// goalRows has a row for each goal, and a button that adds one. It is always as tall.
func (e *Editor) goalRows() ui.Widget {
	column := ui.NewColumn(8)
	for _, goal := range e.Goals() {
		column.Add(e.goalRow(goal))
	}
	at := len(column.Children)
	if column.Top = true; e.compact() { // where three goals would hide it
		at = 0
	}
	column.Children = slices.Insert(column.Children, at, ui.Widget(e.button("add_goal", rowHeight, e.offerGoals)))
	row := ui.NewRow(0, ui.NewScroll("goals", 0, column))
	row.Tall = e.kit.Fit(280, e.tabHeight())
	return row
}

func (e *Editor) goalRow(goal editor.Goal) ui.Widget {
	id := goalID(goal)
	count := func() int {
		goals := e.Goals()
		if i := slices.IndexFunc(goals, func(g editor.Goal) bool { return goalID(g) == id }); i >= 0 {
			return goals[i].Count
		}
		return 0
	}
	var amount ui.Widget = ui.NewValue(func() string { return e.t("all", lang.Number(count())) }, ui.Number.Sized(32))
	if goal.Kind != editor.Clear && goal.Kind != editor.Fill {
		amount = e.stepper(id, count, func(by int) {
			e.SetGoal(editor.Goal{Kind: goal.Kind, Name: goal.Name, Count: e.stepped(goal.Kind, count(), by)})
		})
	}
	remove := e.tool("remove", crossIcon, func() { e.RemoveGoal(goal) })
	remove.ID, remove.plain, remove.Once = "remove."+id, true, true
	if !e.compact() { // the goal has only its picture for a caption
		amount.Node().Name, remove.Name = ui.Fixed(e.goalName(goal)), ui.Fixed(e.goalName(goal)+": "+remove.Text())
	}
	row := []ui.Widget{ui.Wide(76, ui.NewStill(rowHeight, func(p *ui.Paint, r gfx.Rect) { drawGoal(p, e.Draft, goal, r.Centre(), rowHeight) }))}
	if e.compact() {
		row = append(row, ui.NewLabel(e.goalName(goal), ui.Body.Aligned(gfx.Left)))
	}
	return ui.NewRow(10, append(row, ui.Wide(e.kit.Fit(254, 270), amount), ui.Wide(60, remove))...)
}

// stepped returns a goal's count, one step on. Large counts take larger steps.
func (e *Editor) stepped(kind editor.GoalKind, count, by int) int {
	step, key := 1, "goal.collect"
	if kind == editor.Score {
		step, key = 500, "score.target"
	} else if count+by > 30 {
		step = 5
	}
	_, most := e.Range(key)
	return min(max((count+max(-by, 0)*(step-1))/step*step+by*step, min(step, count)), most)
}

func (e *Editor) goalName(goal editor.Goal) string {
	if goal.Kind == editor.Score {
		return e.t("name.score")
	}
	return e.kit.PieceName(goal.Name)
}

// offerGoals shows the goals that could be added: first those of the pieces on the board.
func (e *Editor) offerGoals() {
	offers := e.Offers()
	e.host.Dialog("goals", 1100, func() (string, []ui.Widget) {
		list := ui.NewColumn(12)
		for _, kind := range []editor.GoalKind{editor.Clear, editor.Fill, editor.Collect} {
			var cards []ui.Widget
			for _, offer := range offers {
				if offer.Kind == kind || offer.Kind == editor.Score && kind == editor.Collect {
					cards = append(cards, e.offerCard(offer))
				}
			}
			if len(cards) > 0 {
				list.Add(ui.NewLabel(e.t("offer."+string(kind)), ui.Quiet), ui.NewGrid(e.across(6, 4), 12, cards...))
			}
		}
		return e.t("add_goal"), e.scrolled(list)
	})
}

func (e *Editor) offerCard(offer editor.Goal) ui.Widget {
	picture := ui.NewStill(84, func(p *ui.Paint, r gfx.Rect) { drawGoal(p, e.Draft, offer, r.Centre(), r.H) })
	return ui.Wide(e.kit.Fit(156, 146), namedCard(goalID(offer), picture, e.goalName(offer), func() {
		e.Finish()
		e.SetGoal(offer)
		e.Finish()
		e.host.Close()
	}))
}

func (e *Editor) movesRow() ui.Widget {
	_, most := e.Range("turns.limit")
	moves := e.stepper("moves", func() int { return e.Moves }, func(by int) {
		e.Change("moves", func(l *editor.Level) { l.Moves = min(max(l.Moves+by, min(l.Moves, 1)), most) })
	})
	moves.zeroIsEndless()
	return e.labelled("moves", moves)
}

// starsRow shows the scores for two stars and for three, and whether they have gone stale. A press fits them.
func (e *Editor) starsRow() ui.Widget {
	const size = 30
	score := func(n int) string {
		if n < len(e.Stars) {
			return lang.Number(e.Stars[n])
		}
		return "—"
	}
	stale := func() bool {
		why, _ := e.Bots.Why()
		return why != nil && why.Has(editor.StaleStars) && slices.Equal(why.Variant.Setup.Tuning.Goal.Stars, e.Stars)
	}
	row := ui.NewPicture(60, func(p *ui.Paint, r gfx.Rect) {
		style, line := ui.Body.Sized(27).Aligned(gfx.Left), float32(0.5)
		if stale() {
			style, line = style.In(warning), 0.29
			p.Border(r, 16, 2, warning, warning.Fade(0.4))
			p.Line(e.t("stars.stale"), gfx.Around(r.At(0.5, 0.75), r.W-20, 0), ui.Body.Sized(21))
		}
		for n := range 2 {
			stars := float32(n+2) * size * 0.9
			at := r.At(0.25+0.48*float32(n), line).Sub(gfx.V((stars+10+style.Width(score(n)))/2, 0))
			for star := range n + 2 {
				drawStar(p, at.Add(gfx.V(size*0.9*(float32(star)+0.5), 0)), size)
			}
			p.Text(score(n), at.Add(gfx.V(stars+10, 0)), style)
		}
	})
	card := ui.NewCard("stars", 0, row, e.fitStars)
	card.Text = func() string {
		if stale() {
			return score(0) + ", " + score(1) + ". " + e.t("stars.stale")
		}
		return score(0) + ", " + score(1)
	}
	return card
}
