package editing

import (
	"cmp"
	"path/filepath"
	"strconv"
	"sync"

	"gemfall/internal/editor"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/editing/easel"
	"gemfall/scenes/editing/strip"
	"gemfall/scenes/rounds"
)

func drafts(a *rounds.Director) editor.Drafts {
	return editor.Drafts{Store: a.Shelf.Store, Now: a.Platform.Now}
}

// DraftList returns the packs in the making and then the drafts, the last used first,
// each to be opened or removed. It is as tall as they need, so its page must scroll.
func DraftList(a *rounds.Director) ui.Widget {
	list := ui.NewColumn(12)
	for n, p := range drafts(a).Packs() {
		list.Add(packRow(a, "making."+strconv.Itoa(n+1), p))
	}
	for n, entry := range drafts(a).List() {
		card := draftCard(a, n, entry, func() { openEntry(a, entry) })
		s := Find(a.Nav)
		card.Chosen = s != nil && s.entry.ID == entry.ID
		topic := "remove_draft"
		if entry.Path != "" {
			topic = "remove_file_draft"
		}
		list.Add(removable(a, card, topic, func() { removeEntry(a, entry) }))
	}
	if len(list.Children) == 0 {
		list.Add(ui.NewParagraph(a.T("drafts.none"), ui.Quiet))
	}
	return list
}

func draftCard(a *rounds.Director, n int, entry *editor.Entry, act func()) *ui.Card {
	title := cmp.Or(a.Language().Pick(entry.Level.Name), a.T("editor.untitled"))
	return listCard("draft."+strconv.Itoa(n+1), title, draftDetail(a, entry), act, func() *editor.Draft {
		d, _ := entry.Open() // opening it by hand says why not
		return d
	})
}

// listCard is a line of the list. Only the boards that come into sight are read.
func listCard(id, title string, detail ui.Widget, act func(), board func() *editor.Draft) *ui.Card {
	const side = 112
	board, thumbnail := sync.OnceValue(board), (*ui.Picture)(nil)
	thumbnail = ui.NewStill(side, func(p *ui.Paint, r gfx.Rect) {
		if thumbnail.Shown().H > 0 && board() != nil {
			easel.DrawThumbnail(p, board(), r)
		}
	})
	words := ui.NewColumn(6, ui.NewLabel(easel.Clip(title, 26), ui.Body.Aligned(gfx.Left)), detail)
	card := ui.NewCard(id, 12, ui.NewRow(18, ui.Wide(side, thumbnail), words), act)
	card.Text = ui.Fixed(title)
	return card
}

// removable sets a button beside a card, which asks about a topic before it removes.
func removable(a *rounds.Director, card *ui.Card, topic string, remove func()) ui.Widget {
	button := ui.NewButton("remove."+card.ID, a.T("confirm.remove_draft.yes"), func() { a.Confirm(topic, remove) })
	button.Tall = 66
	return ui.NewRow(12, card, ui.Wide(170, ui.NewColumn(0, button)))
}

func packRow(a *rounds.Director, id string, p *editor.Pack) ui.Widget {
	text, style := a.T("packing.listed", a.Language().N("count.levels", len(p.Levels))), ui.Quiet.Sized(24).Aligned(gfx.Left)
	switch {
	case p.Unkept():
		text, style = a.T("drafts.unkept"), style.In(ui.Alarm)
	case p.Fault != nil:
		text, style = a.T("drafts.damaged"), style.In(ui.Alarm)
	default:
		text += " · " + p.Used.In(a.Platform.Now().Location()).Format(a.T("drafts.time"))
	}
	card := listCard(id, strip.Title(a.Kit, p), ui.NewLabel(text, style), func() { openListedPack(a, p) }, func() *editor.Draft {
		if len(p.Levels) == 0 {
			return nil
		}
		return p.Preview(0)
	})
	s := findPack(a.Nav)
	card.Chosen = s != nil && s.ID == p.ID
	topic := "remove_making"
	if p.Path != "" {
		topic = "remove_folder_making"
	}
	return removable(a, card, topic, func() {
		if card.Chosen {
			s.take(drafts(a).NewPack())
		}
		if err := p.Remove(); err != nil {
			a.Complain(err)
		}
		a.Nav.Relayout()
	})
}

func openListedPack(a *rounds.Director, listed *editor.Pack) {
	if s := findPack(a.Nav); s != nil && s.ID == listed.ID {
		s.surface()
		return
	}
	// Another editor may have changed it since the list was made.
	p := cmp.Or(drafts(a).LatestPack(func(p *editor.Pack) bool { return p.ID == listed.ID }), listed)
	if p.Fault != nil {
		a.Fault("drafts.unopened", p.Fault)
		return
	}
	clearDesk(a, func(standsAlone bool) { showPack(a, p, standsAlone) })
}

// draftDetail is the line that tells a draft from others of its name.
func draftDetail(a *rounds.Director, entry *editor.Entry) ui.Widget {
	style := ui.Quiet.Sized(24).Aligned(gfx.Left)
	text := strconv.Itoa(entry.Level.Columns) + "×" + strconv.Itoa(entry.Level.Rows)
	switch {
	case entry.Unkept():
		text, style = a.T("drafts.unkept"), style.In(ui.Alarm)
	case len(entry.Level.Cells) == 0:
		text, style = a.T("drafts.damaged"), style.In(ui.Alarm)
	case entry.Path != "":
		text = easel.Clip(filepath.Join(filepath.Base(filepath.Dir(entry.Path)), filepath.Base(entry.Path)), 36)
	case !entry.Used.IsZero():
		text += " · " + entry.Used.In(a.Platform.Now().Location()).Format(a.T("drafts.time"))
	}
	return ui.NewLabel(text, style)
}

func openEntry(a *rounds.Director, listed *editor.Entry) {
	s := Find(a.Nav)
	if s != nil && s.entry.ID == listed.ID {
		a.Nav.PopTo(s)
		return
	}
	// Another editor may have changed it since the list was made.
	entry := cmp.Or(drafts(a).Latest(func(e *editor.Entry) bool { return e.ID == listed.ID }), listed)
	d, err := entry.Open()
	if err != nil {
		a.Fault("drafts.unopened", err)
		return
	}
	d.Refresh()
	if s == nil {
		clearDesk(a, func(standsAlone bool) {
			entry.Touch()
			show(a, d, entry).StandsAlone = standsAlone
		})
		return
	}
	a.Nav.PopTo(s)
	s.putAway(func() {
		entry.Touch()
		s.take(d, entry)
	})
}

func removeEntry(a *rounds.Director, entry *editor.Entry) {
	if s := Find(a.Nav); s != nil && s.entry.ID == entry.ID {
		fresh := editor.New()
		s.take(fresh, drafts(a).Place(fresh))
	}
	if err := entry.Remove(); err != nil {
		a.Complain(err)
	}
	a.Nav.Relayout()
}

// offerDrafts shows the list over the editor.
func (s *Screen) offerDrafts() {
	s.Dialog("drafts", 1000, func() (string, []ui.Widget) { return s.app.T("editor.drafts"), listPage(s.app, DraftList(s.app)) })
}

// listPage returns the rows of a dialog that is one long list.
func listPage(a *rounds.Director, list ui.Widget) []ui.Widget {
	if !a.Lying() { // there the page scrolls by itself
		list = ui.NewScroll("draft_list", a.Display().Room().H-340, list)
	}
	return []ui.Widget{list, a.BackButton()}
}
