package store

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// isReplay guards against a name in store.json that leads out of replays/.
func isReplay(name string) bool {
	return fs.ValidPath(name) && path.Dir(name) == "replays" && !strings.Contains(name, `\`)
}

// Replay returns a stored replay.
func (s *Store) Replay(name string) ([]byte, error) {
	if !isReplay(name) {
		return nil, fs.ErrNotExist
	}
	data, err := s.read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return s.read(spareOf(name))
	}
	return data, err
}

// Round is a finished round. Unless Ranked, only its replay is kept.
type Round struct {
	Record
	Game, Rules string
	Ranked      bool
	File        []byte
	// Saved is the round as it was last stored, which it no longer needs.
	Saved Saved
	// Level, if set, is the level of a pack that it has won or lost.
	Level *Try
	// Tally is what the history keeps of it.
	Tally Tally
}

// Finish stores a round. It returns the name of its replay, and its place in
// its table counted from 1, or 0 if it has none. A round that another copy of
// the game has finished counts no second time.
func (s *Store) Finish(r Round) (replay string, place int) {
	defer s.lock()()
	if s.Refresh(); slices.Contains(s.Finished, r.Saved.Round) {
		s.notify(Notice{Trouble: FinishedElsewhere})
		s.Discard(r.Saved)
		return "", 0
	}
	sum := sha256.Sum256(fmt.Append(slices.Clip(r.File), r.Date.UnixNano()))
	r.Replay = fmt.Sprintf("replays/%s-%s-%x.toml", r.Game, r.Date.Format(replayTime), sum[:3])
	s.unwritten[r.Replay] = r.File
	played := Played{Replay: r.Replay, Date: r.Date, Tally: r.Tally}
	if r.Saved.Round != "" {
		played.round = fmt.Sprintf("%.5x", sha256.Sum256([]byte(r.Saved.Round)))
	}
	s.addLines(historyFile(r.Replay), played.line())
	if s.Holds(r.Saved) && r.Saved.Name != "" {
		s.unwritten[r.Saved.Name] = nil
	}
	s.finishing = true
	defer func() { s.finishing = false }()
	s.Change(func(d *Data) {
		defer s.holdBack(d, d.replays())
		d.Recent = append(d.Recent[max(len(d.Recent)+1-KeptReplays, 0):], r.Replay)
		if r.Saved.Round != "" {
			d.Finished = append(d.Finished[max(len(d.Finished)+1-keptFinished, 0):], r.Saved.Round)
		}
		if r.Ranked {
			places := len(d.Records(r.Game, r.Rules))
			d.enter(r.Game, r.Rules, r.Record)
			d.table(r.Game, r.Rules).cut(places)
		}
		if r.Saved.Day != "" {
			d.enterDaily(r.Saved.Notes, r.Record)
		}
		if r.Level != nil {
			d.enterTry(*r.Level, r.Record)
		}
	})
	return r.Replay, 1 + slices.IndexFunc(s.Records(r.Game, r.Rules), func(in Record) bool { return in.Replay == r.Replay })
}

// Sign puts a name to the record of a replay, and keeps it as the player's.
func (s *Store) Sign(replay, name string) { s.setName(name, append(s.nameless(), replay)) }

// Namer returns a function that sets the player's name as it is typed. The
// records that have no name now take it; every other keeps its own.
func (s *Store) Namer() func(name string) {
	replays := s.nameless()
	return func(name string) { s.setName(name, replays) }
}

func (s *Store) nameless() (replays []string) {
	for _, t := range s.Tables {
		for _, r := range t.Records {
			if r.Name == "" {
				replays = append(replays, r.Replay)
			}
		}
	}
	return replays
}

func (s *Store) setName(name string, replays []string) {
	s.Change(func(d *Data) {
		d.Settings.Name = name
		for _, t := range d.Tables {
			for i, r := range t.Records {
				if slices.Contains(replays, r.Replay) {
					t.Records[i].Name = strings.TrimSpace(name)
				}
			}
		}
	})
}
