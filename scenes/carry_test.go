package scenes_test

import (
	"testing"
	"testing/fstest"

	"gemfall/internal/dev/pilot"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/input"
)

func storeIn(t *testing.T, dir string) *store.Store {
	return store.Open(store.Folder(dir), func(n store.Notice) { t.Errorf("the store says %+v", n) })
}

// carry exports the store in a folder, and drops the file on another game.
func carry(t *testing.T, dir string, to *pilot.Pilot) {
	t.Helper()
	file, err := storeIn(t, dir).Export()
	if err != nil {
		t.Fatal(err)
	}
	to.Step(input.Frame{Dropped: fstest.MapFS{"progress.gemfall": {Data: file}}})
}
