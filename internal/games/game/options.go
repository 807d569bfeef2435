package game

import (
	"maps"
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
	// OmitStandard leaves its Standard out of the names of saved rounds and out of links.
	// An option that a released game gains needs it, or those names would change.
	OmitStandard bool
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

// StatedPicks returns the picks that a link or a saved round's name must state.
func (g *Game) StatedPicks(picks Picks) Picks {
	stated := maps.Clone(picks)
	for _, o := range g.Options {
		if o.OmitStandard && picks[o.Name] == o.Standard {
			delete(stated, o.Name)
		}
	}
	return stated
}

// Numbers words the values of an option.
func Numbers(values ...int) (texts []string) {
	for _, n := range values {
		texts = append(texts, strconv.Itoa(n))
	}
	return texts
}
