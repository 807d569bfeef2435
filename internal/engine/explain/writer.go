package explain

import (
	"cmp"
	"reflect"
	"strconv"
	"strings"

	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/internal/engine/schema"
	"gemfall/internal/games/game"
	"gemfall/internal/lang"
	"gemfall/systems"
)

// writer words a piece from its components. A component's words are these texts, joined:
//
//	says.KEY               if the component has no lone value
//	says.KEY.FIELD.VALUE   for each field, if there is a text for its very value; "none" stands for an empty one
//	says.KEY.FIELD         otherwise, unless the field is empty or as it is by default
//
// In those, N is a number or a list's length, A the value with "or" between its items, and
// B the same with "and" or, in a field named fires, what that piece does.
// Where groups are tapped, a text with .tap added comes first. The words of an
// effect go on from "When it goes off, it"; all others are whole sentences. A text in brackets goes last.
type writer struct {
	lang.Language
	rules *game.Rules
}

// find returns the key as this level would have it, if there is such a text.
func (w writer) find(key string) (string, bool) {
	if w.rules.Taps() && w.Has(key+".tap") {
		return key + ".tap", true
	}
	return key, w.Has(key)
}

// text returns a text, or nothing if there is none.
func (w writer) text(key string, values ...string) string {
	if key, ok := w.find(key); ok {
		return w.T(key, values...)
	}
	return ""
}

// dataOf returns a piece's component as it acts in a level. It is not valid if the piece lacks it.
func dataOf(rules *game.Rules, piece *c.Form, component systems.Component) reflect.Value {
	if blast := c.DataOf(piece, c.Blast); blast != nil && blast.Radius == nil && component.Type == donburi.IComponentType(c.Blast) {
		return reflect.ValueOf(c.BlastData{Radius: &rules.Tuning.Bomb.Radius, Shape: blast.Shape})
	}
	return piece.Data(component.Type)
}

// each returns the words of those of a piece's components that fit, and that act in this level.
func (w writer) each(piece *c.Form, fits func(systems.Component) bool) (parts []string) {
	for _, component := range w.rules.Game.Components {
		if data := dataOf(w.rules, piece, component); data.IsValid() && fits(component) && component.ActsUnder(w.rules.Tuning.Match.By) && !component.IsLook() {
			if words := w.component(component, data); words != "" {
				parts = append(parts, words)
			}
		}
	}
	return parts
}

// behaviour says what a piece is, then what it does when it fires, and then what follows a hit.
func (w writer) behaviour(piece *c.Form) string {
	parts := w.each(piece, func(k systems.Component) bool { return !k.Recipe && k.Effect == nil && k.OnHit == nil })
	if piece.Layer == c.PieceLayer && !piece.IsEffect() && !piece.Has(c.HitBy) && !piece.Has(c.Cargo) && !w.takesMatches(piece) {
		parts = append(parts, w.text("explain.bonus_only"))
	}
	if effects := w.effects(piece); effects != "" && piece.IsEffect() {
		parts = append(parts, w.text("explain.fires", effects))
	} else if effects != "" {
		parts = append(parts, w.text("explain.when_hit", effects))
	}
	parts = append(parts, w.each(piece, func(k systems.Component) bool { return k.Effect == nil && k.OnHit != nil })...)
	if piece.Has(c.Shoots) && (piece.Upright != nil || piece.Has(c.Upright)) {
		parts = append(parts, w.text("explain.turned"))
	}
	return cmp.Or(sentences(parts...), w.text("explain.nothing"))
}

// takesMatches reports whether a player can hit a piece without a bonus.
func (w writer) takesMatches(piece *c.Form) bool {
	return piece.Colored || piece.Matches || piece.Has(c.Brittle) || piece.OnClick || piece.OnSwap && !w.rules.Taps()
}

func (w writer) effects(piece *c.Form) string {
	return w.list(w.each(piece, func(k systems.Component) bool { return k.Effect != nil }), "explain.and_also")
}

