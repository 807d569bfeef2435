package results

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gemfall/components/tuning"
	"gemfall/internal/quest/sheet"
	"gemfall/internal/quest/table"
)

// The columns of a table of results.
var (
	teamColumn    = table.Column{English: "team", Russian: "команда"}
	bonusColumn   = table.Column{English: "bonus", Russian: "бонус"}
	codeColumn    = table.Column{English: "code", Russian: "код"}
	timeColumn    = table.Column{English: "time", Russian: "время"}
	levelColumn   = table.Column{English: "level", Russian: "уровень"}
	verdictColumn = table.Column{English: "verdict", Russian: "вердикт"}
)

var schema = &table.Schema{
	Columns: []table.Column{teamColumn, bonusColumn, codeColumn, timeColumn, levelColumn, verdictColumn},
	Needed:  [][]table.Column{{teamColumn}, {bonusColumn, codeColumn}},
	// An organiser's own table may mean something else by these.
	Unchecked: []table.Column{levelColumn, verdictColumn},
}

// Options is what a table is read with, besides its sheet.
type Options struct {
	Penalty tuning.Penalty
	// Level is the Minefield's number in the engine.
	Level int
	// Start is when the game began, if the organiser has said.
	Start *Moment
}

// reader is standings on their way out of a file.
type reader struct {
	*Standings
	*table.Faults
	Options
	roster roster
}

// Read checks a table against a sheet, and reports every fault in it at once.
// What may surprise goes to the file's remarks.
func Read(file *table.File, s *sheet.Sheet, o Options) (*Standings, error) {
	r := &reader{&Standings{sheet: s, penalty: o.Penalty}, file.Faults, o, roster{}}
	pasted, err := file.Pasted(isMonitorRow)
	switch {
	case err != nil:
	case pasted != nil:
		r.readLog(r.monitorAnswers(pasted))
	default:
		err = r.readTable(file)
	}
	if err != nil {
		return nil, err
	}
	if len(r.Teams) > mostTeams {
		r.Addf(0, "the table is over the limit of %d teams", mostTeams)
	}
	if err := r.Err(); err != nil {
		return nil, err
	}
	r.rank()
	r.noteLookAlikes()
	r.notePlaying()
	return r.Standings, nil
}

func (r *reader) readTable(file *table.File) error {
	t, err := file.Table(schema)
	if errors.Is(err, table.ErrNoHeader) {
		return fmt.Errorf("%w; nor is it the monitoring page, whose rows have %s", err, monitorShape)
	}
	if err != nil {
		return err
	}
	uses := func(c table.Column) bool {
		return slices.ContainsFunc(t.Rows, func(row table.Row) bool { return row.Text(c) != "" })
	}
	switch {
	case len(t.Rows) == 0:
		r.Addf(0, "there are no teams below the header")
	case uses(codeColumn) && uses(bonusColumn):
		r.Addf(t.Header, "there are both bonus times and codes, which may disagree; keep one of the two columns")
	case uses(codeColumn) || !t.Has(bonusColumn):
		r.readLog(r.tableAnswers(t))
	default:
		r.readBonuses(t.Rows, uses(timeColumn))
	}
	return nil
}

// understands reports whether a column holds anything that the engine would have put there.
func (r *reader) understands(t *table.Table, c table.Column, known func(table.Value) bool) bool {
	understood := slices.ContainsFunc(t.Rows, func(row table.Row) bool { return known(row.Value(c)) })
	if t.Has(c) && !understood {
		r.Notef("the column %s is not read, as it has none of the engine's values", c.English)
	}
	return understood
}

// tableAnswers reads a log that has a header. Only with both levels and verdicts
// is it the engine's, in which a team's name ends in its player's.
func (r *reader) tableAnswers(t *table.Table) (answers []answer) {
	levels := r.understands(t, levelColumn, func(v table.Value) bool { _, ok := levelNumber(v); return ok })
	verdicts := r.understands(t, verdictColumn, func(v table.Value) bool { return verdictOf(v) != unjudged })
	for _, row := range t.Rows {
		a := answer{row: row.Number, level: r.Level, team: row.Line(teamColumn), text: row.Text(codeColumn), time: row.Value(timeColumn)}
		if levels {
			var ok bool
			if a.level, ok = levelNumber(row.Value(levelColumn)); !ok {
				r.Addf(a.row, "the level %.40q is not a level's number", row.Text(levelColumn))
			}
		}
		if levels && verdicts {
			a.team, a.player = cutPlayer(a.team)
		}
		if verdicts {
			if a.verdict = verdictOf(row.Value(verdictColumn)); a.verdict == unjudged {
				r.Addf(a.row, "the verdict %.40q is neither в (accepted) nor н (refused)", row.Text(verdictColumn))
			}
		}
		answers = append(answers, a)
	}
	return answers
}

func (r *reader) notePlaying() {
	var names []string
	for _, team := range r.Teams {
		if team.Playing {
			names = append(names, team.Name)
		}
	}
	if len(names) > 0 && len(names) < len(r.Teams) {
		r.Warnf("as they have not finished, these teams come last: %s", some(names))
	}
}

// some lists the first of many things.
func some(list []string) string {
	const mostNamed = 12
	text := strings.Join(list[:min(len(list), mostNamed)], ", ")
	if len(list) > mostNamed {
		text += " and " + strconv.Itoa(len(list)-mostNamed) + " more"
	}
	return text
}
