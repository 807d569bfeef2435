package results

import (
	"slices"

	"gemfall/components/tuning"
	"gemfall/internal/board/minefield"
	"gemfall/internal/quest/sheet"
	"gemfall/internal/quest/table"
)

// The columns of a table of results.
var (
	teamColumn  = table.Column{English: "team", Russian: "команда"}
	bonusColumn = table.Column{English: "bonus", Russian: "бонус"}
	codeColumn  = table.Column{English: "code", Russian: "код"}
	timeColumn  = table.Column{English: "time", Russian: "время"}
)

// Schema is the header of a table of results.
var Schema = &table.Schema{
	Columns: []table.Column{teamColumn, bonusColumn, codeColumn, timeColumn},
	Needed:  [][]table.Column{{teamColumn}, {bonusColumn, codeColumn}},
}

const mostTeams = 2000

// reader is standings on their way out of a table.
type reader struct {
	*Standings
	*table.Faults
	teams  map[string]*Team
	reach  *reach
	floods [][]int
	// cells gives the cell of each code; a closing code has noCell.
	cells map[string]int
}

const noCell = -1

// Read checks a table against a sheet, and reports every fault in it at once.
func Read(t *table.Table, s *sheet.Sheet, penalty tuning.Penalty) (*Standings, error) {
	uses := func(c table.Column) bool {
		return slices.ContainsFunc(t.Rows, func(row table.Row) bool { return row.Text(c) != "" })
	}
	r := newReader(s, t.Faults)
	r.penalty, r.Logged, r.Timed = penalty, uses(codeColumn) || !t.Has(bonusColumn), uses(timeColumn)
	if r.Logged && uses(bonusColumn) {
		r.Addf(t.Header, "there are both bonus times and codes, which may disagree; keep one of the two columns")
		return nil, r.Err()
	}
	for _, row := range t.Rows {
		if r.readRow(row); len(r.Teams) > mostTeams {
			r.Addf(0, "the table is over the limit of %d teams", mostTeams)
			break
		}
	}
	if len(t.Rows) == 0 {
		r.Addf(0, "there are no teams below the header")
	}
	if err := r.Err(); err != nil {
		return nil, err
	}
	r.rank()
	return r.Standings, nil
}

func newReader(s *sheet.Sheet, faults *table.Faults) *reader {
	r := &reader{&Standings{sheet: s}, faults, map[string]*Team{}, newReach(s), s.Floods(), map[string]int{"": noCell}}
	for _, e := range s.Closing {
		r.cells[minefield.Canonical(e.Code)] = noCell
	}
	for i, e := range s.Cells {
		r.cells[minefield.Canonical(e.Code)] = i
	}
	return r
}

func (r *reader) readRow(row table.Row) {
	name := row.Line(teamColumn)
	key := minefield.Canonical(name)
	team, seen := r.teams[key]
	switch {
	case key == "":
		r.Addf(row.Number, "the row has no team")
		return
	case !seen:
		team = &Team{Name: name, row: row.Number}
		r.teams[key], r.Teams = team, append(r.Teams, team)
	case !r.Logged:
		r.Addf(row.Number, "the team %.60q is in row %d already", name, team.row)
		return
	}
	if r.Logged {
		r.enter(team, row.Text(codeColumn))
	} else {
		r.readBonus(team, row)
	}
	r.readTime(team, row)
}

// enter opens what a code opens. A wrong or repeated one costs nothing.
func (r *reader) enter(team *Team, code string) {
	if team.open == nil {
		team.open = make([]bool, r.sheet.Len())
	}
	cell, known := r.cells[minefield.Canonical(code)]
	if !known {
		team.Wrong++
	}
	if !known || cell == noCell || team.open[cell] {
		return
	}
	for _, i := range r.floods[cell] {
		switch {
		case team.open[i]:
		case r.sheet.Mines[i]:
			team.Mines++
		default:
			team.Opened++
		}
		team.open[i] = true
	}
}

func (r *reader) readBonus(team *Team, row table.Row) {
	value := row.Value(bonusColumn)
	seconds, err := parseDuration(value)
	team.Opened, team.Mines = seconds/sheet.SafeSeconds, seconds%sheet.SafeSeconds/sheet.MineSeconds
	const impossible = "the team %.60q cannot have the bonus %.40q on this field: "
	switch {
	case value.Text == "":
		r.Addf(row.Number, "the team %.60q has no bonus time; if it opened nothing, write 0", team.Name)
	case err != nil:
		r.Addf(row.Number, "the team %.60q: the bonus %.40q %v", team.Name, value.Text, err)
	case team.Opened > r.sheet.Safe():
		r.Addf(row.Number, impossible+"that is %d safe cells, and there are %d", team.Name, value.Text, team.Opened, r.sheet.Safe())
	case team.Mines > r.sheet.Count():
		r.Addf(row.Number, impossible+"that is %d mines, and there are %d", team.Name, value.Text, team.Mines, r.sheet.Count())
	case !r.reach.gives(team.Opened):
		r.Addf(row.Number, impossible+"no codes open exactly %d safe cells, since a 0 opens its whole flood", team.Name, value.Text, team.Opened)
	}
}

// readTime keeps the longest of a team's times, as a log may give one with each code.
func (r *reader) readTime(team *Team, row table.Row) {
	value := row.Value(timeColumn)
	if value.Text == "" {
		if r.Timed && !r.Logged {
			r.Addf(row.Number, "the team %.60q has no time, so it cannot be ranked with those that have one", team.Name)
		}
		return
	}
	switch seconds, err := parseDuration(value); {
	case err != nil:
		r.Addf(row.Number, "the team %.60q: the time %.40q %v", team.Name, value.Text, err)
	case team.Time == nil || seconds > *team.Time:
		team.Time = &seconds
	}
}
