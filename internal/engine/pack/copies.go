package pack

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/syntax"
	"gemfall/internal/wording"
)

// setAside is a name from SetAside, perhaps with a number to tell it from others.
var setAside = regexp.MustCompile(`(?i)\.conflict(-\d+)?\.toml$`)

// SetAside returns a path for a second version of a level, beside the first. No
// pack takes it for a level.
func SetAside(path string) string {
	path = setAside.ReplaceAllString(path, ".toml")
	return strings.TrimSuffix(path, filepath.Ext(path)) + ".conflict.toml"
}

// What a file manager, a browser or a sync program adds to the name of a copy.
var (
	copyWord  = regexp.MustCompile(`^( [-—–])? (copy|копия)( \d+| \(\d+\))?$|^ \(.*(copy|копия|conflict|конфликт).*\)$|^\.sync-conflict-|^_conflict-`)
	bracketed = regexp.MustCompile(`^ ?\(\d+\)$`)
	numbered  = regexp.MustCompile(`^[- ]([2-9]|[1-9]\d)$`)
)

// refuseCopies names a file that seems to be another version of its neighbour.
// Only the designer knows which of the two is the level.
func refuseCopies(files []*gamefile.File) error {
	stems, titles := make([]string, len(files)), make([]string, len(files))
	for i, file := range files {
		stems[i], titles[i] = stem(filepath.Base(file.Name)), title(file)
	}
	padded := slices.ContainsFunc(stems, func(stem string) bool { return strings.HasPrefix(stem, "0") })
	isCopy := func(i, of int) bool {
		added, extends := strings.CutPrefix(stems[i], stems[of])
		titled := titles[i] != "" && titles[of] != ""
		switch {
		case !extends || added == "":
			return strings.HasPrefix(stems[i], "copy of ") && stems[i] == "copy of "+stems[of]
		case copyWord.MatchString(added):
			return true
		case !strings.ContainsAny(added[:1], "- (") || slices.Contains(stems, stems[of]+added[:1]+"1"): // as in 1-1, 1-2
			return false
		case titled:
			return titles[i] == titles[of]
		}
		// A pack that counts 01, 02 would not go on with 01-2, as one that counts 1, 2 may.
		return bracketed.MatchString(added) || numbered.MatchString(added) && padded && digits.MatchString(stems[of][:1])
	}
	for i, file := range files {
		for of, original := range files {
			if isCopy(i, of) {
				return &syntax.Error{File: file.Name, Cause: wording.Errorf(
					"it seems to be a copy of %.60q; move one of them out of the pack or, if both are levels, rename this one", filepath.Base(original.Name))}
			}
		}
	}
	return nil
}

// title returns the name that a file gives its level, in all its languages.
func title(file *gamefile.File) (text string) {
	for e := range file.Entries() {
		if strings.HasPrefix(e.Path, "level.name") {
			text += e.Text
		}
	}
	return text
}
