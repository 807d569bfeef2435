package journey_test

import (
	"encoding/json"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"unicode/utf8"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/cli"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
	"gemfall/internal/engine/round"
	"gemfall/internal/lab/bot"
	"gemfall/internal/lab/sim"
	"gemfall/internal/lab/survey"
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
	err := sim.Plan{Bot: b, Games: games, Seed: 1, Jobs: runtime.NumCPU()}.Run(t.Context(), level.Setup, func(g sim.Game) bool {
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

func TestThereAreTenChaptersOfTenEachUnderItsOwnSky(t *testing.T) {
	p, skies, themes := pack.Journey(), map[string]bool{}, map[string]bool{}
	for i, level := range p.Levels {
		skies[level.Tuning.Palette.Pictures.Backdrop.Name], themes[level.Tuning.Music.Theme] = true, true
		if level.Chapter != i/10 {
			t.Errorf("%s is in chapter %d", level.File, level.Chapter+1)
		}
		if tapped := level.Chapter == 7; level.Library == "" || level.Taps() != tapped {
			t.Errorf("%s uses the library %q", level.File, level.Library)
		}
	}
	if len(p.Levels) != 100 || len(skies) != 10 || len(themes) != 10 {
		t.Errorf("%d levels under %d skies, with %d themes", len(p.Levels), len(skies), len(themes))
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

func TestTheBoardsHoldMoreThanGems(t *testing.T) {
	const early = 20
	levels, filled, flowing := pack.Journey().Levels, 0.0, 0
	for n, level := range levels {
		if len(mechanics(level)) > 0 {
			flowing++
		}
		if n >= early {
			filled += filledShare(deal(level, 1).Board) / float64(len(levels)-early)
		}
	}
	if t.Logf("%.0f%% of cells, and %d levels with a flow", 100*filled, flowing); filled < 0.4 || flowing < 25 {
		t.Error("that is too few")
	}
}

// filledShare returns the share of the cells that hold more than a plain gem, in some layer.
func filledShare(board *c.BoardData) float64 {
	cells, filled := 0.0, 0.0
	for i := range board.Len() {
		if board.Flow.Voids[i] {
			continue
		}
		slot := board.At(board.Cell(i))
		if cells++; board.Layered(i) || slot.Gem != nil && !slot.IsPlain() {
			filled++
		}
	}
	return filled / cells
}

// The games are few, so the bounds are loose. TestCurve holds the tight ones.
func TestEveryLevelKeepsItsRateAndRewardsSkill(t *testing.T) {
	const early, leastGap, mostLucky = 20, 0.15, 4
	var out, errs strings.Builder
	if code := cli.Main(strings.Fields("levels --check --json --games 60"), cli.Env{Out: &out, Err: &errs}); code != 0 {
		t.Errorf("exit %d: %s", code, &errs)
	}
	var lucky []string
	lines := json.NewDecoder(strings.NewReader(out.String()))
	for n, level := range pack.Journey().Levels {
		var got struct {
			Flags []survey.Flag
			Gap   float64 `json:"skill_gap"`
		}
		if err := lines.Decode(&got); err != nil || len(got.Flags) > 0 || level.Tuning.Level.WinRate == 0 {
			t.Errorf("%s is meant for %v, and has the flags %v (%v)", level.File, level.Tuning.Level.WinRate, got.Flags, err)
		}
		if n >= early && got.Gap < leastGap {
			lucky = append(lucky, level.File)
		}
	}
	if len(lucky) > mostLucky {
		t.Errorf("skill hardly matters in %v", lucky)
	}
}
