// Package results ranks teams by their bonus times or by a log of their codes.
package results

import (
	"cmp"
	"slices"
	"time"

	"gemfall/components/tuning"
	"gemfall/internal/quest/sheet"
)

// Team is a line of the final table, and of `quest results --json`.
type Team struct {
	Name     string `json:"team"`
	Opened   int    `json:"opened"`
	Unopened int    `json:"unopened"`
	Mines    int    `json:"mines"`
	Penalty  int    `json:"penalty_minutes"`
	// Place is shared by teams that tie.
	Place int `json:"place"`
	// Time is how long the team took, if the table says, and Total that plus the penalty.
	Time  *int `json:"time_seconds,omitempty"`
	Total *int `json:"total_seconds,omitempty"`
	// Wrong counts the codes in a log that the Minefield does not take.
	Wrong int `json:"wrong_codes,omitempty"`
	// Playing says that the team has not finished, so any time is only the time so far.
	Playing bool `json:"playing,omitempty"`

	row int
	// respelt says that a log has the name in another letter case too.
	respelt bool
	// open marks the cells that a log's codes have opened.
	open []bool
}

// Standings is the teams, best first.
type Standings struct {
	Teams []*Team
	// Logged says that they come from a log, and Timed that some have a time.
	Logged, Timed bool
	// AsOf is the moment of a log's last answer, if it has dates.
	AsOf time.Time

	sheet   *sheet.Sheet
	penalty tuning.Penalty
}

func (s *Standings) rank() {
	for _, team := range s.Teams {
		team.Unopened = s.sheet.Safe() - team.Opened
		team.Penalty = s.penalty.Minutes(team.Unopened, team.Mines)
		if team.Time != nil {
			team.Total = new(*team.Time + team.Penalty*minute)
		}
		team.Playing = s.Timed && (team.Playing || team.Time == nil)
	}
	slices.SortFunc(s.Teams, func(a, b *Team) int { return cmp.Or(compare(a, b), cmp.Compare(a.Name, b.Name)) })
	for i, team := range s.Teams {
		if team.Place = i + 1; i > 0 && compare(s.Teams[i-1], team) == 0 {
			team.Place = s.Teams[i-1].Place
		}
	}
}

// compare puts a team that is still playing after those that have finished.
func compare(a, b *Team) int {
	switch {
	case a.Playing && !b.Playing:
		return 1
	case b.Playing && !a.Playing:
		return -1
	case a.Total != nil && b.Total != nil:
		return cmp.Compare(*a.Total, *b.Total)
	case a.Total != nil:
		return -1
	case b.Total != nil:
		return 1
	}
	return cmp.Compare(a.Penalty, b.Penalty)
}
