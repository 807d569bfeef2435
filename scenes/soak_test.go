package scenes_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"gemfall/internal/dev/pilot"
	"gemfall/internal/editor"
	"gemfall/internal/engine/link"
	"gemfall/internal/launch"
	"gemfall/internal/shelf"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/input"
)

// killed is the panic that ends a copy of the game.
type killed struct{}

// mortalDisk kills its copy of the game after some changes, half way through the next.
type mortalDisk struct {
	store.Folder
	changes int
}

func (d *mortalDisk) Write(name string, data []byte) error {
	if d.changes--; d.changes < 0 {
		_ = os.WriteFile(filepath.Join(string(d.Folder), filepath.Dir(name), ".writing"), data[:len(data)/2], 0o644)
		panic(killed{})
	}
	return d.Folder.Write(name, data)
}

func (d *mortalDisk) Remove(name string) error {
	if d.changes--; d.changes < 0 {
		panic(killed{})
	}
	return d.Folder.Remove(name)
}

// sharedStore is one store, and a check for each thing that a copy has shown as kept in it.
type sharedStore struct {
	t    *testing.T
	dir  string
	kept map[string]func(*shelf.Shelf) bool
}

// A life is the steps of one copy, from its launch. What it makes bears its number.
type life func(disk store.Disk, n int) []func()

func (s *sharedStore) leaveARound(disk store.Disk, n int) []func() {
	var p *pilot.Pilot
	options := launch.FromQuery(fmt.Sprint("game=lines&seed=", n))
	return []func(){
		func() { p = pilot.New(options, disk); p.Click("play") },
		func() { p.Play(2, 0) },
		func() {
			board := p.Describe().Board
			p.Leave()
			s.kept[fmt.Sprint("round ", n)] = func(*shelf.Shelf) bool {
				again := pilot.New(options, store.Folder(s.dir))
				again.Click("play")
				return slices.Equal(again.Describe().Board, board)
			}
		},
	}
}

func (s *sharedStore) setARecord(disk store.Disk, n int) []func() {
	var p *pilot.Pilot
	return []func(){
		func() { p = pilot.New(launch.Options{}, disk) },
		func() {
			p.Step(input.Frame{Dropped: fstest.MapFS{"t.toml": {Data: fmt.Append(nil, "game = 'classic'\nclock.seconds = ", 3+n)}}})
			p.Play(1, 0)
		},
		func() {
			p.FrameTime = time.Second / 5
			score := p.Play(1, time.Duration(3+n)*time.Second).Score
			s.kept[fmt.Sprint("record ", n)] = func(now *shelf.Shelf) bool {
				records := now.Records("classic", fmt.Sprint("clock.seconds=", 3+n))
				if len(records) != 1 {
					return false
				}
				_, err := now.Replay(records[0].Replay)
				return err == nil && records[0].Score == score
			}
		},
	}
}

func (s *sharedStore) winInAPack(disk store.Disk, n int) []func() {
	var p *pilot.Pilot
	title := fmt.Sprintf("Pack %d of many", n)
	has := func(stars int) func(*shelf.Shelf) bool {
		return func(now *shelf.Shelf) bool {
			return slices.ContainsFunc(now.Entries(), func(e shelf.Entry) bool {
				return e.Title.English == title && e.Levels != nil && e.Levels.Stars(now.Store) >= stars
			})
		}
	}
	return []func(){
		func() { p = pilot.New(launch.Options{}, disk) },
		func() {
			dropFolder(p, title, fstest.MapFS{"1.toml": oneMove("Dawn", 3, 1), "2.toml": longLevel("Noon")})
			s.kept[title] = has(0)
		},
		func() { winFirst(p); s.kept["the star of "+title] = has(1) },
	}
}

// write adds a word to the name of the open draft, whichever that is.
func (s *sharedStore) write(d *designer, word string) {
	d.name(word)
	s.kept["draft"+word] = func(now *shelf.Shelf) bool {
		return slices.ContainsFunc(editor.Drafts{Store: now.Store}.List(), func(e *editor.Entry) bool {
			data, _ := now.Kept(e.ID)
			return strings.Contains(string(data), word)
		})
	}
}

func (s *sharedStore) editADraft(disk store.Disk, n int) []func() {
	d := &designer{t: s.t}
	return []func(){
		func() { d.Pilot = pilot.New(inEditor, disk) },
		func() { s.write(d, fmt.Sprintf(" q%dq", n)) },
		func() { d.Click("menu", "new"); s.write(d, fmt.Sprintf(" z%dz", n)) },
	}
}

func (s *sharedStore) copyALink(disk store.Disk, n int) []func() {
	d := &designer{t: s.t}
	address, _ := link.Level.To("", append([]byte("game = 'journey'\n"), longLevel("Gift").Data...))
	return []func(){
		func() { d.Pilot = pilot.New(launch.Options{Link: strings.TrimPrefix(address, "#")}, disk) },
		func() { d.Click("copy"); s.write(d, fmt.Sprintf(" j%dj", n)) },
	}
}

// importABackup merges an export that has grown stale, and a released store.
func (s *sharedStore) importABackup(disk store.Disk, _ int) []func() {
	var p *pilot.Pilot
	var backup []byte
	drop := func(file []byte) { p.Step(input.Frame{Dropped: fstest.MapFS{"p": {Data: file}}}) }
	return []func(){
		func() { backup, p = exportOf(s.t, s.dir), pilot.New(launch.Options{}, disk) },
		func() {
			drop(exportOf(s.t, "../testdata/cases/store"))
			s.kept["the import"] = func(now *shelf.Shelf) bool {
				return now.Entries()[0].Levels.Stars(now.Store) == 6 && len(now.Dailies) == 2
			}
		},
		func() { drop(backup) },
	}
}

func survives(step func()) (alive bool) {
	defer func() {
		if cause := recover(); cause != nil && cause != (killed{}) {
			panic(cause)
		}
	}()
	step()
	return true
}

func (s *sharedStore) check() {
	now := shelf.New(store.Open(store.Folder(s.dir), func(n store.Notice) { s.t.Error(n) }), shelf.Host{})
	for what, there := range s.kept {
		if !there(now) {
			s.t.Fatalf("%s is missing", what)
		}
	}
}

func TestTwoCopiesThatAreKilledAtRandomLoseNothingShownAsKept(t *testing.T) {
	for seed := range uint64(3) {
		s, random := &sharedStore{t, t.TempDir(), map[string]func(*shelf.Shelf) bool{}}, rand.New(rand.NewPCG(seed, 0))
		lives := []life{s.leaveARound, s.setARecord, s.winInAPack, s.editADraft, s.copyALink, s.importABackup}
		var copies [2][]func()
		launches, kills := 0, 0
		for step := range 70 {
			steps := &copies[random.IntN(len(copies))]
			if len(*steps) == 0 {
				launches++
				*steps = lives[random.IntN(len(lives))](&mortalDisk{store.Folder(s.dir), random.IntN(14)}, launches)
			}
			next := (*steps)[0]
			if *steps = (*steps)[1:]; !survives(next) {
				*steps, kills = nil, kills+1
			}
			if step%10 == 9 {
				s.check()
			}
		}
		if t.Logf("seed %d: %d launches, %d killed in a write, %d things kept", seed, launches, kills, len(s.kept)); kills == 0 || len(s.kept) < 5 {
			t.Error("the soak tried too little")
		}
	}
}
