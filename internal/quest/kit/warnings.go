package kit

import (
	"slices"
	"strings"

	"gemfall/internal/board/minefield"
	"gemfall/internal/quest/page"
	"gemfall/internal/quest/sheet"
)

// Warnings lists what would spoil the game, though the kit can be written.
func (k *Kit) Warnings(lang page.Lang) (warnings []string) {
	const mostNamed = 12
	warn := func(key string, entries []sheet.Entry, test func(sheet.Entry) bool) {
		var names []string
		for _, e := range entries {
			if test(e) {
				names = append(names, e.Name)
			}
		}
		list := strings.Join(names[:min(len(names), mostNamed)], ", ")
		if len(names) > mostNamed {
			list = lang.Say("and_more", list, len(names)-mostNamed)
		}
		if list != "" {
			warnings = append(warnings, lang.Say(key, list))
		}
	}
	if lost := k.lostTuning(lang); lost != "" {
		warnings = append(warnings, lost)
	}
	if k.Start == "" {
		warnings = append(warnings, lang.Say("warn_guess"))
	}
	s := k.sheet
	tasks, closing := slices.Concat(s.Cells, s.Extras), s.Closing[:]
	warn("warn_task", tasks, func(e sheet.Entry) bool { return e.Task == "" })
	warn("warn_answer", tasks, func(e sheet.Entry) bool { return len(e.Answers) == 0 })
	warn("warn_address", s.Cells, func(e sheet.Entry) bool { return e.Address == "" })
	warn("warn_address", s.Extras, func(e sheet.Entry) bool { return e.Code != "" && e.Address == "" })
	warn("warn_closing_code", closing, func(e sheet.Entry) bool { return e.Code == "" })
	if !slices.ContainsFunc(closing, func(e sheet.Entry) bool { return e.Address != "" }) {
		warnings = append(warnings, lang.Say("warn_closing_address"))
	} else {
		warn("warn_closing_place", closing, func(e sheet.Entry) bool { return e.Address == "" })
	}
	warn("warn_bare_code", s.Cells, func(e sheet.Entry) bool { return minefield.Canonical(e.Code) == minefield.Canonical(e.Name) })
	warn("warn_same_answer", s.Cells, sharesAnswer(s.Cells, s.Closing[sheet.Headquarters]))
	warn("warn_same_answer", s.Extras, sharesAnswer(s.Extras, s.Closing[sheet.Closer]))
	all := slices.Concat(tasks, closing)
	warn("warn_same_code", s.Extras, func(e sheet.Entry) bool {
		return e.Code != "" && slices.ContainsFunc(all, func(other sheet.Entry) bool {
			return other.Name != e.Name && minefield.Canonical(other.Code) == minefield.Canonical(e.Code)
		})
	})
	for _, cell := range s.Retyped {
		column := cell.Column.English
		if lang == page.Russian {
			column = cell.Column.Russian
		}
		warnings = append(warnings, lang.Say("warn_retyped", cell.Row, cell.Name, column, cell.Text))
	}
	return warnings
}

// sharesAnswer returns a test for a task whose answer also fits another task
// of its level, or closes that level.
func sharesAnswer(tasks []sheet.Entry, closing sheet.Entry) func(sheet.Entry) bool {
	owners := map[string]string{minefield.Canonical(closing.Code): closing.Name}
	shared := map[string]bool{}
	for _, e := range tasks {
		for _, answer := range e.Answers {
			key := minefield.Canonical(answer)
			if owner, taken := owners[key]; taken && owner != e.Name {
				shared[owner], shared[e.Name] = true, true
			}
			owners[key] = e.Name
		}
	}
	return func(e sheet.Entry) bool { return shared[e.Name] }
}
