package report

import (
	"context"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"math"
	"strings"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/replay"
	"gemfall/internal/lab/sim"
)

var (
	//go:embed page.html
	pageText string
	//go:embed page.css
	pageStyle string
)

type page struct {
	Game, Method, Rules string
	Style               template.CSS
	Palette             map[string]string
	Figures             [][]string
	Notes               []string
	Wins                []win
	Sections            []section
}

// win is a win rate and its interval, in percent.
type win struct {
	Name          string
	Rate, Low, Up float64
}

type section struct {
	Name             string
	Tiles            []tile
	Scores, Cascades chart
	Levels           [][]string
	Samples          []sample
}

type tile struct{ Name, Value string }

// sample is one game, with its last board and its replay.
type sample struct {
	Name, Score, File string
	sim.Game
	Columns int
	Cells   []cell
	Replay  template.URL
}

// cell is a token as the page draws it: a gem of some colour, a mark, or both.
type cell struct{ Gem, Mark string }

// HTML writes at least one summary as a page that needs no other file. It
// plays each variant's best and worst game again, for their replays.
func HTML(w io.Writer, plan sim.Plan, base *gamefile.Setup, all []sim.Summary) error {
	p := page{
		Game: all[0].Game, Method: method(all[0]), Rules: gamefile.RuleSet(base.Rules),
		Style: template.CSS(pageStyle), Palette: palette(base.Tuning.Palette), Figures: figures(all), Notes: notes(all),
	}
	scale := newAxis(all)
	for n, s := range all {
		sec := section{Name: s.Vary.String(), Tiles: tiles(s), Scores: scale.histogram(s), Cascades: cascades(s), Levels: levelFigures(s)}
		for i, seed := range [...]int64{s.BestSeed, s.WorstSeed} {
			one, err := newSample(plan, s, seed)
			if err != nil {
				return err
			}
			one.Name = [...]string{"Best", "Worst"}[i]
			one.File = fmt.Sprintf("%s-%d-%s.toml", s.Game, n+1, strings.ToLower(one.Name))
			sec.Samples = append(sec.Samples, one)
		}
		if s.WinRate != nil {
			p.Wins = append(p.Wins, win{sec.Name, 100 * *s.WinRate, 100 * s.WinCI[0], 100 * s.WinCI[1]})
		}
		p.Sections = append(p.Sections, sec)
	}
	layout, err := template.New("page").Parse(pageText)
	if err != nil {
		return err
	}
	return layout.Execute(w, p)
}

func palette(p tuning.Palette) map[string]string {
	colors := map[string]string{}
	for i, color := range p.Gems() {
		colors[c.ColorLetters[i:i+1]] = fmt.Sprintf("#%x", color[:])
	}
	return colors
}

func tiles(s sim.Summary) []tile {
	list := []tile{
		{"Mean score", grouped(int(math.Round(s.Score.Mean)))},
		{"Eight games in ten", grouped(s.Score.P10) + " – " + grouped(s.Score.P90)},
	}
	if s.WinRate != nil {
		list = append(list, tile{"Won", percent(*s.WinRate)})
	}
	if s.Bonuses > 0 {
		list = append(list, tile{"Bonuses a game", decimal(float64(s.Bonuses) / float64(s.Games))})
	}
	return append(list, tile{"Moves a game", decimal(float64(s.Moves) / float64(s.Games))})
}

func newSample(plan sim.Plan, s sim.Summary, seed int64) (sample, error) {
	// Not the run's own context: the report is still written after Ctrl-C.
	game, r, err := plan.Play(context.Background(), s.Variant.Setup, seed)
	if err != nil {
		return sample{}, err
	}
	one := sample{Game: game, Score: grouped(game.Score), Columns: r.Board.Columns}
	one.Replay = template.URL("data:application/toml;base64," + base64.StdEncoding.EncodeToString(replay.Save(r)))
	for token := range strings.FieldsSeq(strings.Join(r.Rows(), " ")) {
		switch {
		case strings.Contains(c.ColorLetters, token[:1]):
			one.Cells = append(one.Cells, cell{token[:1], token[1:]})
		case token == "." || token == "0":
			one.Cells = append(one.Cells, cell{})
		default:
			one.Cells = append(one.Cells, cell{Mark: token})
		}
	}
	return one, nil
}
