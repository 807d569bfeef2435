// Package dev_test holds the shape of the source tree.
package dev_test

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// wings lists the top folders, and those of internal, the lowest first.
var wings = strings.Fields(`
	assets internal/wording internal/board internal/music internal/safefile components archetypes internal/lang internal/view systems
	internal/games internal/engine internal/shelf internal/lab internal/quest internal/editor internal/launch
	scenes internal/platform internal/cli internal/dev cmd`)

// A wing imports only those before it in wings, so none is in a circle.
func TestWingsImportOneWay(t *testing.T) {
	for _, system := range []string{"GOOS=linux", "GOOS=js"} {
		list := exec.CommandContext(t.Context(), "go", "list", "-e", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "gemfall/...")
		list.Env = append(os.Environ(), system, map[string]string{"GOOS=linux": "GOARCH=amd64", "GOOS=js": "GOARCH=wasm"}[system])
		out, err := list.Output()
		if err != nil || !strings.Contains(string(out), "gemfall/scenes/menu ") {
			t.Fatalf("go list printed %q (%v)", out, err)
		}
		for line := range strings.Lines(string(out)) {
			paths := strings.Fields(line)
			for _, imported := range paths[1:] {
				if strings.HasPrefix(imported, "gemfall/") && rank(t, imported) > rank(t, paths[0]) {
					t.Errorf("%s imports %s, which is in a higher wing", paths[0], imported)
				}
			}
		}
	}
}

func rank(t *testing.T, path string) int {
	i := slices.IndexFunc(wings, func(wing string) bool { return strings.HasPrefix(path+"/", "gemfall/"+wing+"/") })
	if i < 0 {
		t.Fatalf("%s is in no wing; list its folder here and in docs/architecture.md", path)
	}
	return i
}
