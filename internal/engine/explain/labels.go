package explain

import (
	"strings"

	"gemfall/internal/lang"
	"gemfall/systems"
)

// A component that has no texts yet goes by its key and its Doc.

func labelKey(component systems.Component, parts ...string) string {
	return strings.Join(strings.Fields("component "+component.Key+" "+strings.Join(parts, " ")), ".")
}

func textOr(l lang.Language, key, otherwise string) string {
	if l.Has(key) {
		return l.T(key)
	}
	return otherwise
}

// Label returns what a form calls a component.
func Label(l lang.Language, component systems.Component) string {
	return textOr(l, labelKey(component), Spoken(component.Key))
}

// Help says what a component means, to a designer.
func Help(l lang.Language, component systems.Component) string {
	return textOr(l, labelKey(component, "help"), component.Doc)
}

// FieldLabel returns what a form calls one of a component's keys.
func FieldLabel(l lang.Language, component systems.Component, field string) string {
	return textOr(l, labelKey(component, field), Spoken(field))
}

// ChoiceLabel words one of the values that a key allows.
func ChoiceLabel(l lang.Language, component systems.Component, field, choice string) string {
	return textOr(l, labelKey(component, field, choice), choice)
}
