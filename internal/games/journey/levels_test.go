package journey_test

import (
	"regexp"
	"testing"
	"unicode/utf8"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
	"gemfall/internal/engine/round"
	"gemfall/internal/lab/bot"
	"gemfall/internal/lab/sim"
	"gemfall/systems"
)

func eachLevel(t *testing.T, test func(*testing.T, *pack.Level)) {
	for _, level := range pack.Journey().Levels {
		t.Run(level.File, func(t *testing.T) {
			t.Parallel()
			test(t, level)
		})
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func deal(level *pack.Level, seed int64) *round.Round { return must(level.Deal(seed)) }

func movesIn(f *gamefile.File, level *pack.Level) (commands []c.Command) {
	for _, move := range must(f.Moves(level.Rules)) {
		commands = append(commands, move.Command)
	}
	return commands
}

// wins has a bot play a level, and returns the games that it won.
func wins(t *testing.T, level *pack.Level, b *bot.Bot, games int) (won []sim.Game) {
	t.Helper()
	err := sim.Plan{Bot: b, Games: games, Seed: 1}.Run(t.Context(), level.Setup, func(g sim.Game) bool {
		if g.Outcome == c.Won {
			won = append(won, g)
		}
		return true
	})
	if err != nil {
		t.Fatal(err)
	}
	return won
}

func TestThereAreSixChaptersOfTenEachUnderItsOwnSky(t *testing.T) {
	p, skies := pack.Journey(), map[tuning.Palette]bool{}
	for i, level := range p.Levels {
		skies[level.Tuning.Palette] = true
		if level.Chapter != i/10 {
			t.Errorf("%s is in chapter %d", level.File, level.Chapter+1)
		}
	}
	if len(p.Levels) != 60 || len(skies) != 6 {
		t.Errorf("%d levels under %d skies", len(p.Levels), len(skies))
	}
}

func TestEveryTextIsItsOwnShortAndInBothLanguages(t *testing.T) {
	const longestName, longestTip = 22, 72
	english, russian := regexp.MustCompile(`^[A-Z][ -~]+$`), regexp.MustCompile(`^\p{Cyrillic}[\p{Cyrillic}\pP ]+$`)
	seen := map[string]bool{}
	check := func(where string, text tuning.Text, longest int) {
		for words, script := range map[string]*regexp.Regexp{text.English: english, text.Russian: russian} {
			if !script.MatchString(words) || seen[words] || utf8.RuneCountInString(words) > longest || text.English == text.Russian {
				t.Errorf("%s: %q must match %s, be used once and have at most %d letters", where, words, script, longest)
			}
			seen[words] = true
		}
	}
	p := pack.Journey()
	for _, chapter := range p.Chapters {
		check("pack.toml", chapter.Name, longestName)
	}
	for _, level := range p.Levels {
		about := level.Tuning.Level
		if check(level.File, about.Name, longestName); about.Show != "" || about.Tip != (tuning.Text{}) {
			check(level.File, about.Tip, longestTip)
		}
	}
}

func TestEveryLevelFitsAPhoneAndASitting(t *testing.T) {
	eachLevel(t, func(t *testing.T, level *pack.Level) {
		if g := level.Grid; max(g.Columns, g.Rows) > 9 {
			t.Errorf("the board is %d×%d", g.Columns, g.Rows)
		}
		if goals := systems.Goals(deal(level, 1).Context); len(goals) > 4 {
			t.Errorf("there are %d goals", len(goals))
		}
		if limit := level.Tuning.Turns.Limit; limit < 12 || limit > 35 {
			t.Errorf("there are %d moves", limit)
		}
		if level.HasSeed {
			t.Error("with a seed, a retry would be the same deal")
		}
	})
}

// The bounds are loose, as the games are few. TestCurve holds the tight ones.
func TestNoLevelIsUnwinnableOrTrivial(t *testing.T) {
	const games, fewMoves = 24, 3
	eachLevel(t, func(t *testing.T, level *pack.Level) {
		won, atOnce := wins(t, level, bot.Casual, games), 0
		for _, g := range won {
			if g.Moves <= fewMoves {
				atOnce++
			}
		}
		if len(won) < 2 || atOnce > games/3 {
			t.Errorf("the casual bot wins %d of %d games, and %d of them within %d moves", len(won), games, atOnce, fewMoves)
		}
		if !isTutorial(level) {
			if n := len(wins(t, level, bot.Random, games)); n > games*3/4 {
				t.Errorf("random moves win %d of %d games", n, games)
			}
		}
	})
}
