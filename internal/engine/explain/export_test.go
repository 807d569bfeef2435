package explain

import (
	"gemfall/internal/engine/schema"
	"gemfall/internal/lang"
	"gemfall/systems"
)

// Unworded returns the texts that a language lacks for a component.
func Unworded(l lang.Language, component systems.Component) (missing []string) {
	keys, says := []string{labelKey(component), labelKey(component, "help")}, l.Has("says."+component.Key)
	for _, field := range schema.Fields(schema.Fresh(component)) {
		keys, says = append(keys, labelKey(component, field.Name)), says || l.Has("says."+component.Key+"."+field.Name)
		for _, choice := range field.Choices {
			keys = append(keys, labelKey(component, field.Name, choice))
		}
	}
	if !says && !component.IsLook() {
		keys = append(keys, "says."+component.Key)
	}
	for _, key := range keys {
		if !l.Has(key) {
			missing = append(missing, key)
		}
	}
	return missing
}
