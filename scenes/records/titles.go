package records

import (
	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/schema"
)

// levelTitle returns what the level that has these rules is called, or "" if they
// are no level's. A table knows only its rules, but its replays have the name.
func (a *page) levelTitle(ruleSet string) string {
	if setup := a.shown.Origin.Setup; setup != nil && gamefile.RuleSet(setup.Rules) == ruleSet {
		return a.titleOf(setup.Tuning.Level.Name, setup.Tuning.Board.Layout != "")
	}
	for _, record := range a.Shelf.Records(a.shown.Game.Name, ruleSet) {
		text, _ := a.Shelf.Replay(record.Replay) // one that has gone has no name
		file, err := gamefile.Parse(record.Replay, text)
		if err != nil || len(text) == 0 {
			continue
		}
		var name tuning.Text
		if e, ok := file.Find("level.name"); ok {
			_ = schema.Decode(file.Source, e, &name) // the game wrote it
		}
		layout, ok := file.Find("board.layout")
		return a.titleOf(name, ok && !layout.IsBlank())
	}
	return ""
}

func (a *page) titleOf(name tuning.Text, painted bool) string {
	if title := a.Language().Pick(name); title != "" || !painted {
		return title
	}
	return a.T("editor.untitled")
}
