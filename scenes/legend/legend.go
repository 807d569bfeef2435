package legend

import (
	"slices"
	"strconv"

	"gemfall/internal/engine/explain"
	"gemfall/internal/games/game"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/shell"
)

// legend is some subjects of a level, of which one is on show.
type legend struct {
	kit      *shell.Kit
	rules    *game.Rules
	subjects []explain.Subject
	chosen   int
	// picked says that the player has chosen it.
	picked bool
	line   string
	demo   *Demo
	chips  []*ui.Card
}

func newLegend(kit *shell.Kit, rules *game.Rules, subjects []explain.Subject, chosen int) *legend {
	l := &legend{kit: kit, rules: rules, subjects: subjects, demo: NewDemo(kit)}
	l.show(chosen)
	return l
}

func (l *legend) show(n int) {
	l.chosen, l.line = n, explain.Line(l.kit.Language(), l.rules, l.subjects[n])
	l.demo.Show(l.rules, l.subjects[n])
	for i, chip := range l.chips {
		chip.Chosen = i == n
		chip.Rebake()
	}
}

// makeChips returns a card for each of the first subjects, which shows it.
func (l *legend) makeChips(count int, side float32) (chips []ui.Widget) {
	l.chips = nil
	for n, subject := range l.subjects[:count] {
		face := ui.NewStill(side-12, func(p *ui.Paint, r gfx.Rect) {
			DrawSubject(p, subject, &l.rules.Tuning.Palette, r.Centre(), min(r.W, r.H))
		})
		chip := ui.NewCard("about."+subject.ID(), 6, face, func() {
			if l.picked = true; n != l.chosen {
				l.show(n)
			}
		})
		chip.Text, chip.Chosen = ui.Fixed(explain.Name(l.kit.Language(), subject)), n == l.chosen
		l.chips, chips = append(l.chips, chip), append(chips, chip)
	}
	return chips
}

// texts returns the name and the line of the subject on show.
func (l *legend) texts(size, height float32, align gfx.Align) (name ui.Widget, line *ui.Words) {
	label := ui.NewValue(func() string { return explain.Name(l.kit.Language(), l.subjects[l.chosen]) }, ui.Body.Sized(size*1.2).In(ui.Gold).Aligned(align))
	label.ID, label.Style.Heavy = "about.name", true
	return label, ui.NewWords("about.line", height, ui.Body.Sized(size).Aligned(align), func() string { return l.line })
}

// tour is a panel that goes from one of its subjects to the next, until the player picks one.
type tour struct {
	*ui.Panel
	*legend
	seconds float32
}

// Move goes on once a demonstration has been seen, and its line could be read.
func (t *tour) Move(seconds float32) bool {
	const reading = 6 // seconds
	if t.seconds += seconds; t.seconds < reading || t.picked || len(t.chips) < 2 || !t.demo.Seen() || t.kit.Unwatched() || t.kit.Settings().ReduceMotion {
		return false
	}
	t.show((t.chosen + 1) % len(t.chips))
	t.seconds = 0
	return true
}

// Beside returns a Page with the pieces of a level next to it, or under it in an upright window.
func Beside(kit *shell.Kit, rules *game.Rules, page ui.Widget) ui.Widget {
	subjects := explain.Cast(rules)
	if len(subjects) == 0 {
		return page
	}
	l := newLegend(kit, rules, subjects, 0)
	width := page.Node().Children[0].Node().Width
	if kit.Upright() {
		room := kit.Display().Room()
		body := l.under(room.H - page.Height(room.W))
		return ui.NewColumn(14, page, ui.Wide(width, &tour{Panel: ui.NewPanel(14, body), legend: l}))
	}
	const gap = 20
	side := kit.Fit(560, 420)
	name, line := l.texts(kit.Fit(28, 24), kit.Fit(184, 156), gfx.Centre)
	l.demo.Tall = kit.Fit(340, 256)
	chips := l.chipGrid(int(kit.Fit(6, 4)), int(kit.Fit(2, 1)), 80)
	body := ui.NewColumn(kit.Fit(14, 6), ui.NewLabel(kit.T("explain.level"), ui.Quiet.Sized(kit.Fit(28, 24))), l.demo, name, line, chips)
	panel := &tour{Panel: ui.NewPanel(kit.Fit(28, 14), body), legend: l}
	return ui.NewRow(gap, ui.Wide(min(width, kit.Display().Room().W-side-gap), page), ui.Wide(side, ui.NewColumn(0, panel)))
}

// under lays the legend out for the height that an upright page leaves. Where there
// is plenty, the demonstration is larger and the chips have a row of their own.
func (l *legend) under(height float32) ui.Widget {
	const plenty, side = 450, 310
	if height < plenty {
		name, line := l.texts(25, 128, gfx.Left)
		return ui.NewRow(14, ui.Wide(236, l.demo), ui.NewColumn(4, name, line, l.chipGrid(5, 1, 76)))
	}
	name, line := l.texts(28, side-44, gfx.Left)
	l.demo.Tall = side
	return ui.NewColumn(10, ui.NewRow(18, ui.Wide(side, l.demo), ui.NewColumn(4, name, line)), l.chipGrid(8, 1, 80))
}

// chipGrid has as many chips as fit, and then the way to them all. The pairs of
// bonuses, which are many and the same in every level, are left for that page.
func (l *legend) chipGrid(columns, rows int, side float32) ui.Widget {
	count, more := min(len(l.subjects), columns*rows-1), "…"
	if n := slices.IndexFunc(l.subjects[1:count], func(s explain.Subject) bool { return explain.IsPair(l.rules, s) }); n >= 0 {
		count = 1 + n
	}
	if count < len(l.subjects) {
		more = "+" + strconv.Itoa(len(l.subjects)-count)
	}
	face := ui.NewStill(side-12, func(p *ui.Paint, r gfx.Rect) { p.Line(more, r, ui.Heading.Sized(30)) })
	all := ui.NewCard("pieces", 6, face, func() { l.kit.Nav.Push(newPage(l.kit, l.rules, l.subjects, l.chosen)) })
	all.Text = ui.Fixed(l.kit.T("explain.all"))
	return ui.NewEvenGrid(columns, 4, append(l.makeChips(count, side), all)...)
}
