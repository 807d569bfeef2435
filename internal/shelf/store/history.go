package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"
)

// The history has a line for every finished round, in a file for each month.
// Totals could not be merged without counting some rounds twice, and lines can.
// They are kept out of store.json, which is written whole at every change.
const historyFolder = "history"

// Tally is how a round went.
type Tally struct {
	Rules string
	// Result is its rank, if it has earned one.
	Result           int64
	HasResult, Won   bool
	Seconds, Cascade int
}

// Played is a round in the history.
type Played struct {
	// Replay names it, also once that file is gone.
	Replay string
	Date   time.Time
	Tally
	// round is a digest of Notes.Round, which is one for all who finish the same saved round.
	round string
}

// replayTime is how a replay's name gives its time, after its game's name.
const replayTime = "20060102-150405"

func stemOf(replay string) string { return strings.TrimSuffix(path.Base(replay), ".toml") }

// Game returns the name of the round's game.
func (p Played) Game() string {
	game, _, _ := strings.Cut(stemOf(p.Replay), "-")
	return game
}

// timeOf returns the time in a replay's name.
func timeOf(replay string) time.Time {
	_, rest, _ := strings.Cut(stemOf(replay), "-")
	t, _ := time.ParseInLocation(replayTime, rest[:min(len(rest), len(replayTime))], time.Local) // any other name is of the year 1
	return t
}

func historyFile(replay string) string {
	return historyFolder + timeOf(replay).Format("/2006-01.tsv")
}

func (p Played) line() string {
	result, won := "", 0
	if p.HasResult {
		result = strconv.FormatInt(p.Result, 10)
	}
	if p.Won {
		won = 1
	}
	rules := strings.Join(strings.Fields(p.Rules), " ")
	return fmt.Sprintf("%s\t%s\t%d\t%s\t%d\t%d\t%d\t%s\n", stemOf(p.Replay), p.round, p.Date.Unix(), result, won, p.Seconds, p.Cascade, rules)
}

func fieldsOf(line string) []string { return strings.Split(strings.Trim(line, "\ufeff\r\n"), "\t") }

// parsePlayed reads a line, unless it is damaged. A later version may add columns.
func parsePlayed(line string) (p Played, ok bool) {
	const columns = 8
	f := fieldsOf(line)
	if ok = len(f) >= columns; !ok {
		return p, false
	}
	number := func(text string) int64 {
		n, err := strconv.ParseInt(text, 10, 64)
		ok = ok && err == nil
		return n
	}
	p = Played{Replay: "replays/" + f[0] + ".toml", round: f[1], Date: time.Unix(number(f[2]), 0), Tally: Tally{
		Result: number(cmp.Or(f[3], "0")), HasResult: f[3] != "", Won: number(f[4]) == 1,
		Seconds: int(number(f[5])), Cascade: int(number(f[6])), Rules: f[7],
	}}
	return p, ok
}

// History returns every finished round once, oldest first.
func (s *Store) History() (all []Played) {
	names, _ := s.list(historyFolder) // a disk that cannot be read has been reported
	for _, name := range names {
		text, _ := s.read(name)
		for line := range strings.Lines(string(text)) {
			if p, ok := parsePlayed(line); ok {
				all = append(all, p)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b Played) int { return a.Date.Compare(b.Date) })
	seen := map[string]bool{}
	return slices.DeleteFunc(all, func(p Played) bool {
		again := seen[p.Replay] || p.round != "" && seen[p.round]
		seen[p.Replay], seen[p.round] = true, true
		return again
	})
}

// addLines gives a file of the history the lines that it lacks, and reports
// whether there were any. The caller holds the lock, and flushes.
func (s *Store) addLines(name, lines string) (added bool) {
	text, err := s.read(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, errDenied) {
		return false // it must not be replaced, and the rounds stay Uncounted
	}
	has := map[string]bool{}
	for line := range strings.Lines(string(text)) {
		if p, ok := parsePlayed(line); ok {
			has[p.Replay] = true
		}
	}
	if text = slices.Clone(text); len(text) > 0 && !bytes.HasSuffix(text, []byte("\n")) {
		text = append(text, '\n')
	}
	for line := range strings.Lines(lines) {
		if p, ok := parsePlayed(line); ok && !has[p.Replay] {
			text, has[p.Replay], added = append(text, strings.Join(fieldsOf(line), "\t")+"\n"...), true, true
		}
	}
	if added {
		s.unwritten[name] = text
	}
	return added
}

// Count enters one of the Uncounted rounds, whose replay is then kept no longer than any other.
func (s *Store) Count(p Played) {
	defer s.lock()()
	if s.addLines(historyFile(p.Replay), p.line()); s.flush() == nil && slices.Contains(s.Backlog, p.Replay) {
		s.Change(func(d *Data) { d.Backlog = slices.DeleteFunc(slices.Clone(d.Backlog), s.counted) })
	}
}

func (s *Store) counted(replay string) bool {
	text, _ := s.read(historyFile(replay))
	return bytes.Contains(text, []byte(stemOf(replay)+"\t"))
}

// holdBack keeps, of the replays that the data had before a change, those that the history still needs.
func (s *Store) holdBack(d *Data, before []string) {
	d.Backlog = nil
	kept := d.replays()
	for _, name := range before {
		if isReplay(name) && !slices.Contains(kept, name) && !s.counted(name) {
			d.Backlog, kept = append(d.Backlog, name), append(kept, name)
		}
	}
}

// Uncounted returns the rounds that the store knows of and a history lacks, as
// when a release that kept none has played them. Each has what its record says.
func (s *Store) Uncounted(history []Played) (all []Played) {
	known := map[string]bool{}
	for _, p := range history {
		known[p.Replay] = true
	}
	add := func(r Record, tally Tally) {
		if !known[r.Replay] && isReplay(r.Replay) && !s.counted(r.Replay) {
			tally.Result = r.Rank
			all, known[r.Replay] = append(all, Played{Replay: r.Replay, Date: r.Date, Tally: tally}), true
		}
	}
	for _, results := range s.Packs {
		for _, result := range results {
			add(result.Best, Tally{HasResult: true, Won: result.Stars > 0})
		}
	}
	for _, t := range s.Tables {
		for _, r := range t.Records {
			add(r, Tally{HasResult: true, Rules: t.Rules})
		}
	}
	for _, result := range s.AllDailies() {
		add(result.Record, Tally{HasResult: true})
	}
	for _, name := range s.replays() {
		add(Record{Replay: name, Date: timeOf(name)}, Tally{})
	}
	return all
}
