package cli

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	c "gemfall/components"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
	"gemfall/internal/engine/replay"
)

type replayCommand struct {
	Files []string `arg:"" name:"file" help:"Replays, saved games or test cases."`
	JSON  bool     `help:"Print one JSON object a file, with every event."`
	Watch bool     `help:"Then show the replays in the window."`
	windowFlags
}

// Run goes through all the files, and exits with the worst code among them.
func (cmd *replayCommand) Run(env *Env) error {
	code, options := exitDone, cmd.options()
	for _, path := range cmd.Files {
		file, result, err := cmd.play(path)
		if err == nil {
			if err := cmd.print(env, result); err != nil {
				return err
			}
		}
		switch {
		case err != nil:
			env.notef("gemfall: %v\n", err)
			code = exitBadInput
		case len(result.Misses) > 0:
			code = max(code, exitMissed)
		}
		if cmd.Watch {
			options.Watch = append(options.Watch, file)
		}
	}
	if cmd.Watch && code != exitBadInput {
		if err := env.Window(options); err != nil {
			return err
		}
	}
	return exitCode(code)
}

// play plays the file at a path, and returns it as the window can open it.
func (cmd *replayCommand) play(path string) (file *gamefile.File, result replay.Result, err error) {
	if file, err = gamefile.Open(path); err != nil {
		return nil, result, err
	}
	setup, err := pack.LoadTunings("", file)
	if err != nil {
		return nil, result, err
	}
	player, err := replay.OpenOn(setup, file)
	if err == nil {
		result, err = player.Run(cmd.JSON)
	}
	if err == nil && cmd.Watch && pack.Has(file) {
		file, err = standalone(setup, file)
	}
	return file, result, err
}

// standalone turns a level's moves into a replay that needs no pack.
func standalone(setup *gamefile.Setup, file *gamefile.File) (*gamefile.File, error) {
	player, err := replay.OpenOn(setup, file)
	if err == nil {
		err = player.Finish(func([]c.Event) {})
	}
	if err != nil {
		return nil, err
	}
	return gamefile.Parse(file.Name, replay.Save(player.Round))
}

func (cmd *replayCommand) print(env *Env, r replay.Result) error {
	if cmd.JSON {
		for _, miss := range r.Misses {
			env.notef("%s", describeMiss(r.File, miss))
		}
		encoder := json.NewEncoder(env.Out)
		encoder.SetEscapeHTML(false)
		return encoder.Encode(r)
	}
	env.printf("%s: %s, %s at tick %d, score %d\n%s\n", r.File, r.Game, r.Outcome, r.Ticks, r.Score, indent(strings.Join(r.Board, "\n")))
	if r.RanAway {
		env.printf("the last move ran away: it set off more than one move may, which ended the round\n")
	}
	if r.Cover != nil {
		env.printf("cover\n%s\n", indent(strings.Join(r.Cover, "\n")))
	}
	if r.Floor != nil {
		env.printf("floor\n%s\n", indent(strings.Join(r.Floor, "\n")))
	}
	if r.MovesLeft != nil {
		env.printf("moves left: %d\n", *r.MovesLeft)
	}
	for _, name := range slices.Sorted(maps.Keys(r.Goals)) {
		env.printf("still wanted: %d %s\n", r.Goals[name], name)
	}
	if r.Stars != nil {
		env.printf("stars: %d\n", *r.Stars)
	}
	for _, miss := range r.Misses {
		env.printf("%s", describeMiss(r.File, miss))
	}
	return nil
}

func describeMiss(file string, miss replay.Miss) string {
	head := file + ": expect." + miss.Key + " failed: "
	if miss.Key == "board" || miss.Key == "floor" || miss.Key == "cover" {
		return head + "want\n" + indent(miss.Want) + "\ngot\n" + indent(miss.Got) + "\n"
	}
	return head + "want " + miss.Want + ", got " + miss.Got + "\n"
}

func indent(text string) string { return "  " + strings.ReplaceAll(text, "\n", "\n  ") }
