package editor

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"gemfall/internal/engine/pack"
	"gemfall/internal/shelf/store"
	"gemfall/internal/wording"
)

// packFolder is where the store has the packs that are being made.
const packFolder = "draft-packs/"

var errDamagedPack = wording.Errorf("its list of levels is damaged")

// packRecord is a Pack in the store.
type packRecord struct {
	contents
	// Info is its pack.toml as that was read.
	Info pack.Text `json:",omitzero"`
	// Path is its folder, if it has one, and Disk what that held when it was last read or written.
	Path string     `json:",omitempty"`
	Disk []packFile `json:",omitempty"`
	// Media names the kept zip that has its pictures and sounds, if there is one.
	Media string `json:",omitempty"`
	// Pictures has where each picture that was added to it is kept, by its file's name.
	Pictures map[string]string `json:",omitempty"`
	LastID   int
	// Sheets has the pieces that were left in the making, by the ID of their level.
	Sheets map[int]*unfinished `json:",omitempty"`
	// Used is when it was last opened or changed.
	Used time.Time
}

// work returns the record without what merely opening it sets.
func (r packRecord) work() []byte {
	r.Used = time.Time{}
	data, _ := json.Marshal(r) // plain data always encodes
	return data
}

// packSlot is what an editor knows of its pack's place in the store.
type packSlot struct {
	drafts Drafts
	// stored is what the store held when this editor last read or wrote it, at revision keptAt.
	stored []byte
	keptAt int
	// plain says that it has no field that this version does not know, which spares looking for them.
	plain bool
}

// NewPack returns a pack with no level.
func (all Drafts) NewPack() *Pack {
	p := &Pack{Revision: 1, packSlot: packSlot{drafts: all, keptAt: 1}}
	p.Fault = p.ground(mediaFiles{p})
	return p
}

// Begin gives a new pack its first level, which no undo takes away.
func (p *Pack) Begin(d *Draft) error {
	err := p.Add(0, d)
	p.undo = nil
	return err
}

// FolderPack returns the pack in a folder, with any changes that were left unsaved.
func (all Drafts) FolderPack(folder string) (*Pack, error) {
	if p := all.LatestPack(func(p *Pack) bool { return p.Path == folder && p.Fault == nil }); p != nil {
		p.Refresh()
		return p, nil
	}
	p := all.NewPack()
	p.Path = folder
	return p, p.Revert()
}

// CopyOfPack returns a pack to be changed that starts as another, with its pictures and sounds.
func (all Drafts) CopyOfPack(from *pack.Pack) (*Pack, error) {
	data, err := from.Zip()
	if err != nil {
		return nil, err
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	texts, err := pack.Texts(from.Name, archive)
	if err != nil {
		return nil, err
	}
	p := all.NewPack()
	if from.HasMedia() {
		p.Media = mediaName(data)
		if err := all.Store.Keep(p.Media, data); err != nil {
			return nil, err
		}
	}
	if _, err := p.read(texts); err != nil {
		return nil, err
	}
	p.Title = from.Title
	work := p.work()
	if same := all.LatestPack(func(other *Pack) bool { return bytes.Equal(other.work(), work) }); same != nil {
		return same, nil
	}
	return p, nil
}

// Packs returns every pack that is being made, the last used first.
func (all Drafts) Packs() (packs []*Pack) {
	for _, name := range all.Store.KeptNames(packFolder) {
		data, ok := all.Store.Kept(name)
		if !ok {
			continue
		}
		p := all.NewPack()
		if p.ID = name; json.Unmarshal(data, &p.packRecord) != nil || slices.Contains(p.Levels, nil) {
			p.Levels, p.Fault = nil, errDamagedPack
		} else {
			p.stored, p.Fault = data, p.ground(mediaFiles{p})
		}
		packs = append(packs, p)
	}
	slices.SortStableFunc(packs, func(a, b *Pack) int { return b.Used.Compare(a.Used) })
	return packs
}

// LatestPack returns the last used of the packs that a test picks, or nil.
func (all Drafts) LatestPack(picks func(*Pack) bool) *Pack { return firstOf(all.Packs(), picks) }

// TakeUndo gives a pack that was just read the undo that it had when last open, unless it has changed since.
func (p *Pack) TakeUndo(last *Pack) {
	if p.ID != last.ID || !bytes.Equal(p.work(), last.work()) {
		return
	}
	p.undo, p.redo = last.undo, last.redo
	for _, step := range slices.Concat(p.undo, p.redo) {
		for _, l := range step.Levels {
			l.read = nil // its pictures are to be read anew
		}
	}
}

// Keep stores the pack if it has changed. It never writes over another editor's
// work: if the store no longer holds what this one left there, the pack goes to a
// new place, and Keep reports that.
func (p *Pack) Keep() (forked bool, err error) {
	if p.keptAt == p.Revision {
		return false, nil
	}
	old, intact := p.intact()
	if !intact && old != nil && p.Path != "" && !p.Unsaved() { // its folder has all of it
		p.keptAt = p.Revision
		return false, nil
	}
	if forked = !intact && old != nil; !intact {
		old, p.ID = nil, fmt.Sprintf("%s%016x", packFolder, rand.Uint64())
		err = p.keepMedia()
	}
	return forked, cmp.Or(p.write(old), err)
}

// Touch makes the pack the last used, so that it is the one to come back to.
func (p *Pack) Touch() {
	if old, intact := p.intact(); intact {
		_ = p.write(old) // Unkept tells of a failure
	}
}

func (p *Pack) write(old []byte) error {
	p.Used, p.keptAt = p.drafts.Now(), p.Revision
	data, _ := json.Marshal(p.packRecord) // plain data always encodes
	if !p.plain || !bytes.Equal(old, p.stored) {
		whole, _ := store.Rewrite(old, p.packRecord)
		data, p.plain = whole, bytes.Equal(whole, data)
	}
	p.stored = data
	return p.drafts.Store.Keep(p.ID, data)
}

// intact returns what the store has in the pack's place, and whether that is the work that this editor knows.
func (p *Pack) intact() ([]byte, bool) {
	if p.ID == "" {
		return nil, false
	}
	data, ok := p.drafts.Store.Kept(p.ID)
	if !ok || bytes.Equal(data, p.stored) {
		return data, ok
	}
	var ours, theirs packRecord
	return data, json.Unmarshal(p.stored, &ours) == nil && json.Unmarshal(data, &theirs) == nil && bytes.Equal(ours.work(), theirs.work())
}

// Unkept reports whether the disk has refused the pack, which then lasts only for this run.
func (p *Pack) Unkept() bool { return p.ID != "" && p.drafts.Store.Unkept(p.ID) }

// Remove takes the pack out of the store, and its pictures and sounds unless
// another has them too. Its folder, if it has one, stays.
func (p *Pack) Remove() error {
	err := p.drafts.Store.Keep(p.ID, nil)
	for _, name := range p.mediaNames() {
		if err == nil && p.drafts.LatestPack(func(other *Pack) bool { return slices.Contains(other.mediaNames(), name) }) == nil {
			err = p.drafts.Store.Keep(name, nil)
		}
	}
	return err
}
