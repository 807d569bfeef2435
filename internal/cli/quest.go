package cli

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/games/mines"
	"gemfall/internal/quest/kit"
	"gemfall/internal/quest/page"
	"gemfall/internal/quest/results"
	"gemfall/internal/quest/save"
	"gemfall/internal/quest/sheet"
	"gemfall/internal/quest/table"
)

type questCommand struct {
	New     questNewCommand     `cmd:"" help:"Write a sheet with a fair field and its codes."`
	Export  questExportCommand  `cmd:"" help:"Write everything for the quest's three levels."`
	Results questResultsCommand `cmd:"" help:"Rank the teams by their bonus times, or by a log of their codes."`
	Play    questPlayCommand    `cmd:"" help:"Rehearse a sheet in the game, by typing its codes."`
}

// questTuning is the tuning files that every quest command takes.
type questTuning struct {
	Tuning []string `sep:"none" placeholder:"FILE" help:"A tuning of Mines, for [penalty] and [quest]. Of several, the later one wins."`
}

func (t questTuning) load() (*gamefile.Setup, error) {
	return gamefile.LoadPaths(mines.Game.Name, t.Tuning)
}

// sheetArgs are a sheet and the tuning that goes with it.
type sheetArgs struct {
	Sheet string `arg:"" help:"The quest's sheet: CSV or xlsx."`
	questTuning
}

func (a sheetArgs) open(env *Env) (*sheet.Sheet, *gamefile.Setup, error) {
	setup, err := a.load()
	if err != nil {
		return nil, nil, err
	}
	t, err := openTable(env, a.Sheet, sheet.Schema)
	if err != nil {
		return nil, nil, err
	}
	s, err := sheet.Read(t)
	return s, setup, err
}

// openTable tells of the columns that it passes over, as one may be misspelt.
func openTable(env *Env, path string, schema *table.Schema) (*table.Table, error) {
	const mostNamed = 10
	t, err := table.Open(path, schema)
	if err == nil && len(t.Ignored) > 0 {
		env.notef("%s: note: these columns are not read: %.40q\n", path, t.Ignored[:min(len(t.Ignored), mostNamed)])
	}
	return t, err
}

// pageFlags are the flags of the commands that write pages.
type pageFlags struct {
	Lang *page.Lang `enum:"en,ru" placeholder:"en|ru" help:"The language of the pages. By default Russian, or English if the cells' names are Latin."`
}

func (f pageFlags) lang(s *sheet.Sheet) page.Lang {
	if f.Lang != nil {
		return *f.Lang
	}
	return page.LangOf(s)
}

func describeField(s *sheet.Sheet) string {
	return fmt.Sprintf("a %d×%d field with %d mines and %d safe cells", s.Columns, s.Rows, s.Count(), s.Safe())
}

type questExportCommand struct {
	sheetArgs
	Out    string `required:"" placeholder:"DIR" help:"The folder to write. An earlier export there is replaced, unless you have changed it."`
	CSSURL string `name:"css-url" placeholder:"URL" help:"Link field.html to saper.css at this address, in place of inline styles."`
	pageFlags
}

func (cmd *questExportCommand) Run(env *Env) error {
	s, setup, err := cmd.open(env)
	if err != nil {
		return err
	}
	k, err := kit.New(s, kit.Options{Lang: cmd.lang(s), Penalty: setup.Tuning.Penalty, Quest: setup.Tuning.Quest, CSSURL: cmd.CSSURL})
	if err != nil {
		return fmt.Errorf("%s: %w", cmd.Sheet, err)
	}
	files, err := k.Files()
	if err != nil {
		return fmt.Errorf("%s: %w", cmd.Sheet, err)
	}
	if err := save.Folder(cmd.Out, files); err != nil {
		return err
	}
	for _, warning := range k.Warnings(page.English) {
		env.notef("%s: warning: %s\n", cmd.Sheet, warning)
	}
	env.printf("Wrote %d files for %s.\nOpen %s\n", len(files), describeField(s), filepath.Join(cmd.Out, "index.html"))
	return nil
}

type questResultsCommand struct {
	sheetArgs
	Table  string `arg:"" help:"CSV or xlsx with the columns team and bonus, or team and code; time is optional."`
	JSON   bool   `help:"Print one JSON object a team, best first."`
	Report string `placeholder:"FILE.html" help:"Also write a page. From a log of codes, it draws each team's field."`
	pageFlags
}

func (cmd *questResultsCommand) Run(env *Env) error {
	s, setup, err := cmd.open(env)
	if err != nil {
		return err
	}
	t, err := openTable(env, cmd.Table, results.Schema)
	if err != nil {
		return err
	}
	standings, err := results.Read(t, s, setup.Tuning.Penalty)
	if err != nil {
		return err
	}
	if cmd.Report != "" {
		report, err := standings.Report(cmd.lang(s))
		if err == nil {
			err = save.Again(cmd.Report, report, results.ReportStamp)
		}
		if err != nil {
			return err
		}
	}
	cmd.warn(env, standings)
	if !cmd.JSON {
		env.printf("%s", standings.Text())
		return nil
	}
	for _, team := range standings.Teams {
		if err := json.NewEncoder(env.Out).Encode(team); err != nil {
			return err
		}
	}
	return nil
}

// warn names the teams whose place in a log's standings may surprise.
func (cmd *questResultsCommand) warn(env *Env, standings *results.Standings) {
	var untimed, lost []string
	for _, team := range standings.Teams {
		if standings.Timed && team.Time == nil {
			untimed = append(untimed, team.Name)
		}
		if team.Wrong > 0 && team.Opened+team.Mines == 0 {
			lost = append(lost, team.Name)
		}
	}
	if len(untimed) > 0 {
		env.notef("%s: warning: with no time yet, these teams come last: %s\n", cmd.Table, strings.Join(untimed, ", "))
	}
	if len(lost) > 0 {
		env.notef("%s: warning: %s has none of the codes of these teams: %s\n", cmd.Table, cmd.Sheet, strings.Join(lost, ", "))
	}
}

type questPlayCommand struct {
	sheetArgs
	windowFlags
}

func (cmd *questPlayCommand) Run(env *Env) error {
	s, setup, err := cmd.open(env)
	if err != nil {
		return err
	}
	options := cmd.options()
	if options.Setup, err = s.Game(cmd.Sheet, setup); err != nil {
		return err
	}
	options.Custom = true
	return env.Window(options)
}
