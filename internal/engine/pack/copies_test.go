package pack_test

import (
	"fmt"
	"strings"
	"testing"

	"gemfall/internal/engine/pack"
)

// levelsNamed makes files from "1.toml=Dawn|2.toml", where Dawn is a title.
func levelsNamed(list string) map[string]string {
	files := map[string]string{}
	for file := range strings.SplitSeq(list, "|") {
		name, title, titled := strings.Cut(file, "=")
		if files[name] = "turns.limit = 5\n"; titled {
			files[name] += "level.name = { en = '" + title + "' }"
		}
	}
	return files
}

func TestACopyOfALevelIsRefusedByName(t *testing.T) {
	for copied, original := range map[string]string{
		"01-2.toml": "01.toml", "01 2.toml": "01.toml", "01 (1).toml": "01.toml", "1(1).toml": "1.toml", "10-2.toml": "10.toml|09.toml",
		"01 copy.toml=A": "01.toml=A", "1 copy 2.toml": "1.toml", "1 - Copy (2).toml": "1.toml", "1 — копия.toml": "1.toml", "Copy of 1.toml": "1.toml",
		"1 (laptop's conflicted copy 2026-03-14).toml": "1.toml", "1.sync-conflict-20260314-120000-ABCDEFG.toml": "1.toml",
		"01-2.toml=Dawn": "01.toml=Dawn", "dawn-DESKTOP-7K2PQ0A.toml=Dawn": "dawn.toml=Dawn", "pack (1).toml": "pack.toml|1.toml",
	} {
		name, _, _ := strings.Cut(copied, "=")
		_, err := pack.Unzip("p.zip", zipped(t, levelsNamed(copied+"|"+original)))
		if want := name + ": it seems to be a copy of"; err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestLevelsWithLikeNamesAllPlay(t *testing.T) {
	for _, list := range []string{
		"1-1.toml|1-2.toml", "1.toml|1-2.toml", "01.toml|01-1.toml|01-2.toml", "01.toml=Dawn|01-2.toml=Noon", "cave.toml|cave-2.toml|01.toml",
		"level (1).toml|level (2).toml", "a.toml=Dawn|a (1).toml=Noon", "1.toml=Dawn|10.toml=Dawn", "01.toml|01-copycat.toml", "hard copy.toml",
		"cave.toml=Cave|cave-2.toml=Cave|cave-3.toml=Cave|01.toml", "cave.toml=Cave|cave (1).toml=Cave", "level.toml|level-2.toml|level (1).toml",
		"007.toml=007|007-2.toml=007", "3-rivers.toml=3 Rivers|3-rivers (1).toml=3 Rivers", "01.toml=Dawn|01-hard.toml=Dawn", "1.toml=Dawn|1-2.toml=Dawn",
		"01.toml=Dawn|01 copy.toml=Noon", "war.toml|war (conflict zone).toml",
	} {
		files := levelsNamed(list)
		if p, err := pack.Unzip("p.zip", zipped(t, files)); err != nil || len(p.Levels) != len(files) {
			t.Errorf("%s gives %+v, %v", list, p, err)
		}
	}
}

func TestALevelThatNotepadRenamedIsRefused(t *testing.T) {
	for _, list := range []string{"01.toml|02.toml.txt", "02.toml.txt"} {
		_, err := pack.Unzip("p.zip", zipped(t, levelsNamed(list)))
		if want := `02.toml.txt: the name must end in .toml; save it as plain text named "02.toml"`; err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAPackHasAThousandLevelsAtMost(t *testing.T) {
	files := map[string]string{"pack.toml": ""}
	for n := range pack.MaxLevels {
		files[fmt.Sprint(n, ".toml")] = ""
	}
	if _, err := pack.Unzip("p.zip", zipped(t, files)); err != nil {
		t.Error(err)
	}
	delete(files, "pack.toml")
	files["last.toml"] = ""
	if _, err := pack.Unzip("p.zip", zipped(t, files)); err == nil || !strings.Contains(err.Error(), "over the limit of 1000 levels") {
		t.Errorf("the error is %v", err)
	}
}
