// Package shelves is the list of all that the player has to play: Journey, the packs and the drafts.
package shelves

import (
	"slices"
	"strconv"

	"gemfall/internal/lang"
	"gemfall/internal/shelf"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/editing"
	"gemfall/scenes/journey"
	"gemfall/scenes/journey/trail"
	"gemfall/scenes/nav"
	"gemfall/scenes/opening"
	"gemfall/scenes/rounds"
)

type list struct {
	nav.Base
	*rounds.Director
}

// New returns the shelf's page.
func New(d *rounds.Director) nav.Screen {
	d.Shelf.Keep(d.Shelf.Current)
	a := &list{nav.Base{Name: "shelf"}, d}
	a.Focus = "pack" + strconv.Itoa(1+max(slices.IndexFunc(d.Shelf.Entries(), a.isCurrent), 0))
	return a
}

func (a *list) isCurrent(entry shelf.Entry) bool {
	return a.Shelf.Current.Mapped() && a.Shelf.Current.Origin.Levels().ID == entry.ID
}

func (a *list) Build() ui.Widget {
	const width, frame = 1240, 330 // the frame is the heading, the buttons and the margins
	a.Shelf.Refresh()
	rows := ui.NewColumn(12)
	for i, entry := range a.Shelf.Entries() {
		rows.Add(a.row(strconv.Itoa(i+1), entry))
	}
	rows.Add(ui.NewParagraph(a.T("shelf.how"), ui.Quiet.Sized(25)))
	rows.Add(ui.Gap(4), ui.NewLabel(a.T("editor.drafts"), ui.Heading.Sized(38)), editing.DraftList(a.Director))
	body := ui.NewRow(0, rows, ui.Wide(14, ui.Gap(0))) // clear of the scroll bar
	buttons := ui.NewRow(20, ui.Wide(a.Fit(340, 290), a.Button("back", a.Nav.Pop)))
	if a.Platform.Pick != nil {
		buttons.Children = append(buttons.Children, ui.Wide(a.Fit(340, 290), a.Primary("pick", func() { opening.Pick(a.Director) })))
	}
	if a.Lying() { // such a page scrolls by itself
		return a.Page(a.T("button.shelf"), width, body, buttons)
	}
	return a.Page(a.T("button.shelf"), width, ui.NewScroll("list", a.Display().Room().H-frame, body), buttons)
}

// row is a pack's card, and the buttons that edit and remove it.
func (a *list) row(number string, entry shelf.Entry) ui.Widget {
	title := ui.NewLabel(a.Language().Pick(entry.Title), ui.Heading.Sized(a.Fit(42, 34)).Aligned(gfx.Left))
	title.ID = "title" + number
	var card ui.Widget
	if l := entry.Levels; l != nil {
		pressed := ui.NewCard("pack"+number, 14, a.standing(title, l), func() { a.ShowPack(l) })
		pressed.Chosen = a.isCurrent(entry)
		card = pressed
	} else {
		card = ui.NewPanel(14, ui.NewColumn(6, title, ui.NewParagraph(a.Language().Cause(entry.Fault), ui.Quiet.Sized(24).Aligned(gfx.Left))))
	}
	if !entry.Kept {
		return card
	}
	remove := ui.NewButton("remove"+number, a.T("button.remove_pack"), func() { a.Confirm("remove_pack", func() { a.remove(entry) }) })
	remove.Tall = 66
	buttons := ui.NewColumn(10, remove)
	if entry.Levels != nil {
		edit := ui.NewButton("edit"+number, a.T("packing.edit"), func() { editing.OpenCopyOfPack(a.Director, entry.Levels.Whole()) })
		edit.Tall, buttons = 66, ui.NewColumn(10, edit, remove)
	}
	return ui.NewRow(12, card, ui.Wide(170, buttons))
}

// standing shows the board of the level that the player is at, and how far on that is.
func (a *list) standing(title ui.Widget, l *shelf.Levels) ui.Widget {
	progress, side := l.Progress(a.Shelf.Store), a.Fit(170, 140)
	place, stars := shelf.PlaceIn(progress), l.Stars(a.Shelf.Store)
	picture := ui.Gap(side)
	if p := journey.Preview(a.Director, l.Levels[place].Setup()); p != nil {
		picture = journey.Board(p, side)
	}
	small := ui.Quiet.Sized(a.Fit(28, 24)).Aligned(gfx.Left)
	line := ui.NewLabel(a.Language().N("count.levels", len(l.Levels)), small)
	if a.Shelf.WaitsIn(l) {
		line = ui.NewLabel(a.T("shelf.waiting"), small.In(ui.Mint))
	} else if stars > 0 {
		line = ui.NewLabel(a.T("shelf.place", lang.Number(place+1), lang.Number(len(l.Levels))), small)
	}
	bar := ui.NewStill(0, func(p *ui.Paint, r gfx.Rect) {
		p.Bar(gfx.Around(r.Centre(), r.W, 14), float32(stars)/float32(l.AllStars()), ui.Gold)
	})
	star := ui.NewStill(36, func(p *ui.Paint, r gfx.Rect) { p.Sprite(trail.Star(true), r.Centre(), 36, gfx.Plain) })
	count := ui.NewLabel(lang.Number(stars)+" / "+lang.Number(l.AllStars()), ui.Number.Sized(a.Fit(30, 26)).Aligned(gfx.Left))
	score := ui.NewRow(8, ui.Wide(36, star), ui.Wide(a.Fit(150, 116), count), bar, ui.Wide(4, ui.Gap(0)))
	return ui.NewRow(a.Fit(24, 16), ui.Wide(side, picture), ui.NewColumn(4, title, line, score))
}

// remove takes a pack away, and with it any of its screens that lie under the list.
func (a *list) remove(entry shelf.Entry) {
	shown := a.isCurrent(entry)
	if err := a.Shelf.RemovePack(entry.ID); err != nil {
		a.Complain(err)
	}
	if shown {
		a.GoHome()
		a.Go.Shelf()
	}
	a.Nav.Relayout()
}
