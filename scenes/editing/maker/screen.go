package maker

import (
	"strings"

	"gemfall/internal/editor"
	"gemfall/internal/engine/explain"
	"gemfall/internal/engine/schema"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/legend"
	"gemfall/scenes/nav"
	"gemfall/systems"
)

// screen is a piece's form, and its demonstration.
type screen struct {
	nav.Base
	*bench
	sheet *editor.Sheet
	// name is as it was typed.
	name string

	// scroll holds the sections, which are by the key of their component.
	scroll   *ui.Scroll
	sections map[string]ui.Widget

	verdict editor.Verdict
	demo    *legend.Demo
	// staged is the table of the piece on show, without its name.
	staged string
	// said is the piece's line, or why it is refused, in the language of saidIn.
	said, saidIn string
}

func (b *bench) show(sheet *editor.Sheet) {
	s := &screen{Base: nav.Base{Name: "maker", Focus: "piece_name"}, bench: b, sheet: sheet, name: explain.Spoken(sheet.Name), demo: legend.NewDemo(b.kit)}
	s.sections = map[string]ui.Widget{}
	s.judge()
	b.kit.Nav.Push(s)
}

// judge stores the piece as it now is, and asks the rules about it.
func (s *screen) judge() {
	s.sheet.Note()
	s.host.Away()
	s.verdict, s.saidIn = s.sheet.Try(), ""
	rules := s.verdict.Rules
	if rules == nil {
		s.staged = ""
		s.demo.Show(nil, explain.Subject{})
		return
	}
	unnamed := s.sheet.Piece
	unnamed.Name = ""
	if table := schema.PieceLines(rules.Game, &unnamed, false, schema.NoComment); table != s.staged {
		s.staged = table
		s.demo.Show(rules, explain.Subject{Piece: rules.Pieces.Named(s.sheet.Name)})
	}
}

// reshape is judge after a change that gives the form other widgets.
func (s *screen) reshape() {
	s.judge()
	s.kit.Nav.Relayout()
}

// status returns what the piece does, or why it cannot be kept.
func (s *screen) status() string {
	l, v := s.kit.Language(), s.verdict
	if s.saidIn == l.Code {
		return s.said
	}
	switch s.saidIn = l.Code; {
	case v.Cause != nil:
		s.said = s.t("refused", s.cause())
	case v.Clears > 0:
		s.said = l.N("maker.clears", v.Clears) + " " + s.line()
	default:
		s.said = s.line()
	}
	return s.said
}

func (s *screen) line() string {
	rules := s.verdict.Rules
	return explain.Line(s.kit.Language(), rules, explain.Subject{Piece: rules.Pieces.Named(s.sheet.Name)})
}

// cause words a clash by the labels of the form, and any other fault as a file's error would.
func (s *screen) cause() string {
	l := s.kit.Language()
	for _, component := range s.sheet.Components() {
		if clashes := s.sheet.Clashes(component); s.sheet.Has(component) && len(clashes) > 0 {
			return s.t("clash", explain.Label(l, component), explain.Label(l, clashes[0]))
		}
	}
	return strings.ReplaceAll(l.Cause(s.verdict.Cause), schema.PieceTable+"."+s.sheet.Name+".", "")
}

// statusWords is the status, in the colour of its news.
type statusWords struct {
	*ui.Words
	screen *screen
}

func (w statusWords) Draw(p *ui.Paint) {
	switch v := w.screen.verdict; {
	case v.Cause != nil:
		w.Style.Color = ui.Alarm.Mix(gfx.White, 0.35)
	case v.Clears > 0:
		w.Style.Color = ui.Gold
	default:
		w.Style.Color = ui.Ink
	}
	w.Words.Draw(p)
}

// Build has the demonstration, the status and the buttons always in sight, and the form scrolling beside or under them.
func (s *screen) Build() ui.Widget {
	const gap = 16
	kit, padding := s.kit, s.kit.Fit(36, 20)
	width, _ := s.width()
	height := min(kit.Display().Room().H, 1300) - 2*padding
	status := statusWords{ui.NewWords("maker.status", 0, ui.Body.Sized(kit.Fit(30, 25)), s.status), s}
	form, buttons := s.form(), s.buttons()
	form.Top, s.scroll = true, ui.NewScroll("form", 0, form)
	scroll := ui.NewRow(0, s.scroll, ui.Wide(8, ui.Gap(0)))
	var body ui.Widget
	if kit.Upright() {
		s.demo.Width, s.demo.Tall, status.Style.Align = 290, 290, gfx.Left
		scroll.Tall = height - s.demo.Tall - buttons.Tall - 2*gap
		body = ui.NewColumn(gap, ui.NewRow(gap, s.demo, status), scroll, buttons)
	} else {
		heading := ui.NewLabel(s.t("start"), ui.Heading.Sized(kit.Fit(52, 0)))
		side := ui.NewColumn(kit.Fit(gap, 8), s.demo, status, buttons)
		status.Tall = kit.Fit(240, 170)
		s.demo.Width, s.demo.Tall, scroll.Tall = 0, height-status.Tall-buttons.Tall-2*gap, height
		if !kit.Lying() {
			side.Children, s.demo.Tall = append([]ui.Widget{heading}, side.Children...), s.demo.Tall-heading.Tall-gap
		}
		body = ui.NewRow(2*gap, ui.Wide(kit.Fit(620, 560), side), scroll)
	}
	return ui.NewColumn(0, ui.Wide(width, ui.NewPanel(padding, body)))
}

// add gives the piece a component, and brings its part of the form into sight.
func (s *screen) add(component systems.Component) {
	s.sheet.Add(component)
	s.reshape()
	layer := s.kit.Nav.Layer(s)
	s.scroll.Reveal(s.sections[component.Key])
	layer.Focus("remove." + component.Key)
}

func (s *screen) buttons() *ui.Row {
	keep := ui.NewPrimary("keep", s.t("keep"), s.keep)
	keep.Disabled = func() bool { return s.verdict.Cause != nil }
	row := ui.NewRow(16, s.kit.Button("cancel", s.Escape), keep)
	row.Tall = max(keep.Tall, s.kit.Display().Units(s.kit.Display().Target))
	return row
}

func (s *screen) keep() {
	if err := s.sheet.Keep(); err != nil {
		s.kit.Complain(err)
		return
	}
	s.close()
	s.kept(s.draft.Pieces().Named(s.sheet.Name))
	if s.sheet.Mark == "" {
		s.kit.Notify("maker.kept_effect")
	}
}

func (s *screen) remove() {
	if err := s.sheet.Delete(); err != nil {
		s.kit.Complain(err)
		return
	}
	s.close()
	if !s.sheet.Inherited {
		s.kit.Notify("maker.removed")
	}
}

// Escape asks before it throws any work away.
func (s *screen) Escape() {
	if s.sheet.Changed() {
		s.kit.Confirm("piece", s.close)
	} else {
		s.close()
	}
}

func (s *screen) close() {
	s.draft.DropSheet()
	s.host.Away()
	s.kit.Nav.PopTo(s.editor)
}
