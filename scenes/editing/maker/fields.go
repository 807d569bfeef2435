package maker

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"gemfall/components/tuning"
	"gemfall/internal/engine/explain"
	"gemfall/internal/engine/schema"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/systems"
)

const rowHeight = 66

// slot is a value in the form: a component's key, or an item of its list. Which
// control it gets follows from its type and its key's tags, as how a file writes it does.
type slot struct {
	schema.Field
	component systems.Component
	// id names its control, and label is what a person calls it.
	id, label string
	get       func() reflect.Value
	set       func(reflect.Value)
}

// item returns the slot of one item of a list or a pair.
func (v slot) item(n int) slot {
	item := v
	item.id, item.get = v.id+"."+strconv.Itoa(n), func() reflect.Value { return v.get().Index(n) }
	item.set = func(value reflect.Value) {
		list := reflect.New(v.get().Type()).Elem()
		if list.Set(v.get()); list.Kind() == reflect.Slice {
			list.Set(spliced(list, 0, 0))
		}
		list.Index(n).Set(value)
		v.set(list)
	}
	return item
}

// spliced returns a new list, with some items in place of others.
func spliced(list reflect.Value, from, to int, items ...reflect.Value) reflect.Value {
	start := reflect.AppendSlice(reflect.Zero(list.Type()), list.Slice(0, from))
	return reflect.AppendSlice(reflect.Append(start, items...), list.Slice(to, list.Len()))
}

func (v slot) setTo(value any) { v.set(reflect.ValueOf(value).Convert(v.get().Type())) }

// fieldRows returns the rows of one of a component's keys.
func (s *screen) fieldRows(component systems.Component, field schema.Field) []ui.Widget {
	v := slot{Field: field, component: component, id: strings.TrimSuffix(component.Key+"."+field.Name, "."), label: explain.FieldLabel(s.kit.Language(), component, field.Name)}
	v.get = func() reflect.Value {
		fields := s.sheet.Fields(component)
		return fields[slices.IndexFunc(fields, func(f schema.Field) bool { return f.Name == field.Name })].Value
	}
	v.set = func(value reflect.Value) {
		s.sheet.Set(component, field.Name, value)
		s.judge()
	}
	if field.Value.Kind() != reflect.Slice && field.Name == "" {
		return []ui.Widget{ui.Wide(s.controlWidth(), s.control(v))}
	}
	if field.Value.Kind() != reflect.Slice {
		return []ui.Widget{s.row(v.label, s.control(v))}
	}
	var rows []ui.Widget
	if field.Name != "" {
		rows = append(rows, ui.NewLabel(v.label, ui.Body.Sized(27).Aligned(gfx.Left)))
	}
	if len(field.Choices) > 0 {
		return append(rows, s.switches(v))
	}
	return append(rows, s.list(v)...)
}

func (s *screen) control(v slot) ui.Widget {
	switch value := v.get(); {
	case value.Type() == reflect.TypeFor[tuning.Picture]():
		return s.pictureButton(v)
	case value.Type() == reflect.TypeFor[tuning.Sound]():
		return s.soundButton(v)
	case value.Type() == reflect.TypeFor[*tuning.Color]():
		return s.colorButton(v)
	case value.Kind() == reflect.Bool:
		return ui.NewToggle(v.id, func() bool { return v.get().Bool() }, func(on bool) { v.setTo(on) })
	case value.Kind() == reflect.Int || value.Kind() == reflect.Pointer && value.Type().Elem().Kind() == reflect.Int:
		return s.number(v)
	case value.Kind() == reflect.Array:
		return s.side(v)
	case value.Kind() != reflect.String: // a file can set it, and the form keeps it
		return ui.NewLabel(s.t("file_only"), ui.Quiet.Sized(24))
	case len(v.Choices) > 0:
		return s.choice(v)
	case v.NamesPieces():
		return s.pieceButton(v)
	}
	return s.field(v, schema.MaxText, func() string { return v.get().String() }, func(typed string) { v.setTo(typed) })
}

func (s *screen) field(v slot, limit int, get func() string, set func(string)) *ui.Field {
	field := s.kit.Field("mark", limit, get, set)
	field.ID, field.Placeholder, field.Name = v.id, "", ui.Fixed(v.label)
	if ask := s.kit.Platform.Ask; ask != nil {
		field.Ask = func(current string) (string, bool) { return ask(v.label, current) }
	}
	return field
}

// side sets the controls of all the items side by side.
func (s *screen) side(v slot) ui.Widget {
	row := ui.NewRow(10)
	for n := range v.get().Len() {
		row.Children = append(row.Children, s.control(v.item(n)))
	}
	return row
}

