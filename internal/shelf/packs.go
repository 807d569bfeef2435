package shelf

import (
	"cmp"
	"crypto/sha256"
	"slices"
	"strings"

	"gemfall/components/tuning"
	"gemfall/internal/engine/pack"
)

const packFolder = "packs/"

// Entry is a pack in the shelf's list.
type Entry struct {
	ID    string
	Title tuning.Text
	// Levels is nil if the pack cannot be read, and Fault then says why.
	Levels *Levels
	Fault  error
	// Kept says that the store has its files, so that it can be removed.
	Kept bool
}

// openedPack is a kept pack as it was read from a zip with that digest.
type openedPack struct {
	digest [sha256.Size]byte
	Entry
}

// StartWith takes in the pack of the command line or the site, which is listed
// but not kept. Called again, it takes in a change to that pack.
func (s *Shelf) StartWith(p *pack.Pack) *Levels {
	l := NewLevels(p)
	if s.given != nil {
		l.ID = s.given.ID
	}
	_ = s.enrol(l) // the store tries again, and stars are found by their levels meanwhile
	s.given = l
	return l
}

// Shelve keeps a pack, in place of any other version of it. After an error it
// can be played, but may not outlast the run.
func (s *Shelf) Shelve(p *pack.Pack) (*Levels, error) {
	l := NewLevels(p)
	unlisted := s.enrol(l)
	zip, err := p.Zip()
	if err != nil {
		return l, err
	}
	s.opened[l.ID] = openedPack{sha256.Sum256(zip), Entry{ID: l.ID, Title: l.Title, Levels: l, Kept: true}}
	return l, cmp.Or(s.Store.Keep(packFolder+fileOf(l.ID), zip), unlisted)
}

// RemovePack forgets a pack's files. Its stars and its waiting round stay, for when it comes back.
func (s *Shelf) RemovePack(id string) error {
	delete(s.opened, id)
	if o := s.OfferOf(MappedGame); o.Origin.Levels().ID == id {
		if s.Keep(o); o.Mapped() {
			o.reset()
		}
		o.Origin.Pack = s.given
	}
	var err error
	for _, name := range s.KeptNames(packFolder + fileOf(id)) { // with any version that an import has put beside it
		err = cmp.Or(err, s.Store.Keep(name, nil))
	}
	return err
}

// Entries lists Journey, the pack that the game was started with, and then the kept packs by title.
func (s *Shelf) Entries() []Entry {
	var all []Entry
	for _, r := range rosters(s.Store) {
		if entry, ok := s.open(r); ok {
			all = append(all, entry)
		}
	}
	slices.SortFunc(all, func(a, b Entry) int {
		return cmp.Or(cmp.Compare(strings.ToLower(a.Title.English), strings.ToLower(b.Title.English)), cmp.Compare(a.ID, b.ID))
	})
	for _, l := range []*Levels{s.given, journeyLevels()} {
		if l != nil && !slices.ContainsFunc(all, func(e Entry) bool { return e.ID == l.ID }) {
			all = slices.Insert(all, 0, Entry{ID: l.ID, Title: l.Title, Levels: l})
		}
	}
	return all
}

// open reads a roster's pack, if it is kept. Another copy of the game may have replaced it.
func (s *Shelf) open(r roster) (Entry, bool) {
	zip, ok := s.Kept(packFolder + fileOf(r.ID))
	if !ok {
		return Entry{}, false
	}
	if digest := sha256.Sum256(zip); s.opened[r.ID].digest != digest {
		p, err := pack.Unzip(r.Name+".zip", zip)
		entry := Entry{ID: r.ID, Title: r.Title, Fault: err, Kept: true}
		if err == nil {
			entry.Levels = NewLevels(p)
			entry.Levels.ID = r.ID
		}
		s.opened[r.ID] = openedPack{digest, entry}
	}
	return s.opened[r.ID].Entry, true
}

// WaitsIn reports whether a round of a pack is waiting.
func (s *Shelf) WaitsIn(l *Levels) bool {
	o := Offer{Game: MappedGame}
	o.reset()
	o.Give(l)
	return s.Waiting(&o)
}
