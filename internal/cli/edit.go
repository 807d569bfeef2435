package cli

import (
	"gemfall/internal/editor"
)

type editCommand struct {
	File string `arg:"" optional:"" help:"A level's file, which need not exist yet, or a pack's folder. Left out, your last draft."`
	windowFlags
}

func (cmd *editCommand) Run(env *Env) error {
	// A file that cannot be opened is bad input, so it is found before the window opens.
	if cmd.File != "" {
		if _, err := editor.Start(cmd.File); err != nil {
			return err
		}
	}
	options := cmd.options()
	options.Edit, options.EditPath = true, cmd.File
	return env.Window(options)
}