// origins says how a piece comes to be.
func (w writer) origins(piece *c.Form) string {
	made := c.DataOf(piece, c.MadeBy)
	parts := w.each(piece, func(k systems.Component) bool {
		return k.Recipe && (k.Type != donburi.IComponentType(c.MadeBy) || made.Active())
	})
	if w.rules.IsTool(piece) {
		parts = append(parts, w.text("explain.tool"))
	}
	return sentences(parts...)
}

func (w writer) component(component systems.Component, data reflect.Value) string {
	key, fields, defaults := "says."+component.Key, schema.Fields(data), schema.Fields(schema.Fresh(component))
	if !w.Has(labelKey(component)) { // it is new, and has yet to be given words
		return component.Doc
	}
	var parts, asides []string
	if len(fields) == 0 || fields[0].Name != "" {
		parts = append(parts, w.text(key))
	}
	for i, field := range fields {
		if words := w.field(component, field, defaults[i].Value); strings.HasPrefix(words, "(") {
			asides = append(asides, words)
		} else {
			parts = append(parts, words)
		}
	}
	return strings.ReplaceAll(sentences(append(parts, asides...)...), " ,", ",")
}

func (w writer) field(component systems.Component, field schema.Field, standard reflect.Value) string {
	key, value := strings.TrimSuffix("says."+component.Key+"."+field.Name, "."), reflect.Indirect(field.Value)
	if !value.IsValid() {
		return ""
	}
	exact, count := "none", 1
	switch value.Kind() {
	case reflect.Int:
		exact, count = strconv.Itoa(int(value.Int())), int(value.Int())
	case reflect.Slice:
		if count = value.Len(); count > 0 {
			exact = ""
		}
	default:
		if !value.IsZero() && !field.Names {
			exact = strings.Trim(schema.ValueLiteral(value), `"`)
		} else if !value.IsZero() {
			exact = ""
		}
	}
	if text := w.text(key + "." + exact); text != "" {
		return text
	}
	key, ok := w.find(key)
	if !ok || value.IsZero() || standard.Comparable() && field.Value.Equal(standard) {
		return ""
	}
	items := w.items(component, field, value)
	either, both := w.list(items, "explain.or"), w.list(items, "explain.and")
	if named := w.rules.Pieces.Named(value.String()); named != nil && field.Name == "fires" {
		both = cmp.Or(w.effects(named), w.text("explain.sets_off", either))
	}
	if text := w.N(key, count, either, both); !strings.HasPrefix(text, lang.Missing) {
		return text
	}
	return w.T(key, either, both) // it has no plural forms
}

// items words a value, or each item of a list.
func (w writer) items(component systems.Component, field schema.Field, value reflect.Value) (items []string) {
	switch pair, isPair := reflect.TypeAssert[[2]string](value); {
	case isPair:
		return []string{PieceName(w.Language, pair[0]) + " + " + PieceName(w.Language, pair[1])}
	case value.Type() == reflect.TypeFor[[]int]():
		return []string{strings.ReplaceAll(strings.Trim(schema.ValueLiteral(value), "[]"), ", ", "×")}
	case value.Kind() == reflect.Slice:
		for _, item := range value.Seq2() {
			items = append(items, w.items(component, field, item)...)
		}
		return items
	case value.Kind() != reflect.String:
		return []string{schema.ValueLiteral(value)}
	case field.Names:
		return []string{w.T("explain.quoted", PieceName(w.Language, value.String()))}
	}
	return []string{ChoiceLabel(w.Language, component, field.Name, value.String())}
}

// list joins items by commas, and the last two by a text.
func (w writer) list(items []string, last string) string {
	if n := len(items) - 1; n > 0 {
		return w.T(last, strings.Join(items[:n], ", "), items[n])
	}
	return strings.Join(items, "")
}
