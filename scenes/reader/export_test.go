package reader

import (
	"cmp"

	"gemfall/internal/view/input"
)

// Keys lists the default keys that read the board.
func Keys() (keys []input.Key) {
	for _, r := range readings() {
		keys = append(keys, cmp.Or(input.NewBindings(input.OnKeys, nil).KeyOf(r.key), r.key))
	}
	return keys
}
