package cli

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"gemfall/internal/lab/sim"
	"gemfall/internal/safefile"
)

// replayFolder keeps a run's games. They gather in a folder inside it until the
// run has ended. Each starts with a checksum of the rest, so that a later run
// replaces only those that nobody has changed.
type replayFolder struct {
	path     string
	drafts   *safefile.DraftFolder
	plan     sim.Plan
	variants []sim.Variant
	// added is the names of the games so far, and played counts them by variant.
	added  []string
	played map[int]int
	// earlier is the files of an earlier run's games.
	earlier []string
}

func replayStamp(rest []byte) []byte {
	return fmt.Appendf(nil, "# Kept by gemfall simulate; checksum %08x.", crc32.ChecksumIEEE(rest))
}

func (all *outputs) replayFolder(path string, plan sim.Plan, variants []sim.Variant) (*replayFolder, error) {
	if err := os.MkdirAll(path, 0o777); err != nil {
		return nil, safefile.Unwritable(path, err)
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, err
	}
	f := &replayFolder{path: path, plan: plan, variants: variants, played: map[int]int{}}
	ourName := regexp.MustCompile(`(?i)^` + variants[0].Setup.Game.Name + `(-\d+)?-\d{4,}\.toml$`)
	for _, entry := range entries {
		if !ourName.MatchString(entry.Name()) {
			continue
		}
		file := filepath.Join(path, entry.Name())
		if info, err := entry.Info(); err == nil && all.reads(info) {
			return nil, fmt.Errorf("%s is read by this command; choose another folder for the replays", file)
		}
		if f.earlier = append(f.earlier, file); !entry.Type().IsRegular() || !isKeptReplay(file) {
			return nil, fmt.Errorf("%s is yours, or you have changed it; rename it, or choose another folder", file)
		}
	}
	if f.drafts, err = safefile.NewDraftFolder(path); err != nil {
		return nil, err
	}
	return f, nil
}

func isKeptReplay(path string) bool {
	data, err := os.ReadFile(path)
	stamp, rest, _ := bytes.Cut(data, []byte("\n"))
	return err == nil && bytes.Equal(stamp, replayStamp(rest))
}

// name is that of the next game of a variant, such as classic-2-0017.toml
// for the 17th game of the second variant.
func (f *replayFolder) name(variant int) string {
	name := f.variants[0].Setup.Game.Name
	if len(f.variants) > 1 {
		name += fmt.Sprintf("-%0*d", len(strconv.Itoa(len(f.variants))), variant+1)
	}
	return fmt.Sprintf("%s-%04d.toml", name, f.played[variant]+1)
}

func (f *replayFolder) add(variant int, g sim.Game) error {
	v, name := f.variants[variant], f.name(variant)
	about := fmt.Sprintf("The %s bot, on seed %d: %s, with %d. %s", f.plan.For(v).Bot.Name, g.Seed, g.Outcome, g.Score, v.Values)
	rest := fmt.Appendf(nil, "# %s\n%s", strings.Join(strings.Fields(about), " "), g.Replay)
	if err := f.drafts.Add(name, fmt.Appendf(replayStamp(rest), "\n%s", rest)); err != nil {
		return safefile.Unwritable(f.path, err)
	}
	f.added = append(f.added, name)
	f.played[variant]++
	return nil
}

// finish puts the games in their places. Those of a run that is not whole replace nothing.
func (f *replayFolder) finish(env *Env, whole bool) (err error) {
	if len(f.earlier) > 0 && !whole {
		env.notef("gemfall: %s is left as an earlier run wrote it\n", f.path)
		return nil
	}
	for _, file := range f.earlier { // or a shorter run would be mixed with the rest of a longer
		err = errors.Join(err, os.Remove(file))
	}
	for n := 0; n < len(f.added) && err == nil; n++ {
		err = f.drafts.Commit(f.added[n])
	}
	return err
}

func (f *replayFolder) discard() { f.drafts.Discard() }