// number can be typed, or stepped within its range. One that may be left out is so below its least.
func (s *screen) number(v slot) ui.Widget {
	const digits = 12
	optional := v.get().Kind() == reflect.Pointer
	unset := func() bool { return optional && v.get().IsNil() }
	get := func() int { return int(reflect.Indirect(v.get()).Int()) }
	set := func(n int, none bool) {
		value := reflect.New(v.get().Type()).Elem()
		if optional && !none {
			value.Set(reflect.New(value.Type().Elem()))
		}
		if !none {
			reflect.Indirect(value).SetInt(int64(n))
		}
		v.set(value)
	}
	field := s.field(v, digits, func() string {
		if unset() {
			return ""
		}
		return strconv.Itoa(get())
	}, func(typed string) {
		if n, err := strconv.Atoi(strings.TrimSpace(typed)); err == nil || typed == "" {
			set(n, typed == "")
		}
	})
	field.Placeholder = s.t("unset")
	step := cmp.Or(map[string]int{"ms": 50, "points": 50}[v.Unit], 1)
	button := func(name, text string, by int) ui.Widget {
		b := ui.NewButton(v.id+"."+name, text, func() {
			if unset() {
				set(v.Min, by < 0)
			} else {
				set(min(max(get()+by, v.Min), v.Max), optional && by < 0 && get() <= v.Min)
			}
		})
		b.Name, b.Tall = ui.Fixed(s.t(name, v.label)), rowHeight
		return ui.Wide(rowHeight+10, b)
	}
	return ui.NewRow(8, button("less", "−", -step), field, button("more", "+", step))
}

func (s *screen) choiceLabel(v slot, choice string) string {
	if choice == "" {
		return s.t("none")
	}
	return explain.ChoiceLabel(s.kit.Language(), v.component, v.Name, choice)
}

// choice steps through the words that a key allows, and none if it may be left out.
func (s *screen) choice(v slot) ui.Widget {
	choices, labels := v.Choices, []string(nil)
	if slices.ContainsFunc(schema.Fields(schema.Fresh(v.component)), func(f schema.Field) bool { return f.Name == v.Name && f.Value.IsZero() }) {
		choices = append([]string{""}, choices...)
	}
	for _, choice := range choices {
		labels = append(labels, s.choiceLabel(v, choice))
	}
	return ui.NewChoice(v.id, labels, func() int { return max(slices.Index(choices, v.get().String()), 0) }, func(n int) { v.setTo(choices[n]) })
}

// switches has a button for each word that a list allows, which is lit while the list has it.
func (s *screen) switches(v slot) ui.Widget {
	var buttons []ui.Widget
	for _, choice := range v.Choices {
		place := func() int {
			for n, item := range v.get().Seq2() {
				if item.String() == choice {
					return int(n.Int())
				}
			}
			return -1
		}
		b := ui.NewButton(v.id+"."+choice, s.choiceLabel(v, choice), func() {
			if list, n := v.get(), place(); n >= 0 {
				v.set(spliced(list, n, n+1))
			} else {
				v.set(spliced(list, list.Len(), list.Len(), reflect.ValueOf(choice).Convert(list.Type().Elem())))
			}
		})
		b.Tall, b.Once, b.Lit = rowHeight, true, func() bool { return place() >= 0 }
		buttons = append(buttons, b)
	}
	if s.kit.Upright() {
		return ui.NewEvenGrid(2, 10, buttons...)
	}
	return ui.NewEvenGrid(3, 10, buttons...)
}

// list has a row for each item, and a button for one more. A list of numbers is a measure, such as a size, and keeps its length.
func (s *screen) list(v slot) (rows []ui.Widget) {
	if list := v.get(); list.Type().Elem().Kind() == reflect.Int && list.Len() > 0 {
		for n := range list.Len() {
			item := v.item(n)
			item.label = explain.FieldLabel(s.kit.Language(), v.component, v.Name+strconv.Itoa(n+1))
			rows = append(rows, s.row(item.label, s.control(item)))
		}
		return rows
	}
	for n := range v.get().Len() {
		item := v.item(n)
		rows = append(rows, ui.NewRow(10, s.control(item), s.cross("remove."+item.id, v.label, func() { v.set(spliced(v.get(), n, n+1)) })))
	}
	more := s.button("one_more", func() {
		list := v.get()
		item := reflect.Zero(list.Type().Elem())
		if list.Len() > 0 {
			item = list.Index(list.Len() - 1)
		}
		v.set(spliced(list, list.Len(), list.Len(), item))
		s.reshape()
	})
	more.ID, more.Tall = v.id+".add", rowHeight
	return append(rows, ui.Wide(300, more))
}
