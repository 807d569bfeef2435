package legend

import (
	"gemfall/internal/engine/explain"
	"gemfall/internal/games/game"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/nav"
	"gemfall/scenes/shell"
)

// page is a screen of subjects, with room for all of each line.
type page struct {
	nav.Base
	*legend
	heading string
	// depth is how many presses of a browser's Back it stands for.
	depth int
}

func newPage(kit *shell.Kit, rules *game.Rules, subjects []explain.Subject, chosen int) *page {
	return &page{nav.Base{Name: "pieces", Focus: "back"}, newLegend(kit, rules, subjects, chosen), "explain.level", 1}
}

// OpenCell shows what a cell holds, over its round, whose time then stands still.
// With hide the board is out of sight, as it is in a pause.
func OpenCell(kit *shell.Kit, rules *game.Rules, subjects []explain.Subject, hide bool) {
	const withRound = 3 // the round's own two are not counted while it is covered
	p := newPage(kit, rules, subjects, 0)
	p.heading, p.depth, p.Over = "explain.cell", withRound, !hide
	kit.Nav.Push(p)
}

// Depth is for a browser's history.
func (p *page) Depth(bool) int { return p.depth }

func (p *page) Build() ui.Widget {
	kit, align, columns := p.kit, gfx.Left, int(p.kit.Fit(7, 9))
	if kit.Upright() {
		align, columns = gfx.Centre, 7
	}
	name, line := p.texts(kit.Fit(32, 28), 0, align)
	for _, subject := range p.subjects {
		line.Longest = append(line.Longest, explain.Line(kit.Language(), p.rules, subject))
	}
	words := ui.NewColumn(12, name, line)
	if len(p.subjects) > 1 {
		height := kit.Fit(380, 350)
		if kit.Lying() {
			height = 210
		}
		words.Add(ui.NewScroll("subjects", height, ui.NewEvenGrid(columns, 6, p.makeChips(len(p.subjects), kit.Fit(88, 80))...)))
	}
	p.demo.Tall = kit.Fit(520, 400)
	if kit.Upright() {
		return kit.Page(kit.T(p.heading), 1000, p.demo, words, kit.BackButton())
	}
	return kit.Page(kit.T(p.heading), 1340, ui.NewRow(36, ui.Wide(p.demo.Tall, p.demo), words), kit.BackButton())
}
