package panels

import (
	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/games/classic"
	"gemfall/internal/games/game"
	"gemfall/internal/lang"
	"gemfall/internal/view/ui"
	"gemfall/scenes/play"
	"gemfall/scenes/shell"
	"gemfall/systems/render"
)

func init() { register(classicView) }

func classicView() *play.View {
	return &play.View{
		Game: classic.Game, Style: render.Gems,
		HintsWhenIdle: true, OnlyOk: true,
		Tap: play.Click, Point: play.TapOrClick, Drag: play.Swap,
		Hint: classicHint, Guide: play.LightMoves, React: play.AnnounceLevel,
		Hud: play.SwapHud, Line: classicLine, Goal: classicLine,
		Result: play.ScoreOf,
		Summary: func(p *play.Play) []ui.Widget {
			return append(p.Goals.Standing(), p.Kit.Facts(
				shell.Fact{Key: "longest", Value: "×" + lang.Number(p.Stats.Cascade)},
				shell.Fact{Key: "bonuses", Value: lang.Number(p.Stats.Bonuses)},
				shell.Fact{Key: "gems", Value: lang.Number(p.Stats.Gems)})...)
		},
		Poster: `board.layout = "G Y B R\nR P G| Y\nB- R* Y P\nP G B R"`,
		Lessons: []play.Lesson{
			{File: `moves = ["@130 swap c1 c2"]
				board.layout = "G B R P\nR R Y G\nB G P P\nY Y B G"
				board.refill = "P Y B ."`},
			{File: `moves = ["@90 swap c2 c3", "@190 swap b3 b4"]
				board.layout = "G Y G P\nB P B R\nB B Y B\nP B P Y"
				board.refill = "Y G P B\nR R . Y"`},
			{File: `moves = ["@130 swap b1 b2"]
				board.layout = "P R G Y\nB G R R*\nY R B P\nG R Y B"
				board.refill = "R B G P\nG Y P R\nP P Y G\nY G B Y"`},
			{File: `moves = ["@130 swap c3 c4"]
				board.layout = "B P R B\nP G Y R\nY Y B G\nG R Y P"
				board.refill = "R . . .\nB R P .\nG G G ."`},
		},
		TapLessons: []play.Lesson{
			{File: `use = "tap"
				moves = ["@130 tap b3"]
				board.layout = "G Y B P\nB R G Y\nR R Y B\nG P B G"`},
			{File: `use = "tap"
				moves = ["@90 tap b3", "@200 tap b3"]
				board.layout = "G Y R P\nY B B Y\nB B B R\nG P Y G"`},
			{File: `use = "tap"
				moves = ["@130 tap b2"]
				board.layout = "G Y R P\nB -- || Y\nR G B R\nY R Y G"`},
		},
	}
}

// classicHint shows a level's best move. Where the score is all, that would play the
// game for the player, so it shows any.
func classicHint(p *play.Play) {
	if game.HasGoal(p.Tuning) {
		play.HintBest(p)
	} else {
		play.HintAny(p)
	}
}

// classicLine words a tuning whose clock, moves or goals the standard texts would belie.
func classicLine(a *shell.Kit, t *tuning.Set) string {
	standard := &gamefile.Defaults(classic.Game).Tuning
	if t.Clock.Seconds == standard.Clock.Seconds && t.Turns.Limit == 0 && !game.HasGoal(t) && t.Line.Enabled && t.Bomb.Enabled && !t.Match.Taps() {
		return ""
	}
	return play.Aim(a, t)
}
