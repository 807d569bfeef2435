package shelf

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	"gemfall/components/tuning"
	"gemfall/internal/shelf/store"
)

// roster is the levels that a pack had when it was last seen. It tells a new
// version of the pack from another pack of that title, and outlives the pack's files.
type roster struct {
	ID     string          `json:"id"`
	Name   string          `json:"name"`
	Title  tuning.Text     `json:"title"`
	Levels []store.LevelID `json:"levels"`
}

const rosterFolder = "rosters/"

// fileOf returns the name under which a pack's files are kept, as an ID may hold any letter.
func fileOf(id string) string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(id))) }

func rosters(s *store.Store) (all []roster) {
	for _, name := range s.KeptNames(rosterFolder) { // an import may leave a second copy under another name
		var r roster
		if data, ok := s.Kept(name); ok && json.Unmarshal(data, &r) == nil && name == rosterFolder+fileOf(r.ID) {
			all = append(all, r)
		}
	}
	return all
}

// enrol gives a pack its ID, unless it has one, and writes its roster down.
func (s *Shelf) enrol(l *Levels) error {
	if l.ID == "" {
		l.ID = l.identify(s.Store)
	}
	return keepJSON(s.Store, rosterFolder+fileOf(l.ID), roster{l.ID, l.Name, l.Title, l.ids})
}

// keepJSON keeps a value, unless it is kept already.
func keepJSON[T any](s *store.Store, name string, value T) error {
	old, _ := s.Kept(name)
	data, err := store.Rewrite(old, value)
	if err != nil || bytes.Equal(old, data) {
		return err
	}
	return s.Keep(name, data)
}

// identify returns the ID of the pack that this is a version of, or else a new one.
func (l *Levels) identify(s *store.Store) string {
	title := "pack " + l.Title.English + l.Title.Russian
	id, most, titleTaken := "", 0, false
	for _, r := range rosters(s) {
		titleTaken = titleTaken || r.ID == title
		if shared := l.sharedWith(r); shared > most {
			id, most = r.ID, shared
		}
	}
	switch {
	case id != "":
		return id
	case !titleTaken && store.InCommon(l.ids, playedUnder(s, title)) > 0: // stores of old have the title alone
		return title
	}
	return fmt.Sprintf("%s%s%.4x", title, store.PackMark, sha256.Sum256(fmt.Append(nil, l.ids)))
}

// versioning is what a download or a designer adds to a name: "Caves (2)", "caves-v1.1".
var versioning = regexp.MustCompile(`([\s._()-]|v?\d)+$`)

// sharedWith returns how many levels the pack has of a roster's, if it can be a
// version of that. A pack with no title of its own goes by its file's name, which
// may have gained a number; but so may a sequel's, so most levels must then agree.
func (l *Levels) sharedWith(r roster) int {
	if l.Title == r.Title {
		return store.InCommon(l.ids, r.Levels)
	}
	stem := func(name string) string { return versioning.ReplaceAllString(strings.ToLower(name), "") }
	if l.Title.English == l.Name && r.Title.English == r.Name && stem(l.Name) == stem(r.Name) {
		if shared := store.InCommon(l.ids, r.Levels); 2*shared > len(r.Levels) {
			return shared
		}
	}
	return 0
}

// playedUnder returns the levels that have been won under an ID, and the one whose round waits.
func playedUnder(s *store.Store, id string) []store.LevelID {
	levels := store.LevelsOf(s.Packs[id])
	if saved, ok := s.Saved(packSlot(id)); ok {
		if player, err := resume(saved); err == nil {
			levels = append(levels, levelID(saved.Level, player.Setup.Outline()))
		}
	}
	return levels
}

func packSlot(id string) string {
	return Origin{Kind: Level, Game: MappedGame, Pack: &Levels{ID: id}}.Slot()
}
