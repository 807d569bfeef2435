package journey_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"gemfall/internal/engine/pack"
	"gemfall/internal/lab/bot"
	"gemfall/internal/lab/sim"
)

var curve = flag.Bool("curve", false, "measure every level with three bots and redraw the curve, which takes minutes")

// measure is how a bot does on a level: the percent of its games that it wins,
// and the percents of those that earn at least two stars, and three.
type measure struct{ won, two, three float64 }

func measured(t *testing.T, b *bot.Bot, games int) (all []measure) {
	for _, level := range pack.Journey().Levels {
		won := wins(t, level, b, games)
		reach := func(score int) float64 {
			short := func(g sim.Game) bool { return g.Score < score }
			return 100 * float64(len(slices.DeleteFunc(slices.Clone(won), short))) / float64(max(len(won), 1))
		}
		stars := level.Tuning.Goal.Stars
		all = append(all, measure{100 * float64(len(won)) / float64(games), reach(stars[0]), reach(stars[1])})
	}
	return all
}

func mean(all []measure) (m measure) {
	n := float64(len(all))
	for _, one := range all {
		m = measure{m.won + one.won/n, m.two + one.two/n, m.three + one.three/n}
	}
	return m
}

func TestCurve(t *testing.T) {
	if !*curve {
		t.Skip("needs -curve")
	}
	const hard, relief, clearly = 55, 8, 20 // in percent
	random, casual, planner := measured(t, bot.Random, 200), measured(t, bot.Casual, 400), measured(t, bot.Planner, 30)
	for i, level := range pack.Journey().Levels {
		t.Logf("%-28s random %3.0f  casual %3.0f  planner %3.0f", level.File, random[i].won, casual[i], planner[i])
		for fault, found := range map[string]bool{
			"is too hard for the first five":      i < 5 && casual[i].won <= 85,
			"is too hard for any place":           casual[i].won < 15,
			"is no relief after a hard level":     i > 0 && casual[i-1].won < hard-relief && casual[i].won < casual[i-1].won+relief,
			"hardly rewards skill":                i >= 20 && casual[i].won < random[i].won+15,
			"does not reward planning":            !isTutorial(level) && planner[i].won < random[i].won+clearly,
			"gives two stars too often or seldom": casual[i].two < 30 || casual[i].two > 70,
			"gives three stars too often":         casual[i].three > 30,
		} {
			if found {
				t.Errorf("%s %s", level.File, fault)
			}
		}
	}
	for first := 0; first < len(casual); first += 10 {
		t.Logf("from level %2d: random %3.0f  casual %3.0f  planner %3.0f", first+1, mean(random[first:][:10]).won, mean(casual[first:][:10]), mean(planner[first:][:10]))
	}
	if last := mean(casual[90:]).won; last < 25 || last > 50 {
		t.Errorf("the casual bot wins %.0f%% of the last ten", last)
	}
	picture := draw(series{"planner", "#4dd9b0", 1.5, planner}, series{"random", "#8d8aa6", 1.5, random}, series{"casual", "#ffd45e", 3, casual})
	if err := os.WriteFile("../../../docs/pictures/journey-curve.svg", []byte(picture), 0o644); err != nil {
		t.Fatal(err)
	}
}

type series struct {
	name, color string
	width       float64
	levels      []measure
}

// draw returns the win rates as SVG, over each chapter's sky.
func draw(all ...series) string {
	const left, top, step, height, paper = 56, 76, 9, 300, "#100c2e"
	var svg strings.Builder
	add := func(format string, values ...any) { fmt.Fprintf(&svg, format+"\n", values...) }
	x := func(level int) int { return left + level*step + step/2 }
	y := func(percent float64) float64 { return top + height*(1-percent/100) }
	p := pack.Journey()

	add(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 980 410" font-family="sans-serif" font-size="13" fill="#dfe3f2" text-anchor="middle">`)
	add(`<rect width="980" height="410" rx="12" fill="%s"/>`, paper)
	add(`<text x="%d" y="28" font-size="16" text-anchor="start">Games won, level by level</text>`, left)
	for _, chapter := range p.Chapters {
		sky := p.Levels[chapter.First].Tuning.Palette.Horizon
		add(`<rect x="%d" y="%d" width="%d" height="%d" fill="#%x" opacity=".2"/>`, left+chapter.First*step, top, 10*step, height, sky[:3])
		add(`<text x="%d" y="%d" font-size="11">%s</text>`, left+(chapter.First+5)*step, top-12, chapter.Name.English)
	}
	for percent := 0.0; percent <= 100; percent += 25 {
		add(`<path d="M%d %.0fh%d" stroke="#fff" opacity=".15"/>`, left, y(percent), len(p.Levels)*step)
		add(`<text x="%d" y="%.0f" text-anchor="end">%.0f%%</text>`, left-8, y(percent)+4, percent)
	}
	for n := 10; n <= len(p.Levels); n += 10 {
		add(`<text x="%d" y="%d">%d</text>`, x(n-1), top+height+20, n)
	}
	for i, s := range all {
		var points []string
		for level, m := range s.levels {
			points = append(points, fmt.Sprintf("%d,%.0f", x(level), y(m.won)))
		}
		add(`<polyline points="%s" fill="none" stroke="%s" stroke-width="%g" stroke-linejoin="round"/>`, strings.Join(points, " "), s.color, s.width)
		add(`<path d="M%d 24h22" stroke="%s" stroke-width="%g"/><text x="%d" y="28" text-anchor="start">%s</text>`, 520+100*i, s.color, s.width, 548+100*i, s.name)
	}
	last := all[len(all)-1]
	ring := func(x int, y float64) {
		add(`<circle cx="%d" cy="%.0f" r="3" fill="%s" stroke="%s" stroke-width="2"/>`, x, y, paper, last.color)
	}
	for i, level := range p.Levels {
		if _, teaches := lessons[level.File]; teaches {
			ring(x(i), y(last.levels[i].won))
		}
	}
	ring(826, 24)
	add(`<text x="838" y="28" text-anchor="start">something new</text></svg>`)
	return svg.String()
}
