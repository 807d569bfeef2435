package pilot

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/probe"
)

// Layered is a level with something in every layer, and every kind of fitting.
// Its one goal is red gems, so any moves win it in the end.
const Layered = `use = "modern"
level.name = "Layers"
turns.limit = 60
goal.collect = { red = 14 }
tools.hammer = 2
[board]
colors = 4
layout = """
R  R  G  B  Y  G
G  B  R  Y  G  B
Y  G  B  R+t{40} Y  G
B  #b Y  G  !  R
G  Y  R  B  G  Y
R  B  G  Y  _  B
"""
cover = """
. . . . . .
. . . . . .
=c . . . . .
. . . . . =h
. . . . . .
. . . . . .
"""
floor = """
% . . . . .
. . . . . .
. . . . . .
. . . . . %2
. . . . . .
. . . . . .
"""
walls = ["a5 b5"]
portals = ["c6 d1"]
belts = ["a6 b6"]
`

// marks says in English what each mark of board text is. A %s takes the number in braces.
var marks = map[string]struct{ words, count string }{
	".": {words: "empty"}, "_": {words: "no cell"}, "-": {words: "Line, horizontal"}, "|": {words: "Line, vertical"}, "*": {words: "Bomb"},
	"--": {words: "Rocket, horizontal"}, "||": {words: "Rocket, vertical"}, "**": {words: "Dynamite"}, "@": {words: "Prism"}, "><": {words: "Firefly"},
	"!": {words: "Key"}, "%": {words: "Moss"}, "%2": {words: "Thick moss"}, "=c": {words: "Chain"},
	"#b": {"Bricks, %s hits", "3"}, "=h": {"Honey, %s hits", "2"}, "+t": {"Alarm clock, timer %s", "9"},
}

var (
	token   = regexp.MustCompile(`^([` + c.ColorLetters + `]?)([^{]*)\{?(\d*)`)
	fitting = regexp.MustCompile(`, (wall \w+|portal \w+ \w+|belt to \w+|exit|no path)`)
)

// CheckLabels holds a grid's English labels against the engine's board text. It
// knows the pieces of Layered, and the standard ones of Classic, Blast, Lines and Mines.
func CheckLabels(state probe.State, labels []string) error {
	columns := len(strings.Fields(state.Board[0]))
	if len(labels) != columns*len(state.Board) {
		return fmt.Errorf("there are %d labels for %d by %d cells", len(labels), columns, len(state.Board))
	}
	for i, label := range labels {
		cell := grid.Cell{X: i % columns, Y: i / columns}
		in := func(rows []string) string {
			if rows == nil {
				return "."
			}
			return strings.Fields(rows[cell.Y])[cell.X]
		}
		want := wordsOf(state.Game, in(state.Board))
		if cover := in(state.Cover); cover != "." {
			want += ", under " + wordsOf(state.Game, cover)
		}
		if floor := in(state.Floor); floor != "." {
			want += ", on " + wordsOf(state.Game, floor)
		}
		if want += ", " + cell.String(); !strings.EqualFold(fitting.ReplaceAllString(label, ""), want) {
			return fmt.Errorf("the label is %q, want %q, on\n%s", label, want, strings.Join(state.Board, "\n"))
		}
	}
	return nil
}

func wordsOf(game, text string) string {
	if game == "mines" {
		return cmp.Or(map[string]string{"#": "closed", "F": "flag", "*": "mine", "0": "empty"}[text], text)
	}
	parts := token.FindStringSubmatch(text)
	mark := marks[parts[2]]
	words := strings.Replace(mark.words, "%s", cmp.Or(parts[3], mark.count), 1)
	if game == "blast" {
		words = strings.Replace(words, "Bomb", "Super tile", 1)
	}
	if parts[1] != "" {
		words = strings.TrimSpace(c.ColorNames[strings.Index(c.ColorLetters, parts[1])] + " " + words)
	}
	return strings.TrimSuffix(words, ", 1 hits")
}
