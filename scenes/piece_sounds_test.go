package scenes_test

import (
	"testing"

	"gemfall/assets/sound"
	c "gemfall/components"
	"gemfall/internal/board/grid"
)

func TestEachMechanicIsHeard(t *testing.T) {
	const level = `game = 'journey'
board.refill = 'W C W .'
board.layout = '''G B Y P
B + G G
R- R Y +
Y G R P'''
piece.x.mark = '+'
piece.x.fixed = true
`
	for keys, want := range map[string]sound.Effect{
		"piece.x.hits = 9": sound.Crack,
		"piece.x.hits = 9\npiece.x.look = { sound = 'wood' }":     sound.Wood,
		"piece.x.lasts = true\npiece.x.look = { sound = 'post' }": sound.Post,
		"piece.x.hit_by = []\npiece.x.stops_shots = true":         sound.Clank,
		"piece.x.seeks = {}":                  sound.Whoosh,
		"piece.x.places = { piece = 'bomb' }": sound.Plop,
		"piece.x.gives = { moves = 2 }":       sound.Shimmer,
		"board.belts = ['c1 d1']":             sound.Creep,
		"piece.x.timer = { moves = 1, fires = 'y' }\npiece.y = { gives = { points = 1 }, look = { sound = 'alarm' } }": sound.Alarm,
	} {
		l := listenTo(t, level+keys)
		l.Do(c.Command{Verb: c.VerbSwap, Cell: grid.Cell{X: 2, Y: 2}, To: grid.Cell{X: 2, Y: 3}})
		l.Frame()
		l.Ready()
		if _, heard := l.pans[sound.Clip{Effect: want}]; !heard {
			t.Errorf("with %q, effect %d is not among %v", keys, want, l.pans)
		}
	}
}
