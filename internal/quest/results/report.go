package results

import (
	"embed"
	"fmt"
	"strings"
	"text/tabwriter"

	"gemfall/components/tuning"
	"gemfall/internal/quest/page"
	"gemfall/internal/quest/sheet"
)

//go:embed report.html
var templates embed.FS

// ReportStamp is near the top of every report, so that a later one may replace it.
const ReportStamp = `<meta name="generator" content="Gemfall report">`

type reportView struct {
	*Standings
	Sheet *sheet.Sheet
	Costs tuning.Penalty
	Lines []reportLine
}

type reportLine struct {
	*Team
	Percent int // of the safe cells, opened
	Board   page.Board
}

// Report returns the standings as a page, with each team's field if they come from a log.
func (s *Standings) Report(lang page.Lang) ([]byte, error) {
	v := reportView{Standings: s, Sheet: s.sheet, Costs: s.penalty}
	for _, team := range s.Teams {
		line := reportLine{Team: team, Percent: 100 * team.Opened / s.sheet.Safe()}
		if s.Logged {
			line.Board = page.NewBoard(s.sheet, team.open)
		}
		v.Lines = append(v.Lines, line)
	}
	return page.Render(page.Load(lang, templates), "report.html", v)
}

// Text returns the standings as a table for a terminal.
func (s *Standings) Text() string {
	var out strings.Builder
	writer := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	line := func(always, timed string) {
		if s.Timed {
			always += "\t" + timed
		}
		_, _ = fmt.Fprintln(writer, always)
	}
	line("place\tteam\topened\tunopened\tmines\tpenalty", "time\ttotal")
	for _, t := range s.Teams {
		timed := "-\t-"
		if t.Time != nil {
			timed = page.Clock(*t.Time) + "\t" + page.Clock(*t.Total)
		}
		if t.Playing {
			timed += "\tstill playing"
		}
		line(fmt.Sprintf("%d\t%s\t%d\t%d\t%d\t%d min", t.Place, t.Name, t.Opened, t.Unopened, t.Mines, t.Penalty), timed)
	}
	_ = writer.Flush()
	return out.String()
}
