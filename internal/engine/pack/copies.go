package pack

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"gemfall/components/tuning"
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

// FileNameFor returns the name that the editor makes of a level's title.
func FileNameFor(title tuning.Text) string {
	words := strings.FieldsFunc(strings.ToLower(cmp.Or(title.English, title.Russian)), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if name := fmt.Sprintf("%.40s.toml", strings.Join(words, "-")); len(words) > 0 && name != InfoFile {
		return name
	}
	return "level.toml"
}

// What a sync program, a file manager or a browser adds to the name of a copy.
var (
	conflictMark = regexp.MustCompile(`^ \(.*(conflicted copy|конфликтующая копия).*\)$|^\.sync-conflict-|^_conflict-\d|^-(desktop|laptop)-[a-z\d]{7}$`)
	copyWord     = regexp.MustCompile(`^( [-—–])? (copy|копия)( \d+| \(\d+\))?$|^ \((copy|копия)( \d+)?\)$`)
	bracketed    = regexp.MustCompile(`^ ?\(\d+\)$`)
	numbered     = regexp.MustCompile(`^[- ]([2-9]|[1-9]\d)$`)
)

// refuseCopies names a file that is another version of its neighbour, as only the
// designer knows which of the two is the level. In any doubt, both are levels.
func refuseCopies(files []*gamefile.File) error {
	stems, titles := make([]string, len(files)), make([]tuning.Text, len(files))
	for i, file := range files {
		stems[i], titles[i] = stem(filepath.Base(file.Name)), title(file)
	}
	padded := slices.ContainsFunc(stems, func(stem string) bool { return strings.HasPrefix(stem, "0") })
	isCopy := func(i, of int) bool {
		added, extends := strings.CutPrefix(stems[i], stems[of])
		switch {
		case !extends || added == "":
			return strings.HasPrefix(stems[i], "copy of ") && stems[i] == "copy of "+stems[of] && titles[i] == titles[of]
		case conflictMark.MatchString(added), stems[of] == stem(InfoFile) && bracketed.MatchString(added):
			return true
		case titles[i] != titles[of]:
			return false
		case copyWord.MatchString(added):
			return true
		case strings.IndexAny(stems[of], "0123456789") != 0 || stems[of] == stem(FileNameFor(titles[of])):
			return false // the editor and a browser number the levels that share a title, as in cave-2
		case slices.Contains(stems, stems[of]+added[:1]+"1"): // as in 1-1, 1-2
			return false
		}
		// A pack that counts 01, 02 would not go on with 01-2, as one that counts 1, 2 may.
		return bracketed.MatchString(added) || numbered.MatchString(added) && padded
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

// title returns the name that a file gives its level.
func title(file *gamefile.File) tuning.Text {
	text := func(path string) string {
		if e, ok := file.Find(path); ok {
			return e.Text
		}
		return ""
	}
	return tuning.Text{English: cmp.Or(text("level.name.en"), text("level.name")), Russian: text("level.name.ru")}
}
