package game

import (
	"slices"
	"strconv"
)

// Option is one choice in New game. A value that is not a number is shown by
// its translation.
type Option struct {
	Name     string
	Values   []string
	Standard string
	// InSettings puts it in Settings too; unless Hidden, it is in New game.
	InSettings, Hidden bool
}

// Picks is the value chosen for each option, by its name.
type Picks map[string]string

// Pick returns a value for each option: the one wanted, if it is on offer.
func (g *Game) Pick(wanted func(name string) string) Picks {
	all := Picks{}
	for _, o := range g.Options {
		if all[o.Name] = wanted(o.Name); !slices.Contains(o.Values, all[o.Name]) {
			all[o.Name] = o.Standard
		}
	}
	return all
}

// Numbers words the values of an option.
func Numbers(values ...int) (texts []string) {
	for _, n := range values {
		texts = append(texts, strconv.Itoa(n))
	}
	return texts
}
