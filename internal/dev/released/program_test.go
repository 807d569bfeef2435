package released_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The program is built as a module of its own, so it can reach nothing internal.
func TestAProgramOfTheFirstReleasePrintsTheSame(t *testing.T) {
	root, err := filepath.Abs("../../..")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	for name, from := range map[string]string{"main.go": pinned + "program/main.go", "go.sum": root + "/go.sum", "go.mod": root + "/go.mod"} {
		data, err := os.ReadFile(from)
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, name), data, 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	var out []byte
	for _, args := range [][]string{{"mod", "edit", "-module=program", "-require=gemfall@v0.0.0", "-replace=gemfall=" + root}, {"run", "."}} {
		cmd := exec.CommandContext(t.Context(), "go", args...)
		cmd.Dir = dir
		if out, err = cmd.CombinedOutput(); err != nil {
			t.Fatalf("go %s: %v\n%s", args[0], err, out)
		}
	}
	checkPinned(t, "program/output.txt", strings.Split(strings.TrimSpace(string(out)), "\n"))
}
