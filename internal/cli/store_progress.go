package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"gemfall/internal/engine/pack"
	"gemfall/internal/engine/syntax"
	"gemfall/internal/lang"
	"gemfall/internal/safefile"
	"gemfall/internal/shelf"
	"gemfall/internal/shelf/store"
)

type progressCommand struct {
	Show   showCommand           `cmd:"" help:"Print the stars of each level of a pack."`
	Export exportProgressCommand `cmd:"" help:"Write all that the store holds into one file."`
	Import importProgressCommand `cmd:"" help:"Merge such a file into the store."`
}

type storeFlag struct {
	Data string `placeholder:"DIR" help:"The folder for settings, records and replays. By default, gemfall in your configuration folder."`
}

func (f storeFlag) folder(env *Env) (store.Folder, error) {
	folder, temporary, err := store.Locate(f.Data)
	if temporary && err == nil {
		env.notef("gemfall: there is no home folder, so the store is in %s and will not last; choose another with --data\n", folder)
	}
	return folder, err
}

func (f storeFlag) view(env *Env) (*store.Store, store.Folder, error) {
	folder, err := f.folder(env)
	if err != nil {
		return nil, "", err
	}
	stored, err := store.View(folder)
	if err != nil {
		return nil, "", fmt.Errorf("the store in %s cannot be read: %w", folder, err)
	}
	return stored, folder, nil
}

type showCommand struct {
	Pack string `arg:"" optional:"" help:"A folder or a zip of levels; Journey if left out."`
	JSON bool   `help:"Print one JSON object for each level."`
	storeFlag
}

type levelProgress struct {
	Level string `json:"level"`
	Name  string `json:"name"`
	Stars int    `json:"stars"`
	Owed  bool   `json:"owed,omitempty"`
	Open  bool   `json:"open"`
}

func (cmd *showCommand) Run(env *Env) error {
	stored, _, err := cmd.view(env)
	if err != nil {
		return err
	}
	levels := shelf.Origin{}.Levels()
	if cmd.Pack != "" {
		opened, err := pack.Open(cmd.Pack)
		if err != nil {
			return err
		}
		levels = shelf.NewLevels(opened)
	}
	progress := levels.Progress(stored)
	open, english := shelf.OpenLevels(progress), lang.Load()
	for i, level := range levels.Levels {
		line := levelProgress{level.File, english.Pick(level.Tuning.Level.Name), progress[i].Stars, progress[i].Owed(), i < open}
		if cmd.JSON {
			_ = json.NewEncoder(env.Out).Encode(line) // Main reports a failed write
			continue
		}
		state := "locked"
		if line.Owed {
			state = "owed"
		} else if line.Open {
			state = fmt.Sprintf("%d of %d stars", line.Stars, shelf.MostStars(level))
		}
		env.printf("%-12s  %s\n", state, strings.TrimSpace(line.Level+"  "+line.Name))
	}
	return nil
}

type exportProgressCommand struct {
	File string `arg:"" stdout:"" help:"The file to write. It must not exist yet."`
	storeFlag
}

func (cmd *exportProgressCommand) Run(env *Env) error {
	stored, folder, err := cmd.view(env)
	if err != nil {
		return err
	}
	if _, err := os.Stat(string(folder)); err != nil { // an empty export would pass for a backup
		return fmt.Errorf("there is no store in %s, so there is nothing to export", folder)
	}
	file, err := stored.Export()
	if err != nil {
		return fmt.Errorf("the store in %s cannot be exported: %w", folder, err)
	}
	if cmd.File == "-" {
		_, _ = env.Out.Write(file) // Main reports a failed write
		return nil
	}
	if err := safefile.Create(cmd.File, file); errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists; choose another name", cmd.File)
	} else if err != nil {
		return safefile.Unwritable(cmd.File, err)
	}
	env.printf("Exported the progress in %s to %s.\n", folder, cmd.File)
	return nil
}

type importProgressCommand struct {
	File string `arg:"" help:"A file that an export has written."`
	storeFlag
}

func (cmd *importProgressCommand) Run(env *Env) error {
	file, err := os.Open(cmd.File)
	if err != nil {
		return syntax.Unreadable(cmd.File, err)
	}
	defer func() { _ = file.Close() }()
	export, err := store.ReadExport(cmd.File, file)
	if err != nil {
		return err
	}
	folder, err := cmd.folder(env)
	if err != nil {
		return err
	}
	stored := store.Open(folder, func(n store.Notice) {
		if n.File != "" {
			env.notef("gemfall: a stored file has been set aside as %s: %v\n", n.File, n.Cause)
		}
	})
	changed, err := shelf.Import(stored, export)
	switch {
	case err != nil:
		return fmt.Errorf("%s is not fully imported into %s: %w", cmd.File, folder, err)
	case changed:
		env.printf("Imported %s into %s.\n", cmd.File, folder)
	default:
		env.printf("Nothing changed: %s already has all that is in %s.\n", folder, cmd.File)
	}
	return nil
}
