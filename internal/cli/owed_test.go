package cli_test

import (
	"path/filepath"
	"strings"
	"testing"

	"gemfall/internal/shelf"
	"gemfall/internal/shelf/store"
)

func TestAnOwedLevelIsExportedImportedAndShown(t *testing.T) {
	from, to, file := t.TempDir(), t.TempDir(), filepath.Join(t.TempDir(), "progress")
	player := shelf.New(store.Open(store.Folder(from), func(n store.Notice) { t.Error(n) }), shelf.Host{})
	player.Switch(player.OfferOf(shelf.MappedGame))
	player.SkipLevel(3)
	run("progress", "import", write(t, "released", releasedExport(t)), "--data", to)
	run("progress", "export", file, "--data", from)
	if got := run("progress", "import", file, "--data", to); got.code != 0 {
		t.Fatal(got.err)
	}
	lines := strings.Split(run("progress", "show", "--data", to).out, "\n")
	for i, want := range []string{"2 of 3", "2 of 3", "2 of 3", "owed", "0 of 3", "locked"} {
		if !strings.HasPrefix(lines[i], want) {
			t.Errorf("level %d shows as %q, want %q", i+1, lines[i], want)
		}
	}
	if shown := run("progress", "show", "--json", "--data", to).out; strings.Count(shown, `"stars":0,"owed":true,"open":true`) != 1 {
		t.Errorf("the JSON is %s", shown)
	}
}
