package cli

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/games/mines"
	"gemfall/internal/quest/kit"
	"gemfall/internal/quest/save"
	"gemfall/internal/quest/sheet"
)

// penalty returns the penalties that the teams were told: those of the sheet's
// export, unless a tuning file changes them.
func (cmd *questResultsCommand) penalty(env *Env, s *sheet.Sheet, tuned tuning.Penalty) (tuning.Penalty, error) {
	var from string
	var told, used tuning.Penalty
	for _, dir := range cmd.kitFolders() {
		exported, found := kit.PenaltyIn(os.DirFS(dir), s)
		if !found {
			continue
		}
		penalty, err := cmd.tunedOver(dir, exported)
		switch {
		case err != nil:
			return penalty, err
		case from == "":
			from, told, used = dir, exported, penalty
		case penalty != used:
			return penalty, fmt.Errorf("%s was exported with %s, and %s with %s; name the one that was played with --kit",
				from, describePenalty(told), dir, describePenalty(exported))
		}
	}
	standard := gamefile.Defaults(mines.Game).Tuning.Penalty
	switch {
	case from == "" && cmd.Kit != "":
		return tuned, fmt.Errorf("--kit: %s has no export of the field in %s", cmd.Kit, cmd.Sheet)
	case from == "" && tuned == standard:
		env.notef("%s: note: no export of it was found nearby, so the penalties are the default %s; name the export with --kit\n", cmd.Sheet, describePenalty(tuned))
		return tuned, nil
	case from == "":
		return tuned, nil
	case used != told:
		env.notef("%s: warning: it was exported with %s, but --tuning makes that %s\n", from, describePenalty(told), describePenalty(used))
	case used != tuned:
		env.notef("%s: note: the penalties are this export's: %s\n", from, describePenalty(used))
	}
	return used, nil
}

func describePenalty(p tuning.Penalty) string {
	return fmt.Sprintf("%d min a mine and %d min a closed cell", p.Mine, p.Unopened)
}

// kitFolders lists where the sheet's export may be.
func (cmd *questResultsCommand) kitFolders() (dirs []string) {
	if cmd.Kit != "" {
		return []string{cmd.Kit}
	}
	home := filepath.Dir(cmd.Sheet)
	for _, near := range []struct{ dir, pattern string }{
		{home, "*"}, {home, "*/*"}, {filepath.Join(home, ".."), "*"}, {filepath.Dir(cmd.Table), "*"}, {".", "*"},
	} {
		dirs = append(dirs, near.dir)
		found, _ := fs.Glob(os.DirFS(near.dir), near.pattern+"/kit.json") // the patterns are well formed
		for _, file := range found {
			// What an export has set aside is the kit that it replaced.
			if dir := filepath.Join(near.dir, filepath.Dir(file)); !save.IsAside(dir) {
				dirs = append(dirs, dir)
			}
		}
	}
	return dirs
}

// tunedOver lays the tuning files over an export's penalties.
func (cmd *questResultsCommand) tunedOver(dir string, exported tuning.Penalty) (tuning.Penalty, error) {
	files, err := gamefile.OpenAll(cmd.Tuning)
	if err != nil {
		return exported, err
	}
	for key, minutes := range map[string]int{"penalty.mine_minutes": exported.Mine, "penalty.unopened_minutes": exported.Unopened} {
		file, err := gamefile.Setting(filepath.Join(dir, "kit.json"), key, strconv.Itoa(minutes))
		if err != nil {
			return exported, err
		}
		files = slices.Insert(files, 0, file)
	}
	setup, err := gamefile.LoadGame(mines.Game, files...)
	if err != nil {
		return exported, err
	}
	return setup.Tuning.Penalty, nil
}
