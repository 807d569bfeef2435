package shelf

import (
	"maps"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/games/game"
	"gemfall/internal/shelf/store"
)

// Picks returns the options that a game's next round will have.
func (s *Shelf) Picks(o *Offer) game.Picks {
	if o.Origin.Seed != nil {
		return o.Origin.picks()
	}
	return o.Game.Pick(func(name string) string { return s.Settings.Options[o.Game.Name+"."+name] })
}

// Choose keeps the options for the next rounds of the current game.
func (s *Shelf) Choose(chosen game.Picks) {
	if s.Current.Origin.Picks = maps.Clone(chosen); s.Current.Origin.Seed != nil {
		return
	}
	for name, value := range chosen {
		if key := s.Current.Game.Name + "." + name; s.Settings.Options[key] != value {
			s.Set(func(settings *store.Settings) { settings.Options[key] = value })
		}
	}
}

// NextSetup returns the rules of a game's next round: its tuning, under its options.
func (s *Shelf) NextSetup(o *Offer) (*gamefile.Setup, error) {
	if len(o.Origin.Options()) == 0 {
		return o.Origin.Setup, nil
	}
	return withOptions(o.Origin.Setup, s.Picks(o))
}

func withOptions(base *gamefile.Setup, chosen game.Picks) (*gamefile.Setup, error) {
	if len(chosen) == 0 || base.Game.Tune(chosen) == "" {
		return base, nil
	}
	file, err := gamefile.Parse("options", []byte(base.Game.Tune(chosen)))
	if err != nil {
		return nil, err
	}
	return base.With(file)
}

// OptionsOf returns the picks in New game that give a rule set, if any do.
func (o *Offer) OptionsOf(ruleSet string) (game.Picks, bool) {
	if o.ruleSets == nil {
		o.ruleSets = map[string]game.Picks{}
		for _, chosen := range combinations(o.Game.Options) {
			if setup, err := withOptions(gamefile.Defaults(o.Game), chosen); err == nil {
				o.ruleSets[gamefile.RuleSet(setup.Rules)] = chosen
			}
		}
	}
	chosen, ok := o.ruleSets[ruleSet]
	return chosen, ok
}

func combinations(options []game.Option) (all []game.Picks) {
	if len(options) == 0 {
		return []game.Picks{{}}
	}
	for _, value := range options[0].Values {
		for _, rest := range combinations(options[1:]) {
			rest[options[0].Name] = value
			all = append(all, rest)
		}
	}
	return all
}
