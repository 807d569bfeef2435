package kit

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"gemfall/internal/quest/page"
	"gemfall/internal/quest/sheet"
)

// earlier is the kit that an export replaces.
type earlier struct {
	Kit
	// changed is the texts to paste that differ from the new kit's.
	changed []string
}

// Follow reads the kit in a folder, if there is one, so that this one can say
// what to redo.
func (k *Kit) Follow(folder fs.FS) (found bool) {
	steps := slices.Concat(k.steps[:]...)
	last, found := readExported(folder, steps)
	if k.followed = &last; !found {
		return false
	}
	old := earlier{Kit: last.Kit}
	for _, s := range steps {
		if last.Texts[s.File] != s.file() {
			old.changed = append(old.changed, s.File)
		}
	}
	k.earlier, k.Changes = &old, old.Changes
	for _, change := range k.newChanges() {
		k.Changes = withChange(k.Changes, change)
	}
	return true
}

// Change is a kind of thing to redo: a phrase's key, and the level or the names that it is about.
type Change struct {
	What  string   `json:"what"`
	Level int      `json:"level"`
	Names []string `json:"names,omitempty"`
}

func withChange(changes []Change, change Change) []Change {
	changes = slices.Clone(changes)
	for i, old := range changes {
		if old.What == change.What && old.Level == change.Level {
			more := slices.DeleteFunc(slices.Clone(change.Names), func(name string) bool { return slices.Contains(old.Names, name) })
			changes[i].Names = slices.Concat(old.Names, more)
			return changes
		}
	}
	return append(changes, change)
}

// Redo lists what must be done again, in the engine and in town, if the last kit
// has been put to use; and then what the exports before it changed besides.
func (k *Kit) Redo(lang page.Lang) (now, earlier []string) {
	if k.earlier == nil {
		return nil, nil
	}
	now = k.tell(lang, k.newChanges())
	return now, slices.DeleteFunc(k.tell(lang, k.earlier.Changes), func(line string) bool { return slices.Contains(now, line) })
}

func (k *Kit) newChanges() (changes []Change) {
	old := k.earlier
	note := func(changed bool, what string, level int, names ...string) {
		if changed {
			changes = append(changes, Change{what, level, names})
		}
	}
	list := func(what string, level int, names []string) { note(len(names) > 0, what, level, names...) }
	for i, level := range k.Levels {
		list("bonuses", i, changedBonuses(old.Levels[i].Bonuses, level.Bonuses))
		note(!slices.Equal(old.Levels[i].Codes, level.Codes), "closing", i)
	}
	list("texts", 0, old.changed)
	note(old.RevealMinutes != k.RevealMinutes, "delay", sheet.Headquarters)
	note(old.CloserMinutes != k.CloserMinutes, "delay", sheet.Closer)
	note(old.Start != "" && old.Start != k.Start, "start", 0, old.Start)
	reprint, move, remove := k.changedCards()
	list("cards", 0, reprint)
	list("move", 0, move)
	list("remove", 0, remove)
	return changes
}

// tell words changes by the present kit, so an old one never names an old value.
func (k *Kit) tell(lang page.Lang, changes []Change) (lines []string) {
	for _, change := range changes {
		if change.Level < 0 || change.Level >= len(k.Levels) { // kit.json has been tampered with
			continue
		}
		key, names := "redo_"+change.What, strings.Join(change.Names, ", ")
		level, levelName := k.Levels[change.Level], lang.Say(k.sheet.Closing[change.Level].Name)
		switch change.What {
		case "bonuses":
			if len(change.Names) > 1 && !slices.ContainsFunc(level.Bonuses, func(b Bonus) bool { return !slices.Contains(change.Names, b.Name) }) {
				names = lang.Say("redo_all")
			}
			lines = append(lines, lang.Say(key, names, levelName, strings.Join(level.UploaderFiles, ", ")))
		case "closing":
			lines = append(lines, lang.Say(key, levelName))
		case "delay":
			minutes := [sheet.Levels]int{sheet.Headquarters: k.RevealMinutes, sheet.Closer: k.CloserMinutes}
			lines = append(lines, lang.Say(key, levelName, page.Clock(60*minutes[change.Level])))
		case "texts", "start", "cards", "move", "remove":
			lines = append(lines, lang.Say(key, names))
		}
	}
	return lines
}

