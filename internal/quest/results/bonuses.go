package results

import (
	"gemfall/internal/quest/sheet"
	"gemfall/internal/quest/table"
)

// readBonuses reads a table with a row for each team.
func (r *reader) readBonuses(rows []table.Row, timed bool) {
	reach := newReach(r.sheet)
	var times []timeCell
	for _, row := range rows {
		name := row.Line(teamColumn)
		team := r.team(name, row.Number)
		if team == nil {
			continue
		}
		if team.row != row.Number {
			r.Addf(row.Number, "the team %.60q is in row %d already", name, team.row)
			continue
		}
		r.readBonus(team, row, reach)
		if timed && !row.Value(timeColumn).Filled() {
			r.Addf(row.Number, "the team %.60q has no time, so it cannot be ranked with those that have one", team.Name)
		}
		times = append(times, timeCell{row: row.Number, team: team, value: row.Value(timeColumn)})
	}
	if doubt := r.readTimes(times, false); doubt != "" {
		r.Addf(0, "%s; give the game's start with --start, or write how long each team took, as in 3 ч 10 м", doubt)
	}
	for _, cell := range times {
		r.keepTime(cell)
	}
}

func (r *reader) readBonus(team *Team, row table.Row, reach *reach) {
	value := row.Value(bonusColumn)
	seconds, err := parseDuration(value)
	team.Opened, team.Mines = seconds/sheet.SafeSeconds, seconds%sheet.SafeSeconds/sheet.MineSeconds
	const impossible = "the team %.60q cannot have the bonus %.40q on this field: "
	switch {
	case value.Damage() != "": // the table has said so
	case value.Text == "":
		r.Addf(row.Number, "the team %.60q has no bonus time; if it opened nothing, write 0", team.Name)
	case err != nil:
		r.Addf(row.Number, "the team %.60q: the bonus %.40q %v", team.Name, value.Text, err)
	case team.Opened > r.sheet.Safe():
		r.Addf(row.Number, impossible+"that is %d safe cells, and there are %d", team.Name, value.Text, team.Opened, r.sheet.Safe())
	case team.Mines > r.sheet.Count():
		r.Addf(row.Number, impossible+"that is %d mines, and there are %d", team.Name, value.Text, team.Mines, r.sheet.Count())
	case !reach.gives(team.Opened):
		r.Addf(row.Number, impossible+"no codes open exactly %d safe cells, since a 0 opens its whole flood", team.Name, value.Text, team.Opened)
	}
}
