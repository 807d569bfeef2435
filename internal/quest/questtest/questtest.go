// Package questtest helps the kit's tests to make sheets, and to play them.
package questtest

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/round"
	"gemfall/internal/games"
	"gemfall/internal/quest/sheet"
	"gemfall/internal/quest/table"
)

// Case returns a file of testdata/cases/quest.
func Case(t testing.TB, name string) string {
	t.Helper()
	_, here, _, _ := runtime.Caller(0)
	data, err := os.ReadFile(filepath.Join(here, "../../../../testdata/cases/quest", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// CSV returns the sheet of a layout such as "*.. ...". The code of В1 is в1код.
func CSV(layout string) string {
	text := "cell,mine,code\n"
	for y, row := range strings.Fields(layout) {
		for x, token := range row {
			name := sheet.Alphabet{}.CellName(grid.Cell{X: x, Y: y})
			text += fmt.Sprintf("%s,%c,%sкод\n", name, token, strings.ToLower(name))
		}
	}
	return text
}

// Parse reads a sheet from a file's content.
func Parse(content string) (*sheet.Sheet, error) {
	file, err := table.Parse("sheet.csv", []byte(content), table.DefaultEncoding)
	if err != nil {
		return nil, err
	}
	return sheet.Read(file)
}

// Sheet is Parse for a sheet that must be sound.
func Sheet(t testing.TB, content string) *sheet.Sheet {
	t.Helper()
	s, err := Parse(content)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// Play enters codes in the real game.
func Play(t testing.TB, s *sheet.Sheet, codes ...string) *round.Round {
	t.Helper()
	setup, err := s.Game("sheet.csv", gamefile.Defaults(games.Named("mines")))
	if err != nil {
		t.Fatal(err)
	}
	r, err := setup.Deal(1)
	if err != nil {
		t.Fatal(err)
	}
	for _, code := range codes {
		r.Step(c.Command{Verb: c.VerbCode, Text: code})
	}
	return r
}

// WantError fails the test unless an error has every one of some texts.
func WantError(t testing.TB, err error, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if err == nil || !strings.Contains(err.Error(), text) {
			t.Errorf("want an error with %q, got: %v", text, err)
		}
	}
}
