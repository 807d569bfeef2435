package cli

import (
	"fmt"
	"os"
	"strconv"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
	"gemfall/internal/engine/theme"
	"gemfall/internal/engine/tomledit"
	"gemfall/internal/lab/sim"
	"gemfall/internal/safefile"
)

// writeChanges puts a probe's changes into the last tuning file, unless the files
// would then give other rules than those that were measured. Game is
// the one that the files are played as without naming it, or "".
func writeChanges(game string, paths []string, p sim.Probe) error {
	path := paths[len(paths)-1]
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a plain file", path)
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if text, err = tomledit.Edit(text, p.Changes); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	written, err := loadWithLast(game, paths, text)
	if err != nil || written.Game != p.Setup.Game { // only the command line has named it
		if text, err = tomledit.Edit(text, []tomledit.Change{{Key: "game", Literal: strconv.Quote(p.Setup.Game.Name)}}); err == nil {
			written, err = loadWithLast(game, paths, text)
		}
	}
	if err != nil {
		return err
	}
	if gamefile.RuleSet(written.Rules) != gamefile.RuleSet(p.Setup.Rules) || written.HasSeed != p.Setup.HasSeed || written.Seed != p.Setup.Seed {
		return fmt.Errorf("%s: the rules were changed during the search, so nothing was written", path)
	}
	return safefile.Replace(path, text)
}

// loadWithLast loads the files alone, as if its last file held some text.
func loadWithLast(game string, paths []string, text []byte) (*gamefile.Setup, error) {
	last := len(paths) - 1
	files, err := gamefile.OpenAll(paths[:last])
	if err != nil {
		return nil, err
	}
	file, err := gamefile.Parse(paths[last], text)
	if err != nil {
		return nil, err
	}
	return pack.LoadTunings(game, append(files, file.In(theme.Beside(file.Name)))...)
}
