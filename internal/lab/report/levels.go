package report

import (
	"fmt"
	"io"
	"strings"

	"gemfall/internal/lab/sim"
	"gemfall/internal/lab/survey"
)

func surveyMethod(s *survey.Survey) string {
	first := s.Plans[0]
	var bots []string
	for _, plan := range s.Plans {
		if bots = append(bots, plan.Bot.Name); plan.Games != first.Games {
			bots[len(bots)-1] += fmt.Sprintf(" (%d)", plan.Games)
		}
	}
	return fmt.Sprintf("%d games a level by %s; thinking for %d ms, seed %d", first.Games, strings.Join(bots, ", "), first.Think, first.Seed)
}

func surveyNotes(s *survey.Survey) []string {
	lines := []string{goalNote}
	if len(s.Plans) > 1 {
		lines[0] = fmt.Sprintf("The details are the %s bot's. %s", s.Plans[s.Lead].Bot.Name, goalNote)
	}
	if !s.JudgesLuck() {
		lines = append(lines, "With --bot all, it also finds the levels that luck alone decides.")
	}
	for _, level := range s.Levels {
		run := level.Runs[s.Lead]
		if lines = append(lines, shortfalls(level.File+": ", run)...); run.Deal != nil {
			lines = append(lines, fmt.Sprintf("%s: every game has the deal of its seed, %d, as players do.", level.File, *run.Deal))
		}
	}
	if len(s.Levels) < len(s.Pack.Levels) {
		lines = append(lines, fmt.Sprintf("Interrupted after %d of %d levels.", len(s.Levels), len(s.Pack.Levels)))
	}
	return lines
}

// LevelsTable writes a survey of at least one level for a person to read.
func LevelsTable(w io.Writer, s *survey.Survey) error {
	columns := []column[survey.Level]{{"level", func(l survey.Level) string { return l.File }}}
	add := func(plan int, more ...column[sim.Summary]) {
		for _, col := range more {
			columns = append(columns, column[survey.Level]{col.title, func(l survey.Level) string { return col.text(l.Runs[plan]) }})
		}
	}
	add(s.Lead, winColumns...)
	add(s.Lead, goalColumns...)
	for n, plan := range s.Plans {
		if n != s.Lead {
			add(n, column[sim.Summary]{plan.Bot.Name, won})
		}
	}
	var out strings.Builder
	fmt.Fprintf(&out, "%s: %s\n\n", s.Pack.Title.English, surveyMethod(s))
	align(&out, tabulate(s.Levels, columns))
	heading := "\nLook at these\n"
	for _, level := range s.Levels {
		for _, flag := range level.Flags {
			fmt.Fprintf(&out, "%s  %s, %s: %s\n", heading, level.File, flagNames[flag.Kind], flag.Text)
			heading = ""
		}
	}
	fmt.Fprintf(&out, "\n%s\n", strings.Join(surveyNotes(s), "\n"))
	_, err := io.WriteString(w, out.String())
	return err
}

var flagNames = map[survey.Kind]string{
	survey.Spike: "spike", survey.Luck: "luck", survey.UnmetGoal: "unmet goal", survey.NeverWon: "never won", survey.NoGoal: "no goal",
	survey.Runaway: "runaway", survey.OffTarget: "off target", survey.StubbornCell: "stubborn cell", survey.Forced: "forced", survey.Long: "long",
}

type levelsPage struct {
	frame
	Curve    curve
	Flagged  []card
	Chapters []chapter
	Notes    []string
}

type chapter struct {
	Name  string
	Cards []card
}

// card is one level on the page.
type card struct {
	Number           int
	Name, File, Pace string
	Board            board
	ByMoves          chart
	Wins             []win
	Tiles            []tile
	Goals            [][]string
	Flags            []tile
}

// LevelsHTML writes a survey of at least one level as a page that needs no other file.
func LevelsHTML(w io.Writer, s *survey.Survey, looks Looks) error {
	p := levelsPage{
		frame: frame{Title: s.Pack.Title.English, Done: "measured", Method: surveyMethod(s), gallery: newGallery(looks)},
		Curve: newCurve(s), Notes: surveyNotes(s),
	}
	p.Crest = p.crest(&s.Levels[0].Tuning.Palette)
	for n, level := range s.Levels {
		one, err := p.newCard(level, s.Lead)
		if err != nil {
			return err
		}
		if one.Number = n + 1; len(one.Flags) > 0 {
			p.Flagged = append(p.Flagged, one)
		}
		if level.Chapter == len(p.Chapters) {
			p.Chapters = append(p.Chapters, chapter{Name: s.Pack.Chapters[level.Chapter].Name.English})
		}
		p.Chapters[level.Chapter].Cards = append(p.Chapters[level.Chapter].Cards, one)
	}
	return render(w, "levels.html", p)
}

func (p *levelsPage) newCard(level survey.Level, lead int) (card, error) {
	run := level.Runs[lead]
	seed := run.Seed
	if run.Deal != nil {
		seed = *run.Deal
	}
	r, err := level.Deal(seed)
	if err != nil {
		return card{}, err
	}
	one := card{Name: level.Tuning.Level.Name.English, File: level.File, Board: p.draw(r, run.Deal == nil), Goals: goalFigures(run)}
	if limit := level.Tuning.Turns.Limit; limit > 0 {
		one.Pace = fmt.Sprint(limit, " moves")
	}
	for _, each := range level.Runs {
		if each.WinRate != nil {
			one.Wins = append(one.Wins, winOf(each.Bot, each))
		}
	}
	for _, col := range goalColumns {
		if text := col.text(run); text != "" {
			one.Tiles = append(one.Tiles, tile{Name: col.title, Value: text})
		}
	}
	one.explain(level, run)
	for _, flag := range level.Flags {
		one.Flags = append(one.Flags, tile{Name: flagNames[flag.Kind], Value: flag.Text})
	}
	return one, nil
}
