package results

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"gemfall/internal/board/minefield"
	"gemfall/internal/quest/sheet"
	"gemfall/internal/quest/table"
)

// answer is a row of a log.
type answer struct {
	row, level         int
	team, player, text string
	verdict            verdict
	time               table.Value
}

// entry is an answer whose team and time have been worked out.
type entry struct {
	timeCell
	level   int
	verdict verdict
	player  string
	// code is the answer as the engine compares it.
	code string
}

// timeouts are what the engine logs as the answer when a level's time runs out.
var timeouts = []string{"пройден по таймауту", "passed by timeout"}

// referee plays a log, and keeps the rows that the organiser should look at.
type referee struct {
	*reader
	floods [][]int
	// cells gives the cell of each text that the bonuses take, and closing its
	// level. near has the cells' codes in the form that forgives slips.
	cells, closing map[string]int
	near           map[string]bool

	late, unknown, misspelt, turnedDown []entry
	// elsewhere counts the cells' codes that other levels accepted.
	elsewhere map[int]int
}

func newReferee(r *reader) *referee {
	ref := &referee{reader: r, floods: r.sheet.Floods(), cells: map[string]int{}, closing: map[string]int{}, near: map[string]bool{}, elsewhere: map[int]int{}}
	for i, e := range r.sheet.Cells {
		ref.near[minefield.Canonical(e.Code)] = true
		for _, code := range r.sheet.CodeSpellings(i) {
			ref.cells[code] = i
		}
	}
	for level, e := range r.sheet.Closing {
		for _, code := range sheet.Spellings(e.Code) {
			ref.closing[code] = level
		}
	}
	return ref
}

func (r *reader) readLog(answers []answer) {
	r.Logged = true
	engine := slices.ContainsFunc(answers, func(a answer) bool { return a.verdict != unjudged })
	entries := r.entries(answers, engine)
	byTeam := map[*Team][]entry{}
	for _, e := range entries {
		byTeam[e.team] = append(byTeam[e.team], e)
	}
	ref := newReferee(r)
	needed := ref.levelsToClose(entries)
	for _, team := range r.Teams {
		closed := ref.play(team, byTeam[team])
		team.Playing = engine && slices.ContainsFunc(needed, func(level int) bool { return !closed[level] })
	}
	ref.remark(entries, engine)
}

// entries drops the rows that a second pasted page repeats.
func (r *reader) entries(answers []answer, engine bool) (entries []entry) {
	answers = slices.DeleteFunc(answers, func(a answer) bool { return r.team(a.team, a.row) == nil })
	times := make([]timeCell, len(answers))
	for i, a := range answers {
		times[i] = timeCell{row: a.row, team: r.team(a.team, a.row), value: a.time}
	}
	if doubt := r.readTimes(times, engine); doubt != "" && !engine {
		r.Warnf("%s, so the teams are ranked by penalty alone; give the game's start with --start", doubt)
	}
	seen := map[entry]bool{}
	for i, a := range answers {
		e := entry{times[i], a.level, a.verdict, a.player, sheet.Entered(a.text)}
		key := e
		key.row, key.value = 0, table.Value{}
		if exact := e.known && (engine || !r.AsOf.IsZero()); !exact || !seen[key] {
			seen[key], entries = true, append(entries, e)
		}
	}
	return entries
}

// levelsToClose is the levels that a finished team has closed, as far as this
// sheet and this log can show. A page may be filtered to the Minefield.
func (ref *referee) levelsToClose(entries []entry) (levels []int) {
	whole := slices.ContainsFunc(entries, func(e entry) bool { return e.level != ref.Level })
	for level, e := range ref.sheet.Closing {
		if e.Code != "" && (whole || level == sheet.Minefield) {
			levels = append(levels, level)
		}
	}
	return levels
}

// closes returns the level of the quest that an entry closes, if any.
func (ref *referee) closes(e entry) (level int, ok bool) {
	if e.verdict == accepted && slices.Contains(timeouts, e.code) {
		level = sheet.Minefield + e.level - ref.Level
		return level, level >= 0 && level < sheet.Levels
	}
	level, ok = ref.closing[e.code]
	return level, ok && e.verdict != refused && (level != sheet.Minefield || e.level == ref.Level)
}

