package released_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// The manual prints a component and its line in the Registry. They must go on
// working exactly as printed, so this builds the rules with them laid over the source.
func TestTheManualsComponentWorksAsPrinted(t *testing.T) {
	root, _ := filepath.Abs("../../..")
	read := func(name string) string {
		data, err := os.ReadFile(filepath.Join(root, name))
		if err != nil {
			t.Fatal(err)
		}
		return strings.ReplaceAll(string(data), "\r\n", "\n")
	}
	printed := regexp.MustCompile("(?s)```go\n(.*?refund.*?)```").FindAllStringSubmatch(read("docs/architecture.md"), 2)
	if len(printed) != 2 {
		t.Fatal("the manual no longer prints the refund component")
	}
	const lastLine = "\t\t{Key: \"look\""
	dir, replace := t.TempDir(), map[string]string{}
	for name, text := range map[string]string{
		"systems/refund.go":   printed[0][1],
		"systems/registry.go": strings.Replace(read("systems/registry.go"), lastLine, printed[1][1]+lastLine, 1),
		"refunds/main.go":     read("internal/dev/released/testdata/refund.go"),
	} {
		replace[filepath.Join(root, name)] = filepath.Join(dir, filepath.Base(name))
		if err := os.WriteFile(filepath.Join(dir, filepath.Base(name)), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	overlay, _ := json.Marshal(map[string]map[string]string{"Replace": replace})
	if err := os.WriteFile(filepath.Join(dir, "overlay.json"), overlay, 0o644); err != nil {
		t.Fatal(err)
	}
	run := exec.CommandContext(t.Context(), "go", "run", "-overlay", filepath.Join(dir, "overlay.json"), "./refunds")
	run.Dir = root
	if out, err := run.CombinedOutput(); err != nil || string(out) != "11\n" {
		t.Errorf("ten moves, less one, and two given back, leave %s (%v)", out, err)
	}
}
