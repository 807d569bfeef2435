// Package results ranks teams by their bonus times or by a log of their codes.
package results

import (
	"cmp"
	"slices"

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
	// Wrong counts the codes in a log that the quest does not have.
	Wrong int `json:"wrong_codes,omitempty"`

	row int
	// open marks the cells that a log's codes have opened.
	open []bool
}

// Standings is the teams, best first.
type Standings struct {
	Teams []*Team
	// Logged says that they come from a log, and Timed that some have a time.
	Logged, Timed bool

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
	}
	slices.SortFunc(s.Teams, func(a, b *Team) int { return cmp.Or(compare(a, b), cmp.Compare(a.Name, b.Name)) })
	for i, team := range s.Teams {
		if team.Place = i + 1; i > 0 && compare(s.Teams[i-1], team) == 0 {
			team.Place = s.Teams[i-1].Place
		}
	}
}

// compare puts a team that is still playing after those that have a time.
func compare(a, b *Team) int {
	switch {
	case a.Total != nil && b.Total != nil:
		return cmp.Compare(*a.Total, *b.Total)
	case a.Total != nil:
		return -1
	case b.Total != nil:
		return 1
	}
	return cmp.Compare(a.Penalty, b.Penalty)
}
