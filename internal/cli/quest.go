package cli

import (
	"encoding/json"
	"fmt"
	"os"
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
	"gemfall/internal/safefile"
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
	Sheet    string         `arg:"" help:"The quest's sheet: CSV or xlsx."`
	Encoding table.Encoding `default:"windows-1251" placeholder:"NAME" help:"The encoding of a text file that is not Unicode; windows-1251 by default."`
	questTuning
}

func (a sheetArgs) open(env *Env) (*sheet.Sheet, *gamefile.Setup, error) {
	setup, err := a.load()
	if err != nil {
		return nil, nil, err
	}
	s, err := readTable(env, a.Sheet, a.Encoding, sheet.Read)
	return s, setup, err
}

// readTable prints a file's remarks even if it has faults, as they may be the cause.
func readTable[T any](env *Env, path string, encoding table.Encoding, read func(*table.File) (*T, error)) (*T, error) {
	file, err := table.Open(path, encoding)
	if err != nil {
		return nil, err
	}
	result, err := read(file)
	for _, remark := range file.Remarks {
		env.notef("%s\n", remark)
	}
	return result, err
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
	o := kit.Options{Lang: cmd.lang(s), Penalty: setup.Tuning.Penalty, Quest: setup.Tuning.Quest, CSSURL: cmd.CSSURL}
	for _, path := range cmd.Tuning {
		o.Tuning = append(o.Tuning, filepath.Base(path))
	}
	k, err := kit.New(s, o)
	if err != nil {
		return fmt.Errorf("%s: %w", cmd.Sheet, err)
	}
	again := k.Follow(os.DirFS(cmd.Out))
	files, err := k.Files()
	if err != nil {
		return fmt.Errorf("%s: %w", cmd.Sheet, err)
	}
	if err := cmd.write(env, k, files, again); err != nil {
		return err
	}
	for _, warning := range k.Warnings(page.English) {
		env.notef("%s: warning: %s\n", cmd.Sheet, warning)
	}
	env.printf("Wrote %d files for %s.\n", len(files), describeField(s))
	for _, level := range k.Levels {
		if len(level.UploaderFiles) > 1 {
			env.printf("Level %d is too large for one upload; upload each of %s.\n", level.Number, strings.Join(level.UploaderFiles, ", "))
		}
	}
	redo, earlier := k.Redo(page.English)
	if len(redo) > 0 {
		env.printf("If you have used the last export, redo this:\n- %s\n", strings.Join(redo, "\n- "))
	} else if again {
		env.printf("Nothing to redo since the last export.\n")
	}
	if len(earlier) > 0 {
		env.printf("Earlier exports changed more; index.html lists it, in case you have not redone it yet.\n")
	}
	// The export has finished only once the organiser has been told what to redo.
	if _, err := fmt.Fprintf(env.Out, "Open %s\n", filepath.Join(cmd.Out, "index.html")); err != nil {
		return err
	}
	return os.Remove(filepath.Join(cmd.Out, kit.UnfinishedFile))
}

func (cmd *questExportCommand) write(env *Env, k *kit.Kit, files map[string][]byte, again bool) error {
	if err := os.MkdirAll(cmd.Out, 0o755); err != nil {
		return err
	}
	if err := save.Check(cmd.Out, files); err != nil && (!again || save.HasLedger(cmd.Out)) {
		return err
	}
	last, err := k.Unfinished()
	if err == nil {
		err = safefile.Replace(filepath.Join(cmd.Out, kit.UnfinishedFile), last)
	}
	if err != nil {
		return err
	}
	if again {
		aside, err := save.SetAside(cmd.Out, files)
		if err != nil {
			return err
		}
		if aside != "" {
			env.notef("%s: note: the earlier kit has no checksums to show whether you changed it, so its files are kept in %s\n", cmd.Out, aside)
		}
	}
	return save.Folder(cmd.Out, files, kit.SpareFiles)
}

type questResultsCommand struct {
	sheetArgs
	Table  string          `arg:"" help:"The engine's monitoring page, pasted into a file; or CSV or xlsx with the columns team and bonus, or team and code, and maybe time."`
	Level  int             `default:"2" placeholder:"N" help:"The Minefield's number in the engine; 2 by default."`
	Start  *results.Moment `placeholder:"MOMENT" help:"When the game began, as 23:00 or \"19.12.2025 23:00\". The table's times are then moments, and give each team's time."`
	Kit    string          `placeholder:"DIR" help:"The folder that you exported, whose penalties count. By default it is looked for near the sheet."`
	JSON   bool            `help:"Print one JSON object a team, best first."`
	Report string          `placeholder:"FILE.html" help:"Also write a page. From a log of codes, it draws each team's field."`
	pageFlags
}

func (cmd *questResultsCommand) Run(env *Env) error {
	if cmd.Level < 1 {
		return fmt.Errorf("--level is %d; levels are numbered from 1", cmd.Level)
	}
	s, setup, err := cmd.open(env)
	if err != nil {
		return err
	}
	penalty, err := cmd.penalty(env, s, setup.Tuning.Penalty)
	if err != nil {
		return err
	}
	standings, err := readTable(env, cmd.Table, cmd.Encoding, func(file *table.File) (*results.Standings, error) {
		return results.Read(file, s, results.Options{Penalty: penalty, Level: cmd.Level, Start: cmd.Start})
	})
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