// changedBonuses names those that are new, different or gone.
func changedBonuses(before, now []Bonus) (names []string) {
	left := map[string]Bonus{}
	for _, b := range before {
		left[b.Name] = b
	}
	for _, b := range now {
		if old, had := left[b.Name]; !had || old.Task != b.Task || old.Hint != b.Hint || old.Seconds != b.Seconds || !slices.Equal(old.Answers, b.Answers) {
			names = append(names, b.Name)
		}
		delete(left, b.Name)
	}
	for _, b := range before {
		if _, gone := left[b.Name]; gone {
			names = append(names, b.Name)
		}
	}
	return names
}

func (k *Kit) changedCards() (reprint, move, remove []string) {
	before, placed := k.earlier.Cards, true
	if before == nil {
		before, placed = k.earlier.releasedCards(), false
	}
	left := map[string]Card{}
	for _, card := range before {
		left[card.Name] = card
	}
	for _, card := range k.Cards {
		old, had := left[card.Name]
		if !had || sheet.Entered(old.Code) != sheet.Entered(card.Code) || old.Mark != card.Mark {
			reprint = append(reprint, card.Name)
		}
		if had && placed && (old.Address != card.Address || old.Spot != card.Spot) {
			move = append(move, card.Name)
		}
		delete(left, card.Name)
	}
	for _, card := range before {
		if _, gone := left[card.Name]; gone {
			remove = append(remove, card.Name)
		}
	}
	return reprint, move, remove
}

// releasedCards works out the cards of a kit.json that does not list them.
func (old *earlier) releasedCards() (cards []Card) {
	tasks := old.Levels[sheet.Headquarters].Bonuses
	for i, cell := range old.Field {
		card := Card{Name: cell.Cell}
		if len(cell.Answers) > 0 {
			card.Code = cell.Answers[0]
		}
		if mark := sheet.MarkPrefix + cell.Cell; i < len(tasks) && strings.HasSuffix(tasks[i].Hint, mark) {
			card.Mark = mark
		}
		cards = append(cards, card)
	}
	for i, level := range old.Levels {
		if len(level.Codes) > 0 {
			cards = append(cards, Card{Name: fmt.Sprint("level", i+1), Code: level.Codes[0]})
		}
	}
	return cards
}

// lostTuning warns of a tuning file that the earlier export had and this one has
// not, or is "". The first release kept no names, but its numbers show it.
func (k *Kit) lostTuning(lang page.Lang) string {
	old := k.earlier
	if old == nil {
		return ""
	}
	var changes []string
	for _, number := range []struct {
		key         string
		before, now int
	}{
		{"mine_minutes", old.MineMinutes, k.MineMinutes}, {"unopened_minutes", old.UnopenedMinutes, k.UnopenedMinutes},
		{"reveal_minutes", old.RevealMinutes, k.RevealMinutes}, {"closer_minutes", old.CloserMinutes, k.CloserMinutes},
	} {
		if number.before != number.now {
			changes = append(changes, fmt.Sprintf("%s %d → %d", number.key, number.before, number.now))
		}
	}
	missing := slices.DeleteFunc(slices.Clone(old.Tuning), func(name string) bool { return slices.Contains(k.Tuning, name) })
	option := strings.TrimSpace("--tuning " + strings.Join(missing, " --tuning "))
	switch none := len(k.Tuning) == 0; {
	case len(changes) > 0 && (none || len(missing) > 0):
		return lang.Say("warn_tuning", option, strings.Join(changes, ", "))
	case none && len(missing) > 0:
		return lang.Say("warn_tuning_same", option)
	}
	return ""
}
