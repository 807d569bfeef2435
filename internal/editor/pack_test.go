package editor_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gemfall/components/tuning"
	"gemfall/internal/editor"
	"gemfall/internal/engine/pack"
	"gemfall/internal/shelf/store"
)

func draftsIn(folder string) editor.Drafts {
	return editor.Drafts{Store: store.Open(store.Folder(folder), func(store.Notice) {}), Now: time.Now}
}

// folderPack writes files, whose names and texts alternate, and opens them as a pack.
func folderPack(t testing.TB, files ...string) *editor.Pack {
	t.Helper()
	folder := t.TempDir()
	for file := range slices.Chunk(files, 2) {
		if err := os.WriteFile(filepath.Join(folder, file[0]), []byte(file[1]), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	p, err := draftsIn(t.TempDir()).FolderPack(folder)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func named(name string) string {
	return "# " + name + "\nlevel.name = '" + name + "'\ngoal.collect.red = 9\n"
}

func TestAFolderPlaysAsItsStripShowsAfterAnyChanges(t *testing.T) {
	for seed := range uint64(4) {
		random := rand.New(rand.NewPCG(seed, 0))
		p := folderPack(t, "2.toml", named("A"), "10 Cave.TOML", named("B"), "cave.toml", named("C"), "cave-2.toml", named("D"),
			"Pack.toml", "\ufeff# Mine.\r\nchapter.x = { name = 'X', first = 'cave' }\r\n")
		for step := range 30 {
			i, to := random.IntN(len(p.Levels)), random.IntN(len(p.Levels))
			var err error
			switch random.IntN(8) {
			case 0:
				err = p.Copy(i)
			case 1:
				p.NameChapter(i, tuning.Text{Russian: fmt.Sprint("Глава ", step)})
			case 2:
				p.RemoveChapter(i)
			case 3:
				p.Undo()
			case 4:
				err = p.AddNew(i + 1)
			case 5:
				if len(p.Levels) > 1 {
					p.Delete(i)
				}
			default:
				p.Move(i, to)
			}
			p.Finish()
			if err == nil {
				_, err = p.Save("")
			}
			if err != nil {
				t.Fatalf("seed %d, step %d: %v", seed, step, err)
			}
			wantPlayedAsShown(t, p)
		}
		if info, _ := os.ReadFile(filepath.Join(p.Path, "Pack.toml")); !strings.Contains(string(info), "# Mine.\r\n") {
			t.Errorf("seed %d: pack.toml is now %q", seed, info)
		}
	}
}

func wantPlayedAsShown(t *testing.T, p *editor.Pack) {
	t.Helper()
	played, err := pack.Open(p.Path)
	if err != nil {
		t.Fatal(err)
	}
	var got, want []string
	for _, l := range played.Levels {
		got = append(got, fmt.Sprint(l.Tuning.Level.Name, played.Chapters[l.Chapter].Name))
	}
	for i, l := range p.Levels {
		want = append(want, fmt.Sprint(p.Preview(i).Name, l.Chapter.Name))
	}
	if !slices.Equal(got, want) || p.Unsaved() {
		t.Fatalf("the folder plays as %q, and the strip shows %q", got, want)
	}
}

func TestSavingAPackWithAReadOnlyLevelChangesNothing(t *testing.T) {
	p := folderPack(t, "01.toml", named("A"), "02.toml", named("B"))
	if err := os.Chmod(filepath.Join(p.Path, "02.toml"), 0o444); err != nil {
		t.Fatal(err)
	}
	p.Move(0, 1)
	_, err := p.Save("")
	first, _ := os.ReadFile(filepath.Join(p.Path, "01.toml"))
	if files, _ := os.ReadDir(p.Path); err == nil || string(first) != named("A") || len(files) != 2 || !p.Unsaved() {
		t.Errorf("got %v, and the folder has %v", err, files)
	}
}

func TestABrokenLevelKeepsItsPlaceAndItsText(t *testing.T) {
	p := folderPack(t, "01.toml", "oops [", "02.toml", named("B"))
	p.Move(0, 1)
	if _, err := p.Save(""); err != nil {
		t.Fatal(err)
	}
	if text, _ := os.ReadFile(filepath.Join(p.Path, "02.toml")); string(text) != "oops [" {
		t.Errorf("it is now %q", text)
	}
	if _, err := p.Zip(); err == nil || !strings.Contains(err.Error(), "02.toml:1") {
		t.Errorf("the zip should be refused, with the place; got %v", err)
	}
}

func TestAKeptPackKeepsWhatANewerGameAdded(t *testing.T) {
	all := draftsIn(t.TempDir())
	const name = "draft-packs/1"
	if err := all.Store.Keep(name, []byte(`{"Title":{"English":"Wood"},"Later":7}`)); err != nil {
		t.Fatal(err)
	}
	p := all.Packs()[0]
	for _, title := range []string{"Woods", "Old woods"} {
		p.SetTitle(tuning.Text{English: title})
		forked, err := p.Keep()
		if data, _ := all.Store.Kept(name); forked || err != nil || !strings.Contains(string(data), `"Later"`) || !strings.Contains(string(data), title) {
			t.Fatalf("the store has %s (%v)", data, err)
		}
	}
}

// A pack is kept twice a second while one of its levels is painted.
func BenchmarkKeepALongPack(b *testing.B) {
	p, err := draftsIn(b.TempDir()).CopyOfPack(pack.Journey())
	if err != nil {
		b.Fatal(err)
	}
	for n := 0; b.Loop(); n++ {
		p.SetTitle(tuning.Text{English: fmt.Sprint(n)})
		if _, err := p.Keep(); err != nil {
			b.Fatal(err)
		}
	}
}
