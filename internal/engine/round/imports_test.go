//go:build !js

package round_test

import (
	"os/exec"
	"strings"
	"testing"
)

// Between them, these two import every package of the rules.
func TestRulesNeedNoWindow(t *testing.T) {
	out, err := exec.CommandContext(t.Context(), "go", "list", "-deps", "gemfall/internal/lab/report", "gemfall/internal/dev/gametest").Output()
	if err != nil || !strings.Contains(string(out), "gemfall/internal/games/mines") {
		t.Fatalf("go list printed %q (%v)", out, err)
	}
	for path := range strings.FieldsSeq(string(out)) {
		if strings.Contains(path, "ebiten") || strings.Contains(path, "gween") {
			t.Errorf("the rules import %s", path)
		}
	}
}
