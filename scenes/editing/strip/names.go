package strip

import (
	"slices"

	"gemfall/components/tuning"
	"gemfall/internal/engine/schema"
	"gemfall/internal/lang"
	"gemfall/internal/view/ui"
)

func (s *Strip) askTitle() {
	s.Finish()
	s.host.Dialog("title", 1000, func() (string, []ui.Widget) {
		return s.t("title"), append(s.fields("pack_title", func() tuning.Text { return s.Title }, s.SetTitle), ui.Wide(340, s.kit.Primary("ok", s.host.Close)))
	})
}

// askChapter names the chapter that starts at the chosen level. With a name, there is one.
func (s *Strip) askChapter() {
	i := s.Chosen()
	name := func() tuning.Text {
		if !s.StartsChapter(i) {
			return tuning.Text{}
		}
		return s.Levels[i].Chapter.Name
	}
	s.Finish()
	s.host.Dialog("chapter", 1000, func() (string, []ui.Widget) {
		remove := ui.NewButton("remove_chapter", s.t("remove_chapter"), func() {
			s.RemoveChapter(i)
			s.host.Close()
		})
		remove.Disabled = func() bool { return !s.StartsChapter(i) }
		return s.t("chapter.from", lang.Number(i+1)), append(s.fields("chapter_name", name, func(text tuning.Text) { s.NameChapter(i, text) }),
			ui.NewRow(20, remove, s.kit.Primary("ok", s.host.Close)))
	})
}

// fields edits a text in the player's language, and then in the other.
func (s *Strip) fields(name string, get func() tuning.Text, set func(tuning.Text)) []ui.Widget {
	field := func(code string, in func(*tuning.Text) *string) ui.Widget {
		field := s.kit.Field(name, schema.MaxText, func() string { return *in(new(get())) }, func(typed string) {
			if text := get(); *in(&text) != typed {
				*in(&text) = typed
				set(text)
			}
		})
		field.ID, field.Submit = name+"."+code, s.host.Close
		return field
	}
	rows := []ui.Widget{
		field("en", func(t *tuning.Text) *string { return &t.English }),
		ui.NewLabel(s.kit.T("editor.translation"), ui.Quiet),
		field("ru", func(t *tuning.Text) *string { return &t.Russian }),
	}
	if s.kit.Language().Code == "ru" {
		slices.Reverse(rows)
	}
	return rows
}
