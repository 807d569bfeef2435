package cli

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strconv"
	"strings"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/quest/kit"
	"gemfall/internal/quest/page"
	"gemfall/internal/quest/save"
	"gemfall/internal/quest/sheet"
)

type questNewCommand struct {
	Out     string    `required:"" placeholder:"SHEET" help:"The file to write: .xlsx or .csv. It must not exist."`
	Columns *int      `placeholder:"N" help:"The field's width; 10 unless a tuning says otherwise."`
	Rows    *int      `placeholder:"N" help:"Its height; 10 unless a tuning says otherwise."`
	Mines   *int      `placeholder:"N" help:"Its mines, up to 59; 14 unless a tuning says otherwise."`
	Seed    *int64    `placeholder:"N" help:"Deal from this seed. Whoever knows it knows the field and the codes."`
	Lang    page.Lang `enum:"en,ru" default:"en" help:"The header's language. With ru, a CSV has the semicolons that Russian Excel needs."`
	questTuning
}

func (cmd *questNewCommand) Run(env *Env) error {
	extension := strings.ToLower(filepath.Ext(cmd.Out))
	if extension == ".xls" || extension == ".ods" {
		return fmt.Errorf("%s: a sheet is .xlsx or .csv", cmd.Out)
	}
	setup, err := cmd.setup()
	if err != nil {
		return err
	}
	seed := rand.Int64()
	if cmd.Seed != nil {
		seed = *cmd.Seed
	} else if setup.HasSeed {
		seed = setup.Seed
	}
	s, err := sheet.New(setup, seed)
	if err != nil {
		return err
	}
	data, err := s.File(extension == ".xlsx", cmd.Lang == page.Russian)
	if err != nil {
		return err
	}
	if err := save.New(cmd.Out, data); err != nil {
		return err
	}
	env.printf("Wrote %s: %s.\n", cmd.Out, describeField(s))
	if start, fair := s.Start(); fair {
		env.printf("Logic alone finishes it from %s.\n", s.Cells[start].Name)
	} else {
		env.notef("%s: warning: %s\n", cmd.Out, page.English.Say("warn_guess"))
	}
	if err := kit.CheckSize(s); err != nil {
		env.notef("%s: warning: it cannot be exported as it is: %v\n", cmd.Out, err)
	}
	return nil
}

// setup lays the flags over the tuning. Any of them asks for a random field,
// so it sets a tuning's layout aside.
func (cmd *questNewCommand) setup() (*gamefile.Setup, error) {
	setup, err := cmd.load()
	if err != nil {
		return nil, err
	}
	var files []*gamefile.File
	for _, flag := range []struct {
		name, key string
		value     *int
	}{{"--columns", "board.columns", cmd.Columns}, {"--rows", "board.rows", cmd.Rows}, {"--mines", "mines.count", cmd.Mines}} {
		if flag.value == nil {
			continue
		}
		for key, value := range map[string]string{flag.key: strconv.Itoa(*flag.value), "board.layout": `""`} {
			file, err := gamefile.Setting(flag.name, key, value)
			if err != nil {
				return nil, err
			}
			files = append(files, file)
		}
	}
	return setup.With(files...)
}
