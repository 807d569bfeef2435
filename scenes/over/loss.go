package over

import (
	"gemfall/internal/shelf"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/journey"
	"gemfall/scenes/play"
)

// loss is the end screen of a level that was lost. It shows how near that was,
// and tries again in one press, on the same deal or a new one.
type loss struct {
	ending
	// ended is a still of the round's board.
	ended     *play.Play
	shortfall play.Shortfall
}

func newLoss(end ending) *loss {
	end.Focus, end.Over = "again", false
	return &loss{end, journey.Still(end.Director, end.round.Session), end.round.Goals.Shortfall()}
}

func (a *loss) Build() ui.Widget {
	p, heading := a.round, a.T("level.lost")
	if a.shortfall.Near() {
		heading = a.T("level.near")
	}
	why, score := ui.NewParagraph(a.why(p), ui.Quiet.Sized(a.Fit(32, 28))), ui.NewLabel(p.Result(), ui.Number.Sized(a.Fit(64, 44)))
	score.ID = "result"
	facts := ui.NewColumn(a.Fit(20, 8), why)
	if bars := a.shortfall.Bars(a.Kit, a.Fit(96, 72)); bars != nil {
		facts.Add(bars)
	}
	facts.Add(ui.NewRow(14, ui.NewLabel(a.T("stat.score"), ui.Quiet.Aligned(gfx.Right)), score))
	score.Style = score.Style.Aligned(gfx.Left)
	skip := a.skipping()
	if skip != nil {
		facts.Add(ui.NewParagraph(a.T("level.may_skip"), ui.Body.Sized(a.Fit(30, 26)).In(ui.Gold)))
	} else if note := a.lossesNote(); note != "" {
		facts.Add(ui.NewParagraph(note, ui.Quiet.Sized(a.Fit(26, 24))))
	}
	ways, retries := append([]ui.Widget{a.leaving()}, skip...), a.retries()
	if a.Upright() {
		return a.Page(heading, 1000, facts, a.board(460), ui.NewRow(20, retries...), ui.NewRow(20, ways...))
	}
	side := a.Fit(640, 420)
	return a.Page(heading, 1400, ui.NewRow(36, ui.Wide(side*1.1, a.board(side)), facts), ui.NewRow(20, append(ways, retries...)...))
}

// board shows the board as it ended, with what was still wanted marked on it.
func (a *loss) board(height float32) ui.Widget {
	board := ui.NewStill(height, func(paint *ui.Paint, r gfx.Rect) {
		journey.DrawBoard(paint, a.ended, r)
		a.ended.Goals.MarkWanted(paint)
	})
	board.ID, board.Text = "ended", ui.Fixed(a.T("level.ended"))
	return board
}

// retries returns the buttons that play again: two, unless every deal is the same or this one is gone.
func (a *loss) retries() []ui.Widget {
	if !a.MayRedeal(a.round.Session) {
		return []ui.Widget{ui.NewPrimary("again", a.T(a.again("button.retry")), a.retry)}
	}
	return []ui.Widget{
		a.Button("same_deal", func() { a.Redeal(a.round.Session) }),
		ui.NewPrimary("again", a.T("button.new_deal"), a.retry),
	}
}

// skipping returns the button that goes past the level, if that is allowed yet.
func (a *loss) skipping() []ui.Widget {
	if i, ok := a.round.Level(); ok && a.Shelf.Standing().MaySkip(i) {
		return []ui.Widget{journey.SkipButton(a.Director, i)}
	}
	return nil
}

// lossesNote tells a player who is stuck that there will be a way past.
func (a *loss) lossesNote() string {
	i, ok := a.round.Level()
	if !ok {
		return ""
	}
	if s := a.Shelf.Standing(); s.LocksNext(i) && s.Results[i].Losses == shelf.LossesToSkip-1 {
		return a.T("level.skip_soon")
	}
	return ""
}
