package kit

import (
	"encoding/json"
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
	var old earlier
	data, err := fs.ReadFile(folder, "kit.json")
	if err != nil || json.Unmarshal(data, &old.Kit) != nil || len(old.Field) == 0 || len(old.Field) != old.Columns*old.Rows {
		return false
	}
	for _, s := range slices.Concat(k.steps[:]...) {
		if data, _ := fs.ReadFile(folder, s.File); string(data) != s.file() {
			old.changed = append(old.changed, s.File)
		}
	}
	k.earlier = &old
	return true
}

// Redo lists what must be done again, in the engine and in town, if the earlier
// kit has been put to use.
func (k *Kit) Redo(lang page.Lang) (lines []string) {
	old := k.earlier
	if old == nil {
		return nil
	}
	say := func(key string, names []string, values ...any) {
		if len(names) > 0 {
			lines = append(lines, lang.Say(key, append([]any{strings.Join(names, ", ")}, values...)...))
		}
	}
	for i, level := range k.Levels {
		name := lang.Say(k.sheet.Closing[i].Name)
		names := changedBonuses(old.Levels[i].Bonuses, level.Bonuses)
		if len(names) > 1 && len(names) == len(level.Bonuses) {
			names = []string{lang.Say("redo_all")}
		}
		say("redo_bonuses", names, name, strings.Join(level.UploaderFiles, ", "))
		if !slices.Equal(old.Levels[i].Codes, level.Codes) {
			say("redo_closing", []string{name})
		}
	}
	say("redo_texts", old.changed)
	if old.RevealMinutes != k.RevealMinutes {
		say("redo_delay", []string{lang.Say("level1")}, page.Clock(k.RevealMinutes*60))
	}
	if old.CloserMinutes != k.CloserMinutes {
		say("redo_delay", []string{lang.Say("level3")}, page.Clock(k.CloserMinutes*60))
	}
	if old.Start != "" && old.Start != k.Start {
		say("redo_start", []string{old.Start})
	}
	reprint, move, remove := k.changedCards()
	say("redo_cards", reprint)
	say("redo_move", move)
	say("redo_remove", remove)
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
