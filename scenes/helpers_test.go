package scenes_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gemfall/internal/board/grid"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/dev/pilot"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
)

func start(dir string) *pilot.Pilot { return pilot.New(launch.Options{}, store.Folder(dir)) }

// tuned starts a round of a tuning, and waits for the deal.
func tuned(t *testing.T, text string) *pilot.Pilot {
	t.Helper()
	p := pilot.New(launch.Options{Setup: gametest.Setup(t, text), Custom: true}, store.Folder(t.TempDir()))
	p.Click("play")
	p.Ready()
	return p
}

func cell(name string) grid.Cell {
	c, _ := grid.ParseCell(name)
	return c
}

func wantScreen(t *testing.T, p *pilot.Pilot, name string) {
	t.Helper()
	if state := p.Describe(); state.Screen != name {
		t.Fatalf("the screen is %q, want %q; notices %q", state.Screen, name, state.Notices)
	}
}

func wantButtons(t *testing.T, p *pilot.Pilot, want ...string) {
	t.Helper()
	var got []string
	for _, item := range p.Describe().Items {
		if item.Role == "button" {
			got = append(got, item.Text)
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("the buttons are %q, want %q", got, want)
	}
}

// shown returns all the words on the screen.
func shown(p *pilot.Pilot) string {
	state := p.Describe()
	texts := state.Notices
	for _, item := range state.Items {
		texts = append(texts, item.Text)
	}
	return strings.ReplaceAll(strings.Join(texts, "\n"), "\u00a0", "")
}

func wantText(t *testing.T, p *pilot.Pilot, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(shown(p), text) {
			t.Errorf("%q is not on the screen, which has:\n%s", text, shown(p))
		}
	}
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func write(t *testing.T, text string, path ...string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(path...), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}
