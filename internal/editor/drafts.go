package editor

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"time"

	"gemfall/internal/shelf/store"
	"gemfall/internal/wording"
)

const draftFolder = "drafts/"

// sharedSlot matches the names under which format 2 kept its drafts. Such a
// program may write there again, so a draft moves out at its first change.
var sharedSlot = regexp.MustCompile(`^draft(-[0-9a-f]{16})?$`)

// Drafts is the drafts in a store, which other editors may be using too.
type Drafts struct {
	Store *store.Store
	Now   func() time.Time
}

// Entry is one draft's place among them.
type Entry struct {
	// ID is its name in the store, and is empty until it has been kept.
	ID string
	record

	drafts Drafts
	// stored is what the store held when this editor last read or wrote it.
	stored []byte
	// changed says that this editor has kept work of its own here.
	changed bool
	fault   error
}

// record is an entry in the store.
type record struct {
	kept
	// Made is when the draft was begun, and Used when it was last opened or changed.
	Made, Used time.Time
	// File is the name of the file that it was dropped as, if any.
	File string `json:",omitempty"`
}

// List returns every draft, the last used first. One that cannot be read is
// listed too, and says why when it is opened.
func (all Drafts) List() (entries []*Entry) {
	for _, name := range all.Store.KeptNames("draft") {
		if !strings.HasPrefix(name, draftFolder) && !sharedSlot.MatchString(name) {
			continue
		}
		if data, ok := all.Store.Kept(name); ok {
			e := &Entry{ID: name, drafts: all, stored: data}
			if err := json.Unmarshal(data, &e.record); err != nil {
				e.fault = wording.Errorf("its board is damaged")
			}
			if !e.blank() {
				entries = append(entries, e)
			}
		}
	}
	slices.SortStableFunc(entries, func(a, b *Entry) int { return b.Used.Compare(a.Used) })
	return entries
}

// Latest returns the last used of the drafts that a test picks, or nil.
func (all Drafts) Latest(picks func(*Entry) bool) *Entry { return firstOf(all.List(), picks) }

func firstOf[T any](all []*T, picks func(*T) bool) *T {
	if i := slices.IndexFunc(all, picks); i >= 0 {
		return all[i]
	}
	return nil
}

// Place returns an entry for a draft that has just been opened: one that holds
// the very same, or its file with nothing unsaved, or else a new one.
func (all Drafts) Place(d *Draft) *Entry {
	made, same := all.Now().Truncate(time.Second), d.kept()
	for _, e := range all.List() {
		if e.equal(same) || d.Path != "" && e.Path == d.Path && !e.Unsaved() {
			return e
		}
		if !made.After(e.Made) { // file names count in seconds, and must not tie
			made = e.Made.Add(time.Second)
		}
	}
	return &Entry{record: record{Made: made}, drafts: all}
}

// Open returns the entry's draft, without its undo.
func (e *Entry) Open() (*Draft, error) {
	if e.fault != nil {
		return nil, e.fault
	}
	d, err := e.restore()
	if err == nil {
		e.complete(levelOf(d.saved)) // or to open it would count as a change
	}
	return d, err
}

// Unsaved reports whether the draft may have changes that are in no file.
func (e *Entry) Unsaved() bool {
	d, err := e.Open()
	return err != nil || d.Unsaved() || d.HasSheet()
}

// Keep stores a draft if it has changed. It never writes over another editor's
// work: if the entry no longer holds what this editor left there, the draft
// goes to a new one. A new level that nothing has been done to is not kept.
func (e *Entry) Keep(d *Draft) error {
	now := d.kept()
	differs, intact := !e.equal(now), e.intact()
	switch {
	case !differs && (intact || !e.changed):
		return nil
	case now.blank():
		if intact {
			return e.Remove()
		}
		return nil
	}
	was := e.ID
	if !intact || !strings.HasPrefix(was, draftFolder) {
		e.ID = fmt.Sprintf("%s%016x", draftFolder, rand.Uint64())
	}
	e.kept, e.changed = now, true
	err := e.write()
	if err == nil && intact && was != e.ID {
		_ = e.drafts.Store.Keep(was, nil) // at worst it is listed twice
	}
	return err
}

// Touch makes the draft the last used, so that it is the one to come back to.
func (e *Entry) Touch() {
	if strings.HasPrefix(e.ID, draftFolder) && e.intact() {
		_ = e.write() // the draft itself is as it was
	}
}

func (e *Entry) write() error {
	e.Used = e.drafts.Now()
	e.Made = cmp.Or(e.Made, e.Used)
	if present, ok := e.drafts.Store.Kept(e.ID); ok {
		e.stored = present
	}
	e.stored, _ = store.Rewrite(e.stored, e.record) // plain data always encodes
	return e.drafts.Store.Keep(e.ID, e.stored)
}

// intact reports whether the store still holds the draft that this editor knows.
func (e *Entry) intact() bool {
	if e.ID == "" {
		return false
	}
	data, ok := e.drafts.Store.Kept(e.ID)
	var theirs record
	return ok && (bytes.Equal(data, e.stored) || json.Unmarshal(data, &theirs) == nil && theirs.equal(e.kept))
}

// Unkept reports whether the disk has refused the draft, which then lasts only for this run.
func (e *Entry) Unkept() bool { return e.ID != "" && e.drafts.Store.Unkept(e.ID) }

// Remove takes the draft out of the store. Its file, if it has one, stays.
func (e *Entry) Remove() error {
	id := e.ID
	*e = Entry{record: record{Made: e.Made}, drafts: e.drafts}
	return e.drafts.Store.Keep(id, nil)
}

// DownloadName returns a name for the draft's file, by which a pack plays its
// levels in the order that they were made. A numbered file keeps its place.
func (e *Entry) DownloadName(d *Draft) string {
	if strings.IndexAny(e.File, "0123456789") == 0 {
		return e.File
	}
	e.Made = cmp.Or(e.Made, e.drafts.Now())
	return e.Made.UTC().Format("20060102-150405-") + d.FileName()
}
