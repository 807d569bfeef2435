package maker

import (
	"reflect"
	"slices"

	"gemfall/components/tuning"
	"gemfall/internal/engine/explain"
	"gemfall/internal/engine/schema"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/systems"
)

// The most characters in a name, and in a mark.
const nameLength, markLength = 40, 3

// form has the name and the picture, then each component that the piece has, and last what few designers change.
func (s *screen) form() *ui.Column {
	form := ui.NewColumn(14, s.nameRow())
	var rest []ui.Widget
	for _, component := range s.sheet.Components() {
		switch fields := s.sheet.Fields(component); {
		case component.IsLook():
			n := slices.IndexFunc(fields, func(f schema.Field) bool { return f.Value.Type() == reflect.TypeFor[tuning.Picture]() })
			form.Children = slices.Insert(form.Children, 1, s.fieldRows(component, fields[n])...)
			rest = append(rest, s.section(component, slices.Delete(fields, n, n+1), nil))
		case s.sheet.Has(component):
			remove := s.cross("remove."+component.Key, explain.Label(s.kit.Language(), component), func() { s.sheet.Remove(component) })
			s.sections[component.Key] = s.section(component, fields, remove)
			form.Add(s.sections[component.Key])
		}
	}
	form.Add(ui.Wide(520, s.button("add_component", s.offerComponents)))
	form.Add(append(rest, s.marks())...)
	if s.sheet.Removable() && s.sheet.Inherited {
		form.Add(ui.Wide(520, s.button("restore_piece", s.remove)))
	} else if s.sheet.Removable() {
		form.Add(ui.Wide(520, s.button("remove_piece", s.remove)))
	}
	return form
}

func (s *screen) button(id string, act func()) *ui.Button {
	b := ui.NewButton(id, s.t(id), act)
	b.Tall, b.Once = 72, true
	return b
}

// cross is a button that takes something out of the form.
func (s *screen) cross(id, what string, remove func()) ui.Widget {
	b := ui.NewButton(id, "×", func() {
		remove()
		s.reshape()
	})
	// Another may move under the pointer, for the rest of a double click to hit.
	b.Name, b.Once, b.Tall = ui.Fixed(s.t("remove", what)), true, rowHeight
	return ui.Wide(rowHeight+10, b)
}

// row puts a label before a control.
func (s *screen) row(label string, control ui.Widget) ui.Widget {
	return ui.NewRow(12, ui.NewLabel(label, ui.Body.Sized(27).Aligned(gfx.Left)), ui.Wide(s.controlWidth(), control))
}

func (s *screen) controlWidth() float32 {
	if s.kit.Upright() {
		return 340
	}
	return 420
}

func (s *screen) nameRow() ui.Widget {
	if s.sheet.Inherited {
		return ui.NewLabel(s.kit.PieceName(s.sheet.Name), ui.Heading.Sized(40))
	}
	return s.row(s.kit.T("field.piece_name"), s.kit.Field("piece_name", nameLength, func() string { return s.name }, func(typed string) {
		s.name = typed
		s.sheet.SetName(typed)
		s.judge()
	}))
}

// plate is a well round some rows. Its edge is red while they are at fault.
func plate(faulty bool, rows ...ui.Widget) ui.Widget {
	panel := ui.NewPanel(16, ui.NewColumn(10, rows...))
	panel.Look = func(p *ui.Paint, r gfx.Rect, radius float32) {
		if p.Box(r, radius, gfx.White.Fade(0.07), gfx.White.Fade(0.035)); faulty {
			p.Border(r, radius, 3, ui.Alarm, ui.Alarm)
		}
	}
	return panel
}

// title is a component's label, with the key that a file and its errors call it by.
func (s *screen) title(component systems.Component) ui.Widget {
	label, style := explain.Label(s.kit.Language(), component), ui.Heading.Sized(30).Aligned(gfx.Left)
	title := ui.NewStill(40, func(p *ui.Paint, r gfx.Rect) {
		key := ui.Quiet.Sized(21).Aligned(gfx.Right)
		p.Line(component.Key, r, key.Fade(0.8))
		r.W -= key.Width(component.Key) + 16
		p.Line(label, r, style)
	})
	title.Role, title.Text = "text", ui.Fixed(label)
	return title
}

// help says what a component means, and if that is nothing in this level.
func (s *screen) help(component systems.Component) ui.Widget {
	text := explain.Help(s.kit.Language(), component)
	if !component.ActsUnder(s.draft.MatchBy) {
		text += " " + s.t("only."+component.By)
	}
	return ui.NewParagraph(text, ui.Quiet.Sized(24).Aligned(gfx.Left))
}

func (s *screen) section(component systems.Component, fields []schema.Field, remove ui.Widget) ui.Widget {
	head := ui.NewRow(12, ui.NewColumn(2, s.title(component), s.help(component)))
	if remove != nil {
		head.Children = append(head.Children, ui.Wide(84, ui.NewColumn(0, remove)))
	}
	rows := []ui.Widget{head}
	for _, field := range fields {
		rows = append(rows, s.fieldRows(component, field)...)
	}
	return plate(len(s.sheet.Clashes(component)) > 0, rows...)
}

// marks is how a board writes the piece, if it lies on one.
func (s *screen) marks() ui.Widget {
	toggle := func(id string, mark *string, set func(bool)) ui.Widget {
		return ui.NewRow(12, ui.NewLabel(s.t(id), ui.Body.Sized(27).Aligned(gfx.Left)), ui.Wide(120, ui.NewToggle(id, func() bool { return *mark != "" }, func(on bool) {
			set(on)
			s.reshape()
		})))
	}
	mark := s.kit.Field("mark", markLength, func() string { return s.sheet.Mark }, func(typed string) {
		s.sheet.Mark = typed
		s.judge()
	})
	rows := []ui.Widget{toggle("marked", &s.sheet.Mark, s.sheet.SetMarked), ui.NewParagraph(s.t("marked.help"), ui.Quiet.Sized(24).Aligned(gfx.Left))}
	if s.sheet.Mark != "" {
		rows = append(rows, s.row(s.kit.T("field.mark"), mark), toggle("turned", &s.sheet.Upright, s.sheet.SetTurned))
	}
	return plate(false, rows...)
}

// offerComponents lists those that the piece lacks. Any that clash with what it has come last, and say so.
func (s *screen) offerComponents() {
	s.offer("add_component", func() []ui.Widget {
		var fitting, clashing []ui.Widget
		for _, component := range s.sheet.Components() {
			if s.sheet.Has(component) || component.IsLook() {
				continue
			}
			face, clashes := ui.NewColumn(2, s.title(component), s.help(component)), s.sheet.Clashes(component)
			card := s.tile("add."+component.Key, "", face, func() { s.add(component) })
			if face.Top, card.Padding = true, 16; len(clashes) == 0 {
				fitting = append(fitting, card)
				continue
			}
			warning := s.t("not_with", explain.Label(s.kit.Language(), clashes[0]))
			face.Add(ui.NewParagraph(warning, ui.Body.Sized(24).Aligned(gfx.Left).In(ui.Gold)))
			clashing = append(clashing, card)
		}
		return []ui.Widget{s.tiles(490, append(fitting, clashing...))}
	})
}
