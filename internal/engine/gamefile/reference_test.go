package gamefile_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/games"
	"gemfall/internal/games/game"
)

const referenceHead = `# Tuning keys

Every key of a tuning file, by game. [Tuning](tuning.md) shows how to use them.
Milliseconds round to the nearest tick, of which a second has 60. A key marked
*looks only* is never read by the rules.

This page is generated from the declarations in ` + "`components/tuning`, by\n`go test ./internal/engine/gamefile -update`.\n"

// referenceRows returns a Markdown row for each of a game's keys.
func referenceRows(g *game.Game) (rows []string) {
	set := &gamefile.Defaults(g).Tuning
	for _, key := range gamefile.Keys(g) {
		rows = append(rows, referenceRow(key, set))
	}
	return rows
}

func referenceRow(key tuning.Key, set *tuning.Set) string {
	value, allowed, doc := gamefile.Literal(key, set), gamefile.Range(key), key.Doc
	if value != "" {
		value = "`" + value + "`"
	}
	if slices.Equal(key.Choices, tuning.Curves) {
		allowed = "a curve"
	}
	if key.Look {
		doc += " *Looks only.*"
	}
	return fmt.Sprintf("| `%s` | %s | %s | %s |\n", key, value, allowed, doc)
}

// reference lists each game's keys, and those that all games share once.
func reference() string {
	shared := referenceRows(games.All[0])
	for _, g := range games.All {
		rows := referenceRows(g)
		shared = slices.DeleteFunc(shared, func(row string) bool { return !slices.Contains(rows, row) })
	}
	section := func(title string, rows []string) string {
		return "\n## " + title + "\n\n| Key | Default | Range | Meaning |\n|---|---|---|---|\n" + strings.Join(rows, "")
	}
	page := referenceHead
	for _, g := range games.All {
		own := slices.DeleteFunc(referenceRows(g), func(row string) bool { return slices.Contains(shared, row) })
		page += section(strings.ToUpper(g.Name[:1])+g.Name[1:], own)
	}
	return page + section("Every game", shared) + "\nThe curves are `" + strings.Join(tuning.Curves, "`, `") + "`.\n"
}

func TestKeyReferenceIsCurrent(t *testing.T) {
	checkGenerated(t, "docs/keys.md", reference())
}

// checkGenerated compares a file of the project with what it should hold, or
// with -update writes that.
func checkGenerated(t *testing.T, name, want string) {
	t.Helper()
	path := "../../../" + name
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); err != nil || strings.ReplaceAll(string(got), "\r\n", "\n") != want {
		t.Errorf("%s is stale; run go test ./internal/engine/gamefile -update", name)
	}
}
