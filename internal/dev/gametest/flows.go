package gametest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"gemfall/internal/board/grid"
)

// dice makes the choices of a random level.
type dice struct{ *rand.Rand }

func (d dice) chance(percent int) bool { return d.IntN(100) < percent }

func (d dice) pick(words ...string) string { return words[d.IntN(len(words))] }

// Shape is a random board with a legal flow.
type Shape struct {
	grid.Grid
	Voids []bool
	// Keys is its flow, as lines of [board].
	Keys string
	// Belted marks the cells that are on a belt.
	Belted []bool
}

// Text returns board text with a word for each cell.
func (s Shape) Text(word func(i int) string) string {
	var text strings.Builder
	for i := range s.Len() {
		if i%s.Columns == 0 {
			text.WriteString("\n")
		}
		text.WriteString(word(i) + " ")
	}
	return "'''" + text.String() + "'''"
}

var arrows = map[grid.Cell]string{grid.Down: "v", grid.Up: "^", grid.Left: "<", grid.Right: ">"}

// RandomShape returns a board with voids, bends, walls, portals, sources and exits, and perhaps a belt.
func RandomShape(rng *rand.Rand) Shape {
	d := dice{rng}
	s := Shape{Grid: grid.Grid{Columns: 3 + d.IntN(6), Rows: 3 + d.IntN(6)}}
	s.Voids, s.Belted = make([]bool, s.Len()), make([]bool, s.Len())
	var cells []int
	for i, voids := 0, 8*d.IntN(3); i < s.Len(); i++ {
		if s.Voids[i] = i > 3 && d.chance(voids); !s.Voids[i] {
			cells = append(cells, i)
		}
	}
	lists := map[string][]string{}
	add := func(key string, cells ...int) {
		var names []string
		for _, i := range cells {
			names = append(names, s.Cell(i).String())
		}
		lists[key] = append(lists[key], "'"+strings.Join(names, " ")+"'")
	}

	next, entered := slices.Repeat([]int{-1}, s.Len()), make([]bool, s.Len())
	link := func(from, to int) bool {
		end := to
		for next[end] >= 0 {
			end = next[end]
		}
		if next[from] >= 0 || entered[to] || end == from {
			return false
		}
		next[from], entered[to] = to, true
		return true
	}
	for range d.IntN(2) * d.IntN(4) {
		if from, to := cells[d.IntN(len(cells))], cells[d.IntN(len(cells))]; link(from, to) {
			add("portals", from, to)
		}
	}
	listsSources, listsExits, walls := d.chance(25), d.chance(25), 4*d.IntN(3)
	for _, i := range cells {
		if listsSources && !entered[i] && d.chance(20) {
			entered[i] = true
			add("sources", i)
		}
	}
	ways := randomWays(d, s.Grid)
	for _, i := range cells {
		from := s.Cell(i)
		to := from.Plus(ways[i], 1)
		for s.Contains(to) && s.Voids[s.Index(to)] {
			to = to.Plus(ways[i], 1)
		}
		if next[i] < 0 && s.Contains(to) && !link(i, s.Index(to)) { // it would merge, or close a circle
			add("walls", i, s.Index(from.Plus(ways[i], 1)))
		}
		if other, inside := s.Step(from, grid.Sides[d.IntN(4)]); inside && d.chance(walls) {
			add("walls", i, s.Index(other))
		}
		if listsExits && next[i] < 0 && d.chance(60) {
			add("exits", i)
		}
	}
	if d.chance(20) {
		d.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
		belt := cells[:2+d.IntN(3)]
		add("belts", belt...)
		for _, i := range belt {
			s.Belted[i] = true
		}
	}
	s.Keys = "flow = " + s.Text(func(i int) string { return arrows[ways[i]] }) + "\n"
	for _, key := range []string{"walls", "portals", "sources", "exits", "belts"} {
		s.Keys += fmt.Sprintf("%s = [%s]\n", key, strings.Join(lists[key], ", "))
	}
	return s
}

// randomWays returns one way for all cells, with some patches that go another.
func randomWays(d dice, g grid.Grid) []grid.Cell {
	ways := slices.Repeat([]grid.Cell{grid.Down}, g.Len())
	for n := range d.IntN(4) {
		centre, radius, way := g.Cell(d.IntN(g.Len())), d.IntN(3), grid.Sides[d.IntN(4)]
		if n == 0 {
			radius = g.Len()
		}
		for cell := range g.Square(centre, radius) {
			ways[g.Index(cell)] = way
		}
	}
	return ways
}
