package play

import (
	"slices"
	"strconv"

	"gemfall/internal/engine/gamefile"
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
func (v *View) Pick(wanted func(name string) string) Picks {
	all := Picks{}
	for _, o := range v.Options {
		if all[o.Name] = wanted(o.Name); !slices.Contains(o.Values, all[o.Name]) {
			all[o.Name] = o.Standard
		}
	}
	return all
}

// OptionsOf returns the picks in New game that give a rule set, if any do.
func (v *View) OptionsOf(ruleSet string) (Picks, bool) {
	if v.ruleSets == nil {
		v.ruleSets = map[string]Picks{}
		for _, chosen := range combinations(v.Options) {
			if setup, err := v.Setup(gamefile.Defaults(v.Game), chosen); err == nil {
				v.ruleSets[gamefile.RuleSet(setup.Rules)] = chosen
			}
		}
	}
	chosen, ok := v.ruleSets[ruleSet]
	return chosen, ok
}

func combinations(options []Option) (all []Picks) {
	if len(options) == 0 {
		return []Picks{{}}
	}
	for _, value := range options[0].Values {
		for _, rest := range combinations(options[1:]) {
			rest[options[0].Name] = value
			all = append(all, rest)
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

// Setup lays the chosen options over a tuning.
func (v *View) Setup(base *gamefile.Setup, chosen Picks) (*gamefile.Setup, error) {
	if len(v.Options) == 0 {
		return base, nil
	}
	file, err := gamefile.Parse("options", []byte(v.Tune(chosen)))
	if err != nil {
		return nil, err
	}
	return base.With(file)
}
