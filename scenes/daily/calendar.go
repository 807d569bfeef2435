package daily

import (
	"slices"
	"strconv"
	"strings"

	"gemfall/assets/art"
	"gemfall/internal/lang"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

func firstOfMonth(day store.Day) store.Day { return day.Plus(1 - day.Noon().Day()) }

// calendar shows the Daily's results in the month of a day, and steps through
// the months that have any.
func (a *daily) calendar(today store.Day, shown *store.Day) ui.Widget {
	const week = 7
	first, months, best := firstOfMonth(*shown), []store.Day{firstOfMonth(today)}, 1
	for _, result := range a.Shelf.Dailies {
		months, best = append(months, firstOfMonth(result.Day)), max(best, result.Score)
	}
	slices.Sort(months)
	months = slices.Compact(months)
	var names []string
	for _, month := range months {
		names = append(names, strings.Fields(a.T("calendar.months"))[month.Noon().Month()-1]+" "+strconv.Itoa(month.Noon().Year()))
	}
	choice := ui.NewChoice("month", names, func() int { return max(slices.Index(months, first), 0) }, func(i int) {
		*shown = months[i]
		a.Nav.Relayout()
	})
	var cells []ui.Widget
	for _, name := range strings.Fields(a.T("calendar.weekdays")) {
		cells = append(cells, ui.NewLabel(name, ui.Quiet.Sized(24)))
	}
	monday := first.Plus(-(int(first.Noon().Weekday()) + week - 1) % week)
	for day := monday; firstOfMonth(day) <= first || len(cells)%week > 0; day = day.Plus(1) {
		if firstOfMonth(day) == first {
			cells = append(cells, a.calendarDay(day, today, best))
		} else {
			cells = append(cells, ui.Gap(0))
		}
	}
	return ui.NewColumn(10, choice, ui.NewGrid(week, 6, cells...))
}

// gemOf returns a day's gem. Each day of the week has its own.
func (a *daily) gemOf(day store.Day) art.Sprite {
	color := uint8(day.Noon().Weekday())
	return art.Gem(color, a.Looks().Palette.Gems()[color])
}

// calendarDay gives a played day a gem, the larger the nearer its score is to the best.
func (a *daily) calendarDay(day, today store.Day, best int) ui.Widget {
	result, played := a.Shelf.DailyOf(day)
	number := strconv.Itoa(day.Noon().Day())
	cell := ui.NewStill(a.Fit(100, 68), func(p *ui.Paint, r gfx.Rect) {
		if p.Well(r, 14); day == today {
			p.Border(r, 14, 3, ui.Gold, ui.Gold)
		}
		if !played {
			style := ui.Body
			if day != today {
				style = ui.Quiet.Fade(0.6)
			}
			p.Text(number, r.Centre(), style)
			return
		}
		p.Sprite(a.gemOf(day), r.At(0.56, 0.37), r.H*0.62, gfx.Plain.Scaled(0.6+0.4*float32(result.Score)/float32(best)))
		p.Text(number, r.At(0, 0).Add(gfx.V(17, 16)), ui.Quiet.Sized(18))
		p.Line(lang.Number(result.Score), gfx.Around(r.At(0.5, 1).Sub(gfx.V(0, 17)), r.W-8, 24), ui.Number.Sized(a.Fit(24, 21)))
	})
	if cell.ID = string(day); played {
		cell.Text = ui.Fixed(lang.Number(result.Score))
	}
	return cell
}
