package report

import (
	"cmp"
	"context"
	"fmt"
	"html/template"
	"io"
	"math"
	"strings"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/replay"
	"gemfall/internal/lab/sim"
)

type page struct {
	frame
	// Measure is what the score is called, and First the variant that Differences start from.
	Measure, First       string
	Figures, Differences [][]string
	Notes                []string
	Wins                 []win
	Sections             []section
}

type section struct {
	Name             string
	Tiles            []tile
	Scores, Cascades chart
	Levels, Goals    [][]string
	Samples          []sample
}

// sample is one game, with its last board and its replay.
type sample struct {
	Name, Score, File string
	sim.Game
	Board  board
	Replay template.URL
}

// HTML writes at least one summary as a page that needs no other file. It
// plays each variant's best and worst game again, for their replays.
func HTML(w io.Writer, plan sim.Plan, base *gamefile.Setup, all []sim.Summary, looks Looks) error {
	p := page{
		frame:   frame{Title: all[0].Game, Done: "simulated", Method: method(all[0]), Rules: gamefile.RuleSet(base.Rules), gallery: newGallery(looks)},
		Measure: measure(all[0]), First: all[0].Vary.String(), Figures: figures(all), Differences: differences(all), Notes: notes(all),
	}
	p.Crest = p.crest(&base.Tuning.Palette)
	scale := newAxis(all)
	for n, s := range all {
		sec := section{Name: s.Vary.String(), Tiles: tiles(s), Scores: scale.histogram(s), Cascades: cascades(s), Levels: levelFigures(s), Goals: goalFigures(s)}
		for i, seed := range [...]int64{s.BestSeed, s.WorstSeed} {
			one, err := p.newSample(plan.For(s.Variant), s, seed)
			if err != nil {
				return err
			}
			one.Name = [...]string{"Best", "Worst"}[i]
			one.File = fmt.Sprintf("%s-%d-%s.toml", s.Game, n+1, strings.ToLower(one.Name))
			sec.Samples = append(sec.Samples, one)
		}
		if s.WinRate != nil {
			p.Wins = append(p.Wins, winOf(cmp.Or(sec.Name, "all games"), s))
		}
		p.Sections = append(p.Sections, sec)
	}
	return render(w, "page.html", p)
}

func winOf(name string, s sim.Summary) win {
	return win{name, s.Bot, 100 * *s.WinRate, 100 * s.WinCI[0], 100 * s.WinCI[1]}
}

func tiles(s sim.Summary) []tile {
	list := []tile{
		{"Mean " + measure(s), grouped(int(math.Round(s.Score.Mean))) + cutMark(s, math.MaxInt), margin(s.Score.MeanCI)},
		{"Eight games in ten", grouped(s.Score.P10) + cutMark(s, s.Score.P10) + " – " + grouped(s.Score.P90) + cutMark(s, s.Score.P90), ""},
	}
	if s.WinRate != nil {
		list = append(list, tile{"Won", won(s), interval(s)})
	}
	if s.Bonuses > 0 {
		list = append(list, tile{"Bonuses a game", decimal(float64(s.Bonuses) / float64(s.Games)), ""})
	}
	return append(list, tile{"Moves a game", decimal(float64(s.Moves) / float64(s.Games)), margin(s.MovesCI)})
}

func (p *page) newSample(plan sim.Plan, s sim.Summary, seed int64) (sample, error) {
	// Not the run's own context: the report is still written after Ctrl-C.
	game, r, err := plan.Play(context.Background(), s.Variant.Setup, seed)
	if err != nil {
		return sample{}, err
	}
	return sample{Game: game, Score: grouped(game.Score), Board: p.draw(r, false), Replay: dataURL("application/toml", replay.Save(r))}, nil
}
