package cli_test

import (
	"testing"
	"time"

	"gemfall/internal/editor"
	"gemfall/internal/shelf/store"
)

func TestTheEditorFitsAPackAsTheCommandDoes(t *testing.T) {
	t.Chdir(t.TempDir())
	const level = "# Mine.\n[level]\nwin_rate = 0.6\n\n[turns]\nlimit = 4   # too few\n\n[goal]\ncollect = { red = 15 }\n"
	put(t, "command/1.toml", level)
	put(t, "editor/1.toml", level)
	if got := run("levels", "command", "--fit"); got.code != 0 {
		t.Fatalf("got %+v", got)
	}

	p, err := editor.Drafts{Store: store.Open(store.Folder("data"), func(store.Notice) {}), Now: time.Now}.FolderPack("editor")
	if err != nil {
		t.Fatal(err)
	}
	curve := editor.NewCurve(p)
	for curve.Fit(); !curve.Update(); {
		time.Sleep(time.Millisecond)
	}
	if _, err := p.Save(""); err != nil {
		t.Fatal(err)
	}
	if got, want := contents(t, "editor/1.toml"), contents(t, "command/1.toml"); got != want || got == level {
		t.Errorf("the editor wrote\n%s\nand the command\n%s", got, want)
	}
}
