package strip

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"gemfall/internal/lang"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/editing/easel"
)

const gap = 14

// frame gives the list of levels all the room that the panels leave: between them, or beside them.
type frame struct {
	ui.Base
	head, foot *ui.Column
	list       *ui.Scroll
	// side is the width of a foot that stands beside the rest, or 0.
	side       float32
	noticeRoom ui.Widget
	// chosen is the card of the level at place.
	chosen ui.Widget
	place  int
}

// Build returns the whole screen.
func (s *Strip) Build() ui.Widget {
	const widest = 1860
	f := &frame{noticeRoom: s.header(), place: s.Chosen()}
	s.frame, s.built, f.Name = f, s.Revision, ui.Fixed(s.kit.T("reader.pack_editor"))
	f.head, f.foot = ui.NewColumn(gap, f.noticeRoom), ui.NewColumn(10, s.buttons()...)
	switch {
	case s.kit.Upright():
		f.head.Add(s.chart(200))
	case s.kit.Lying():
		f.side, f.foot.Children = 640, slices.Insert(f.foot.Children, 0, s.chart(186))
	default:
		f.side, f.foot.Children = 560, slices.Insert(f.foot.Children, 0, s.portrait(), ui.Gap(6))
		f.head.Add(s.chart(280))
	}
	width := min(s.kit.Display().Room().W, widest) - f.side
	f.list = ui.NewScroll("levels", 0, s.cards(max(int(width/s.kit.Fit(250, 205)), 2)))
	f.Width, f.Children = widest, []ui.Widget{f.head, f.list, f.foot}
	return f
}

// NoticeRoom returns where a short notice stands: on the title, where it covers no level and no figure.
func (s *Strip) NoticeRoom() gfx.Rect { return s.frame.noticeRoom.Node().Rect.Inset(-4) }

// SpareNoticeRooms returns where longer ones stand, so that Delete never moves under a finger.
func (s *Strip) SpareNoticeRooms() []gfx.Rect { return []gfx.Rect{s.frame.list.Rect} }

// Height is what the panels need, and some room for the list.
func (f *frame) Height(width float32) float32 {
	if f.side > 0 {
		return f.foot.Height(f.side)
	}
	return f.head.Height(width) + f.foot.Height(width) + 300
}

func (f *frame) Place(r gfx.Rect) {
	r = gfx.Around(r.Centre(), min(r.W, f.Width), r.H)
	if f.Rect = r; f.side > 0 {
		f.foot.Place(gfx.Rect{X: r.X + r.W - f.side, Y: r.Y, W: f.side, H: r.H})
		r.W -= f.side + 2*gap
	} else {
		below := f.foot.Height(r.W)
		f.foot.Place(gfx.Rect{X: r.X, Y: r.Y + r.H - below, W: r.W, H: below})
		r.H -= below + gap
	}
	above := f.head.Height(r.W)
	f.head.Place(gfx.Rect{X: r.X, Y: r.Y, W: r.W, H: above})
	f.list.Place(gfx.Rect{X: r.X, Y: r.Y + above + gap, W: r.W, H: r.H - above - gap})
}

// button is one that puts down any level in hand before it acts.
func (s *Strip) button(id string, act func()) *ui.Button {
	b := ui.NewButton(id, s.t(id), func() {
		s.PutDown()
		act()
	})
	b.Tall = s.kit.Fit(80, 72)
	return b
}

// header has the way out, the pack's title and the menu.
func (s *Strip) header() ui.Widget {
	return easel.Header(s.kit, easel.Heading{
		Title: func() string { return Title(s.kit, s.Pack) }, Unsaved: s.Unsaved, Rename: s.askTitle, Leave: s.host.Leave, Menu: s.host.Menu,
	})
}

func (s *Strip) buttons() []ui.Widget {
	none := func() bool { return s.Chosen() < 0 }
	// These are off without a level, and a double click does not do them twice.
	needing := func(id string, act func()) *ui.Button {
		b := s.button(id, act)
		b.Disabled, b.Once = none, true
		return b
	}
	earlier, later := s.button("earlier", func() { s.step(-1) }), s.button("later", func() { s.step(1) })
	earlier.Disabled, later.Disabled = func() bool { return !s.canStep(-1) }, func() bool { return !s.canStep(1) }
	move := ui.NewButton("move", s.t("move"), func() { s.carrying = !s.carrying })
	move.Tall, move.Once = earlier.Tall, true
	move.Disabled, move.Lit = func() bool { return len(s.Levels) < 2 }, func() bool { return s.carrying }
	undo, redo := s.button("undo", s.undo), s.button("redo", s.redo)
	undo.Disabled, redo.Disabled = func() bool { return !s.CanUndo() }, func() bool { return !s.CanRedo() }
	fit := needing("fit", s.toggleFit)
	fit.Lit, fit.Text = s.Fitting, func() string { return s.t(map[bool]string{true: "stop", false: "fit"}[s.Fitting()]) }
	keep := needing("link", s.host.CopyLink)
	if s.kit.Platform.Download == nil {
		keep = s.button("save", s.host.Save)
		keep.Once = true
	}
	play := needing("play", s.host.Play)
	play.Primary = true
	return []ui.Widget{
		ui.NewRow(10, s.asked(), ui.Wide(s.kit.Fit(180, 206), needing("edit", func() { s.host.Edit(s.Chosen()) }))),
		ui.NewRow(10, earlier, move, later),
		ui.NewRow(10, needing("copy", s.copy), needing("chapter", s.askChapter), needing("delete", s.delete)),
		ui.NewRow(10, undo, redo, fit),
		ui.NewRow(10, keep, needing("zip", s.host.SaveZip), play),
	}
}

// asked steps the chosen level's win rate.
func (s *Strip) asked() ui.Widget {
	const step, steps = 0.05, 19
	var rates []string
	for n := range steps {
		rates = append(rates, percent(float64(n+1)*step))
	}
	now := func() int {
		if s.Chosen() < 0 {
			return 0
		}
		return min(max(int(math.Round(s.Curve.Point(s.Chosen()).Asked/step)), 1), steps) - 1
	}
	choice := ui.NewChoice("asked", rates, now, func(n int) {
		if max(n-now(), now()-n) < steps-1 { // it does not go round from the easiest to the hardest
			s.complain(s.Curve.Ask(s.Chosen(), float64(n+1)*step))
		}
	})
	choice.Name = ui.Fixed(s.t("legend.asked"))
	choice.Disabled = func() bool { return s.Chosen() < 0 || s.Preview(s.Chosen()) == nil }
	choice.Text = func() string {
		if s.Chosen() < 0 {
			return s.t("asked", "—")
		}
		return s.t("asked", percent(s.Curve.Point(s.Chosen()).Asked))
	}
	return choice
}

func percent(rate float64) string { return strconv.Itoa(int(math.Round(100*rate))) + "%" }

// portrait is the chosen level, large, where a window has room for it.
func (s *Strip) portrait() ui.Widget {
	i := s.Chosen()
	if i < 0 {
		return ui.NewPanel(20, ui.NewParagraph(s.t("empty"), ui.Quiet))
	}
	name := ui.NewLabel(easel.Clip(s.levelName(i), 30), ui.Heading.Sized(38))
	return ui.NewPanel(20, ui.NewColumn(14, name, s.thumbnail(i, 440)))
}

func (s *Strip) levelName(i int) string {
	name := s.Levels[i].File
	if d := s.Preview(i); d != nil {
		name = cmp.Or(s.kit.Language().Pick(d.Name), s.kit.T("editor.untitled"))
	}
	return lang.Number(i+1) + ". " + name
}
