package cli

import (
	"gemfall/internal/editor"
)

type editCommand struct {
	File string `arg:"" optional:"" help:"A level's file, which need not exist yet. Left out, your last draft."`
	windowFlags
}

func (cmd *editCommand) Run(env *Env) error {
	// A file that cannot be opened is bad input, so it is found before the window opens.
	draft := editor.New()
	if cmd.File != "" {
		var err error
		if draft, err = editor.Open(cmd.File); err != nil {
			return err
		}
	}
	options := cmd.options()
	options.Edit, options.EditPath = true, cmd.File
	options.Setup, options.Custom = draft.Opened(), true // for its sky and its panels
	return env.Window(options)
}