// play enters a team's answers in the order of their times, or, if one has
// none, of their rows. Within a moment, a closing code comes last.
func (ref *referee) play(team *Team, entries []entry) (closed [sheet.Levels]bool) {
	team.open = make([]bool, ref.sheet.Len())
	if !slices.ContainsFunc(entries, func(e entry) bool { return !e.known }) {
		order := func(e entry) time.Duration {
			if _, closes := ref.closes(e); closes {
				return e.at + 1
			}
			return e.at
		}
		slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(order(a), order(b)) })
	}
	anyAccepted := slices.ContainsFunc(entries, func(e entry) bool { return e.verdict != refused })
	for _, e := range entries {
		if e.verdict != refused || !anyAccepted {
			ref.keepTime(e.timeCell)
		}
		_, isCell := ref.cells[e.code]
		level, closes := ref.closes(e)
		switch {
		case closes:
			closed[level] = true
		case e.level != ref.Level:
			if isCell && e.verdict == accepted {
				ref.elsewhere[e.level]++
			}
		case !closed[sheet.Minefield]:
			ref.enter(e)
		case isCell && e.verdict != refused:
			ref.late = append(ref.late, e)
		}
	}
	return closed
}

// enter opens what a code opens. A wrong or repeated one costs nothing.
func (ref *referee) enter(e entry) {
	cell, isCell := ref.cells[e.code]
	_, isClosing := ref.closing[e.code]
	switch {
	case isCell && e.verdict == refused:
		ref.turnedDown = append(ref.turnedDown, e)
	case isCell:
		ref.open(e.team, cell)
	case isClosing || e.code == "":
	case e.verdict == accepted:
		ref.unknown = append(ref.unknown, e)
	default:
		if e.team.Wrong++; e.verdict == unjudged && ref.near[minefield.Canonical(e.code)] {
			ref.misspelt = append(ref.misspelt, e)
		}
	}
}

func (ref *referee) open(team *Team, cell int) {
	if team.open[cell] {
		return
	}
	for _, i := range ref.floods[cell] {
		switch {
		case team.open[i]:
		case ref.sheet.Mines[i]:
			team.Mines++
		default:
			team.Opened++
		}
		team.open[i] = true
	}
}

// remark tells where the log and the sheet disagree.
func (ref *referee) remark(entries []entry, engine bool) {
	tell := func(say func(string, ...any), what string, entries []entry) {
		var rows []string
		for _, e := range slices.SortedFunc(slices.Values(entries), func(a, b entry) int { return cmp.Compare(a.row, b.row) }) {
			rows = append(rows, fmt.Sprintf("%.40q (row %d)", e.code, e.row))
		}
		if len(rows) > 0 {
			say("%s: %s", what, some(rows))
		}
	}
	tell(ref.Notef, "these codes came after the Minefield was closed, and open nothing", ref.late)
	tell(ref.Notef, "no bonus takes these spellings, so they open nothing", ref.misspelt)
	tell(ref.Warnf, "the engine accepted these on the Minefield, but the sheet has no such code, so they open nothing here", ref.unknown)
	tell(ref.Warnf, "the engine refused these codes of the sheet; check that its bonuses are the exported ones, and paste the answers to bonuses too",
		slices.DeleteFunc(ref.turnedDown, func(e entry) bool { return e.team.open[ref.cells[e.code]] }))

	for _, level := range slices.Sorted(maps.Keys(ref.elsewhere)) {
		ref.Warnf("level %[1]d accepted cells' codes, which are not counted; if it is the Minefield, give --level %[1]d", level)
	}
	if len(ref.elsewhere) == 0 && !slices.ContainsFunc(entries, func(e entry) bool { return e.level == ref.Level }) {
		ref.Notef("there are no answers on the Minefield, level %d; --level gives it another number", ref.Level)
	}
	var lost []string
	for _, team := range ref.Teams {
		if !engine && team.Wrong > 0 && team.Opened+team.Mines == 0 {
			lost = append(lost, team.Name)
		}
	}
	if len(lost) > 0 {
		ref.Warnf("the sheet has none of the codes of these teams: %s", some(lost))
	}
}
