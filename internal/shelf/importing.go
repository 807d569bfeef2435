package shelf

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"strings"

	"gemfall/internal/shelf/store"
)

// Import merges an export into a store, and reports whether it held anything new.
// Another version of a kept pack becomes a pack of its own, which shares its stars.
func Import(s *store.Store, export *store.Export) (changed bool, err error) {
	theirs := export.Kept
	if _, chosen := s.Kept(lastPlayedFile); chosen {
		delete(theirs, lastPlayedFile)
	}
	dropKnownDrafts(s, theirs)
	for name, data := range maps.Clone(theirs) {
		var r roster
		if !strings.HasPrefix(name, rosterFolder) || json.Unmarshal(data, &r) != nil {
			continue
		}
		packFile := packFolder + fileOf(r.ID)
		mine, kept := s.Kept(packFile)
		if zip := theirs[packFile]; kept && zip != nil && !bytes.Equal(mine, zip) {
			delete(theirs, name)
			delete(theirs, packFile)
			r.ID = fmt.Sprintf("%s%s%.4x", r.ID, store.PackMark, sha256.Sum256(zip))
			name, theirs[packFolder+fileOf(r.ID)] = rosterFolder+fileOf(r.ID), zip
			theirs[name], _ = json.Marshal(r) // plain data always encodes
		}
		if _, listed := s.Kept(name); listed {
			delete(theirs, name)
		}
	}
	export.Covers = covers
	return s.Import(export)
}

// covers reports whether one state of a round has all the moves of another.
func covers(later, earlier store.Saved) bool {
	one, err := resume(later)
	other, otherErr := resume(earlier)
	return err == nil && otherErr == nil && goesOnFrom(one.Round, other.Round)
}

// draftPrefix begins the name of every draft that the editor keeps.
const draftPrefix = "draft"

// dropKnownDrafts takes out of an export's files the drafts that a store has under any name.
func dropKnownDrafts(s *store.Store, theirs map[string][]byte) {
	mine := map[string]bool{}
	for _, name := range s.KeptNames(draftPrefix) {
		data, _ := s.Kept(name)
		mine[workIn(data)] = true
	}
	maps.DeleteFunc(theirs, func(name string, data []byte) bool {
		return strings.HasPrefix(name, draftPrefix) && mine[workIn(data)]
	})
}

// workIn returns a kept draft without the times that merely opening it sets.
func workIn(draft []byte) string {
	var members map[string]any
	if json.Unmarshal(draft, &members) == nil {
		delete(members, "Made")
		delete(members, "Used")
		draft, _ = json.Marshal(members) // it has just been decoded
	}
	return string(draft)
}
