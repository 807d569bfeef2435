package gametest

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// RandomLevel returns a tuning whose pieces are random lists of components, on
// a board of a random shape. Some such mixes have no meaning, and are refused.
func RandomLevel(rng *rand.Rand) string {
	chance := func(percent int) bool { return rng.IntN(100) < percent }
	pick := func(words ...string) string { return words[rng.IntN(len(words))] }
	var pieces strings.Builder
	names := map[string][]string{"colored": {"gem", "line", "bomb"}}
	tokens, floors, loose := []string{"?*", "?-"}, []string{"."}, []string{"line", "bomb"}
	shapes, goals := []string{"four", "five", "crossing", "long_crossing"}, []string{"line"}
	for n := range 1 + rng.IntN(6) {
		name, mark := fmt.Sprint("p", n), fmt.Sprint("+", n)
		sort, fixed := pick("colored", "colored", "plain", "plain", "floor", "cargo"), false
		fmt.Fprintf(&pieces, "[piece.%s]\nmark = %q\n", name, mark)
		key := func(percent int, format string, args ...any) bool {
			if !chance(percent) {
				return false
			}
			fmt.Fprintf(&pieces, format+"\n", args...)
			return true
		}
		if sort != "plain" {
			key(100, "%s = true", sort)
		}
		if sort == "colored" || sort == "plain" {
			fixed = key(30, "fixed = true")
			key(30, "brittle = true")
			if !fixed {
				key(30, "on_swap = true")
			}
			if sort == "plain" {
				key(15, "matches = %s", pick("{ any = true }", "{ length = 3 }"))
			}
		}
		key(20, "upright = '$%d'", n)
		key(30, "shoots = %s", pick("{ toward = ['left', 'up'] }", "{ toward = ['down'], width = 3 }", "{ toward = ['up_left', 'down_right'] }"))
		key(25, "blast = { radius = %d, fuse_ms = %d, shape = %q }", rng.IntN(4), 200*rng.IntN(3), pick("square", "diamond"))
		key(25, "zap = { ms = %d, infect = %v }", 150*rng.IntN(3), chance(50))
		key(15, "spreads = true")
		next := names[sort]
		if sort == "colored" || sort == "plain" {
			next = append(append(next[:len(next):len(next)], names["plain"]...), names["cargo"]...)
		}
		if len(next) > 0 && sort != "cargo" {
			key(45, "becomes = %q", pick(next...))
		}
		if sort != "floor" && len(shapes) > 0 && key(35, "made_by = [%q]", shapes[0]) {
			shapes = shapes[1:]
		}
		if sort != "floor" && !fixed {
			key(30, "falls_in = { percent = %d, max = %d }", []int{5, 30, 100}[rng.IntN(3)], []int{2, 6, 4096}[rng.IntN(3)])
			loose = append(loose, name)
		}
		key(15, "combines = [[%q, %q]]", pick(loose...), pick(append(loose, "gem")...))
		names[sort], goals = append(names[sort], name), append(goals, name)
		switch sort {
		case "floor":
			floors = append(floors, mark)
		case "colored":
			tokens = append(tokens, "?"+mark, pick("R", "G")+mark)
		default:
			tokens = append(tokens, mark)
		}
	}

	var layout, floor strings.Builder
	columns, voids, special := 3+rng.IntN(7), rng.IntN(25), rng.IntN(60)
	for i := range columns * (2 + rng.IntN(8)) {
		token, under := "?", pick(floors...)
		if chance(voids) {
			token, under = "_", "."
		} else if chance(special) {
			token = pick(tokens...)
		}
		end := map[bool]string{true: "\n", false: " "}[i%columns == columns-1]
		layout.WriteString(token + end)
		floor.WriteString(under + end)
	}
	return fmt.Sprintf(`clock.seconds = 0
swap.ms = %d
clear.ms = %d
turns = { limit = %d, spare_points = 100 }
goal = %s
[board]
colors = %d
layout = """
%s"""
floor = """
%s"""
%s`, 150*rng.IntN(3), 100*rng.IntN(3), []int{0, 0, 12}[rng.IntN(3)], pick("{}", "{}", "{ collect = { red = 60 } }", "{ clear = ['"+pick(goals...)+"'] }"),
		3+rng.IntN(4), &layout, &floor, &pieces)
}
