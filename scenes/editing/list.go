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
	"gemfall/scenes/rounds"
)

func drafts(a *rounds.Director) editor.Drafts {
	return editor.Drafts{Store: a.Shelf.Store, Now: a.Platform.Now}
}

// DraftList returns the kept drafts, the last used first, each to be opened in
// the editor or removed. It is as tall as they need, so its page must scroll.
func DraftList(a *rounds.Director) ui.Widget {
	list := ui.NewColumn(12)
	for n, entry := range drafts(a).List() {
		list.Add(draftRow(a, "draft."+strconv.Itoa(n+1), entry))
	}
	if len(list.Children) == 0 {
		list.Add(ui.NewParagraph(a.T("drafts.none"), ui.Quiet))
	}
	return list
}

func draftRow(a *rounds.Director, id string, entry *editor.Entry) ui.Widget {
	const side = 112
	// Only the drafts that come into sight are read.
	draft, thumbnail := sync.OnceValues(entry.Open), (*ui.Picture)(nil)
	thumbnail = ui.NewStill(side, func(p *ui.Paint, r gfx.Rect) {
		if thumbnail.Shown().H > 0 {
			if d, err := draft(); err == nil {
				easel.DrawThumbnail(p, d, r)
			}
		}
	})
	title := cmp.Or(a.Language().Pick(entry.Level.Name), a.T("editor.untitled"))
	words := ui.NewColumn(6, ui.NewLabel(easel.Clip(title, 26), ui.Body.Aligned(gfx.Left)), draftDetail(a, entry))
	card := ui.NewCard(id, 12, ui.NewRow(18, ui.Wide(side, thumbnail), words), func() { openEntry(a, entry) })
	s := Find(a.Nav)
	card.Text, card.Chosen = ui.Fixed(title), s != nil && s.entry.ID == entry.ID
	remove := ui.NewButton("remove."+id, a.T("confirm.remove_draft.yes"), func() {
		topic := "remove_draft"
		if entry.Path != "" {
			topic = "remove_file_draft"
		}
		a.Confirm(topic, func() { removeEntry(a, entry) })
	})
	remove.Tall = 66
	return ui.NewRow(12, card, ui.Wide(170, ui.NewColumn(0, remove)))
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
		entry.Touch()
		show(a, d, entry)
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
	s.Dialog("drafts", 1000, func() (string, []ui.Widget) {
		list := DraftList(s.app)
		if !s.app.Lying() { // there the page scrolls by itself
			list = ui.NewScroll("draft_list", s.app.Display().Room().H-340, list)
		}
		return s.app.T("editor.drafts"), []ui.Widget{list, s.app.BackButton()}
	})
}
