package main

import (
	"bytes"
	"crypto/sha1"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"

	"github.com/blacktop/go-macho"
	"github.com/blacktop/go-macho/pkg/codesign"
	"github.com/blacktop/go-macho/pkg/codesign/types"
)

// appID is the CFBundleIdentifier of Info.plist.
const appID = "game.gemfall"

//go:embed files/CodeResources
var codeResources string

// listResources returns the app's CodeResources file, which holds the hashes of its one resource.
func listResources(icon []byte) []byte {
	old, current := sha1.Sum(icon), sha256.Sum256(icon)
	return fmt.Appendf(nil, codeResources, base64.StdEncoding.EncodeToString(old[:]), base64.StdEncoding.EncodeToString(current[:]))
}

// seal signs an app's program ad hoc, together with its Info.plist and its CodeResources. Go's
// linker signs the program alone, and macOS calls a downloaded app that is signed so damaged.
func seal(program, info, resources []byte) ([]byte, error) {
	file, err := macho.NewFile(bytes.NewReader(program))
	if err != nil {
		return nil, err
	}
	hash := sha256.Sum256(resources)
	if err := file.CodeSign(&codesign.Config{ID: appID, Flags: types.ADHOC, InfoPlist: info, ResourceDirSlotHash: hash[:]}); err != nil {
		return nil, err
	}
	var saved bytes.Buffer
	if err := file.SaveBuffer(&saved); err != nil {
		return nil, err
	}
	// SaveBuffer closes the gaps that Go's linker leaves between segments, so only the two ends that signing changes are taken from it.
	last := file.Segment("__LINKEDIT")
	sealed := slices.Concat(program[:last.Offset], saved.Bytes()[saved.Len()-int(last.Filesz):])
	copy(sealed, saved.Bytes()[:file.TOCSize()])
	return sealed, checkSeal(sealed, info, resources)
}

// checkSeal reads a program's signature, and compares each hash in it with what it stands for.
func checkSeal(program, info, resources []byte) error {
	file, err := macho.NewFile(bytes.NewReader(program))
	if err != nil {
		return err
	}
	signature := file.CodeSignature()
	if signature == nil || len(signature.CodeDirectories) != 1 {
		return errors.New("the app's program has no signature")
	}
	directory := signature.CodeDirectories[0]
	if directory.ID != appID || directory.Header.Flags != types.ADHOC {
		return fmt.Errorf("the app's program is signed as %q, with the flags %v", directory.ID, directory.Header.Flags)
	}
	for _, part := range []struct {
		name string
		slot types.SlotType
		data []byte
	}{{"Info.plist", types.CSSLOT_INFOSLOT, info}, {"CodeResources", types.CSSLOT_RESOURCEDIR, resources}} {
		if !slices.ContainsFunc(directory.SpecialSlots, func(s types.SpecialSlot) bool { return s.Index == uint32(part.slot) && isHashOf(s.Hash, part.data) }) {
			return fmt.Errorf("the app's seal does not cover its %s", part.name)
		}
	}
	pages := slices.Collect(slices.Chunk(program[:signature.Offset], 1<<directory.Header.PageSize))
	if !slices.EqualFunc(directory.CodeSlots, pages, func(s types.CodeSlot, page []byte) bool { return isHashOf(s.Hash, page) }) {
		return errors.New("the app's seal does not cover its program")
	}
	return nil
}

func isHashOf(hash, data []byte) bool {
	want := sha256.Sum256(data)
	return bytes.Equal(hash, want[:])
}
