package results

import (
	"fmt"
	"strings"
	"unicode"

	"gemfall/internal/board/minefield"
	"gemfall/internal/quest/table"
)

const mostTeams = 2000

// roster finds a team by its name in lower case.
type roster map[string]*Team

// team returns the team that a row names, or nil if it cannot be ranked. Names
// are one team only if they differ in nothing but letter case, or in the
// number of spaces between two words.
func (r *reader) team(name string, row int) *Team {
	if name == "" {
		r.Addf(row, "the row has no team")
		return nil
	}
	key := strings.ToLower(name)
	team := r.roster[key]
	switch {
	case team == nil && len(r.Teams) > mostTeams:
		return nil
	case team == nil:
		team = &Team{Name: name, row: row}
		r.roster[key], r.Teams = team, append(r.Teams, team)
		if (table.Value{Text: name}).Retyped() {
			r.Warnf("the team %.60q in row %d looks like a name that the spreadsheet has made a date or a number of", name, row)
		}
	case r.Logged && name != team.Name && !team.respelt:
		team.respelt = true
		r.Notef("%.60q in row %d is counted as %.60q of row %d: they differ only in letter case", name, row, team.Name, team.row)
	}
	return team
}

// noteLookAlikes names the teams that may be one, written in two ways.
func (r *reader) noteLookAlikes() {
	groups := map[string][]string{}
	var looks []string
	for _, team := range r.Teams {
		look := lookOf(team.Name)
		if groups[look] = append(groups[look], fmt.Sprintf("%.60q (row %d)", team.Name, team.row)); len(groups[look]) == 2 {
			looks = append(looks, look)
		}
	}
	for _, look := range looks {
		r.Notef("these names look alike, but are ranked as different teams: %s; if they are one team, write it one way", some(groups[look]))
	}
}

var digitsAsLetters = strings.NewReplacer("0", "о", "3", "з")

// lookOf leaves out of a name what the eye passes over, and a player's name in brackets.
func lookOf(name string) string {
	name, _ = cutPlayer(name)
	look := digitsAsLetters.Replace(minefield.Canonical(name))
	if letters := strings.Join(strings.FieldsFunc(look, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N) }), ""); letters != "" {
		return letters
	}
	return look
}

// cutPlayer splits "Team (player)" at its last pair of brackets, as a team's own
// name may hold some. A player with no team stands for one.
func cutPlayer(who string) (team, player string) {
	inside, closed := strings.CutSuffix(who, ")")
	open := strings.LastIndex(inside, "(")
	if !closed || open < 0 {
		return who, ""
	}
	if outer := strings.LastIndex(inside[:open], "("); outer >= 0 && strings.Contains(inside[open:], ")") && !strings.Contains(inside[outer:open], ")") {
		open = outer // the player's name has a pair too
	}
	team, player = strings.TrimSpace(inside[:open]), inside[open+1:]
	if team == "" {
		return player, player
	}
	return team, player
}
