package gamefile_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/schema"
	"gemfall/internal/games"
	"gemfall/internal/games/game"
	"gemfall/systems"
)

const referenceHead = `# Tuning keys

Every key of a tuning file, by game. [Tuning](tuning.md) shows how to use them.
Milliseconds round to the nearest tick, of which a second has 60. A key marked
*looks only* is never read by the rules.

This page is generated from the declarations in ` + "`components`, by\n`go test ./internal/engine/gamefile -update`.\n"

// referenceRows returns a Markdown row for each of a game's keys.
func referenceRows(g *game.Game) (rows []string) {
	set := &gamefile.Defaults(g).Tuning
	for _, key := range schema.Keys(g) {
		rows = append(rows, referenceRow(key, set))
	}
	return rows
}

func referenceRow(key tuning.Key, set *tuning.Set) string {
	value, allowed, doc := schema.Literal(key, set), schema.Range(key).Error(), key.Doc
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

// componentRows returns a row for each key of a [piece.NAME] table.
func componentRows() (rows []string) {
	all := systems.Registry()
	for _, g := range games.All { // a game's own components come last
		for _, own := range g.Components {
			if !slices.ContainsFunc(all, func(listed systems.Component) bool { return listed.Key == own.Key }) {
				all = append(all, own)
			}
		}
	}
	for _, component := range all {
		var takers []string
		for _, g := range games.All {
			if slices.ContainsFunc(g.Components, func(taken systems.Component) bool { return taken.Key == component.Key }) {
				takers = append(takers, g.Name)
			}
		}
		for i, key := range schema.ComponentKeys(component) {
			if key.Default != "" {
				key.Default = "`" + key.Default + "`"
			}
			if i == 0 {
				key.Doc += " *In " + strings.Join(takers, ", ") + ".*"
			}
			rows = append(rows, fmt.Sprintf("| `%s` | %s | %s | %s |\n", key.Name, key.Default, key.Range, key.Doc))
		}
	}
	return rows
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
		title, listed := strings.ToUpper(g.Name[:1])+g.Name[1:], shared
		if g.Name == "journey" {
			title, listed = title+", where it differs from Classic", referenceRows(games.Named("classic"))
		}
		page += section(title, slices.DeleteFunc(referenceRows(g), func(row string) bool { return slices.Contains(listed, row) }))
	}
	return page + section("Every game", shared) + section("Pieces", componentRows()) + "\nThe curves are `" + strings.Join(tuning.Curves, "`, `") + "`.\n"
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
