package sim

import (
	"fmt"
	"reflect"
	"strings"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/schema"
)

// collectKeys starts the key of each count in goal.collect.
const collectKeys = "goal.collect."

// dial is a number that a search can turn, and where it stands.
type dial struct {
	key, unit       string
	value, min, max int
}

func findDial(setup *gamefile.Setup, name string) (dial, error) {
	name = strings.ToLower(name)
	for _, amount := range setup.Tuning.Goal.Collect {
		if name == collectKeys+amount.Name {
			key, err := schema.FindKey(setup.Game, "goal.collect")
			return dial{key: name, value: amount.Count, min: key.Min, max: key.Max}, err
		}
	}
	key, err := schema.FindKey(setup.Game, name)
	switch {
	case strings.HasPrefix(name, collectKeys):
		return dial{}, fmt.Errorf("the tuning has no %.60s; give it a number to start from", name)
	case strings.HasPrefix(name, "piece."):
		return dial{}, fmt.Errorf("a piece's key cannot be searched; try its values with simulate --vary %.60s=1..5", name)
	case err != nil:
		return dial{}, err
	case key.In(&setup.Tuning).Kind() != reflect.Int:
		return dial{}, fmt.Errorf("%s is not a number, but %w", key, schema.Range(key))
	case key.Look:
		return dial{}, fmt.Errorf("%s changes only the looks, so no win rate depends on it", key)
	}
	return dial{key.String(), key.Unit, int(key.In(&setup.Tuning).Int()), key.Min, key.Max}, nil
}
