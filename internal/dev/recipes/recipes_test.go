package recipes_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	c "gemfall/components"
	"gemfall/internal/dev/recipes"
	"gemfall/internal/lab/bot"
	"gemfall/internal/lab/sim"
)

var update = flag.Bool("update", false, "write the recipes into docs/recipes.md")

const root = "../../.."

func all(t *testing.T) []recipes.Recipe {
	all, err := recipes.All(root)
	if err != nil || len(all) == 0 {
		t.Fatalf("there are %d recipes (%v)", len(all), err)
	}
	return all
}

func TestEachRecipeCanBeWon(t *testing.T) {
	const deals = 20
	for _, recipe := range all(t) {
		t.Run(recipe.File, func(t *testing.T) {
			for seed := range int64(deals) {
				_, r, err := sim.Plan{Bot: bot.Greedy}.Play(t.Context(), recipe.Setup, seed)
				if err != nil {
					t.Fatal(err)
				}
				if r.Round.Outcome == c.Won && r.Progress.MovesMade > 0 {
					return
				}
			}
			t.Errorf("the greedy bot wins none of %d deals", deals)
		})
	}
}

func TestTheManualShowsEachRecipeAsItsFileHasIt(t *testing.T) {
	const page, start, end = root + "/docs/recipes.md", "<!-- recipes -->\n", "<!-- end -->\n"
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	head, rest, _ := strings.Cut(string(text), start)
	_, tail, _ := strings.Cut(rest, end)
	want := head + start
	for _, r := range all(t) {
		picture := "pictures/recipes/" + r.File + ".jpg"
		want += fmt.Sprintf("\n## %s\n\n%s [The whole level](../%s/%s.toml).\n\n```toml\n%s\n```\n\n![%[1]s](%[6]s)\n", r.Name, r.About, recipes.Folder, r.File, r.Lines, picture)
		if _, err := os.Stat(root + "/docs/" + picture); err != nil {
			t.Errorf("%v; cmd/pictures -recipes makes it", err)
		}
	}
	if want += "\n" + end + tail; *update {
		if err := os.WriteFile(page, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if want != string(text) {
		t.Error("docs/recipes.md is out of date; run this test with -update")
	}
}
