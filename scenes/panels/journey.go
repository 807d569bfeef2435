package panels

import (
	"gemfall/components/tuning"
	"gemfall/internal/games/game"
	"gemfall/internal/games/journey"
	"gemfall/scenes/play"
	"gemfall/scenes/shell"
)

func init() { register(journeyView) }

// journeyView is Classic's, with Journey's pieces in its lessons.
func journeyView() *play.View {
	v := classicView()
	v.Game, v.OnlyOk, v.Goal = journey.Game, false, play.Aim
	v.Line = func(a *shell.Kit, t *tuning.Set) string {
		if !game.HasGoal(t) {
			return ""
		}
		return play.Aim(a, t)
	}
	const modern = "use = 'modern'\n"
	v.Poster = modern + `board.layout = "G !a B _\nR @ G~ Y\n-- R Y **\n#2 G B #"`
	v.Lessons = []play.Lesson{
		{File: modern + `moves = ["@130 swap b2 c2"]
			board.layout = "B Y R B\nG @ B Y\nB R G P\nY P B G"
			board.refill = "R G Y P\nP Y P R"`},
		{File: modern + `moves = ["@130 swap b2 c2"]
			board.layout = "G Y R P\nB -- || Y\nY P B R\nP G Y B"
			board.refill = "R B G Y\nY G P B\nP R Y G\nG B R P"`},
		{File: modern + `moves = ["@130 swap c1 c2"]
			board.layout = "G B R P\nR R Y G\n# #2 P B\nY G B #"
			board.floor = ". . . .\n% % %2 %\n. . . .\n. . . ."
			board.refill = "B . . .\nP Y B ."`},
		{File: modern + `moves = ["@130 swap c3 c4"]
			board.layout = "B P R B\nP G Y R\nG !a B G\nB B Y P"
			board.refill = ". R . .\nR Y G ."`},
	}
	return v
}
