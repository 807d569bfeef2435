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

func saveName(game string) string { return "saves/" + game + ".toml" }

// isReplay guards against a name in store.json that leads out of replays/.
func isReplay(name string) bool {
	return fs.ValidPath(name) && path.Dir(name) == "replays" && !strings.Contains(name, `\`)
}

// Saved returns a game's saved round and its file's name, if it has one.
func (s *Store) Saved(game string) (name string, data []byte, ok bool) {
	data, err := s.read(saveName(game))
	if err != nil && !errors.Is(err, fs.ErrNotExist) { // or the next save would replace it
		s.SetAsideSaved(game, err, false)
	}
	return saveName(game), data, err == nil
}

// Save keeps a game in progress. With nil, it forgets the game.
func (s *Store) Save(game string, data []byte) {
	s.unwritten[saveName(game)] = data
	s.Flush()
}

// SetAsideSaved moves a saved game that cannot be opened out of the way.
func (s *Store) SetAsideSaved(game string, cause error, newer bool) {
	s.report(s.setAside(saveName(game), cause, newer))
}

// Replay returns a stored replay.
func (s *Store) Replay(name string) ([]byte, error) {
	if !isReplay(name) {
		return nil, fs.ErrNotExist
	}
	return s.read(name)
}

// Round is a finished round. Unless Ranked, only its replay is kept.
type Round struct {
	Record
	Game, Rules string
	Ranked      bool
	File        []byte
}

// Finish stores a round. It returns the name of its replay, and its place in
// its table counted from 1, or 0 if it has none.
func (s *Store) Finish(r Round) (replay string, place int) {
	sum := sha256.Sum256(fmt.Append(slices.Clip(r.File), r.Date.UnixNano()))
	r.Replay = fmt.Sprintf("replays/%s-%s-%x.toml", r.Game, r.Date.Format("20060102-150405"), sum[:3])
	s.unwritten[r.Replay] = r.File
	s.Change(func(d *Data) {
		d.Recent = append(d.Recent[max(len(d.Recent)+1-KeptReplays, 0):], r.Replay)
		if r.Ranked {
			d.enter(r.Game, r.Rules, r.Record)
		}
	})
	return r.Replay, 1 + slices.IndexFunc(s.Records(r.Game, r.Rules), func(in Record) bool { return in.Replay == r.Replay })
}

// Sign puts a name to the record of a replay, and keeps it as the player's.
func (s *Store) Sign(replay, name string) {
	s.Change(func(d *Data) {
		d.Settings.Name = name
		for _, t := range d.Tables {
			if i := slices.IndexFunc(t.Records, func(r Record) bool { return r.Replay == replay }); i >= 0 {
				t.Records[i].Name = name
			}
		}
	})
}
