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

// pastMonths is how far back the calendar goes, besides the months that have a result.
const pastMonths = 12

func firstOfMonth(day store.Day) store.Day { return day.Plus(1 - day.Noon().Day()) }

// monthChoice steps through the months.
func (a *daily) monthChoice() ui.Widget {
	months := []store.Day{firstOfMonth(a.today)}
	for n := range pastMonths {
		months = append(months, firstOfMonth(months[n].Plus(-1)))
	}
	for _, result := range a.Shelf.AllDailies() {
		months = append(months, firstOfMonth(result.Day))
	}
	months = append(months, firstOfMonth(a.month))
	slices.Sort(months)
	months = slices.Compact(months)
	var names []string
	for _, month := range months {
		names = append(names, strings.Fields(a.T("calendar.months"))[month.Noon().Month()-1]+" "+strconv.Itoa(month.Noon().Year()))
	}
	return ui.NewChoice("month", names, func() int { return slices.Index(months, firstOfMonth(a.month)) }, func(i int) {
		a.month = months[i]
		a.Nav.Relayout()
	})
}

// calendar shows the month's days, with their results.
func (a *daily) calendar() ui.Widget {
	const week, weeks = 7, 6 // every month takes the room of the longest, so the page does not jump
	first, best := firstOfMonth(a.month), 1
	for _, result := range a.Shelf.AllDailies() {
		best = max(best, result.Score)
	}
	var cells []ui.Widget
	for _, name := range strings.Fields(a.T("calendar.weekdays")) {
		weekday := ui.NewLabel(name, ui.Quiet.Sized(24))
		weekday.Name, cells = ui.Fixed(""), append(cells, weekday) // a screen reader hears each day's date
	}
	monday := first.Plus(-(int(first.Noon().Weekday()) + week - 1) % week)
	for n := range week * weeks {
		if day := monday.Plus(n); firstOfMonth(day) == first {
			cells = append(cells, a.calendarDay(day, best))
		} else {
			cells = append(cells, ui.Gap(a.dayHeight()))
		}
	}
	return ui.NewGrid(week, 6, cells...)
}

func (a *daily) dayHeight() float32 {
	if a.Lying() {
		return 80
	}
	return a.Fit(100, 84)
}

// gemOf returns a day's gem. Each day of the week has its own.
func (a *daily) gemOf(day store.Day) art.Sprite {
	color := uint8(day.Noon().Weekday())
	return art.Gem(color, a.Looks().Palette.Gems()[color])
}

// calendarDay can be chosen, unless it is yet to come. A played day has a gem,
// the larger the nearer its score is to the best. A late one's is faint, beside the word.
func (a *daily) calendarDay(day store.Day, best int) ui.Widget {
	result, played := a.Shelf.DailyOf(day)
	waits, number := false, strconv.Itoa(day.Noon().Day())
	if day <= a.today {
		saved, waiting := a.Shelf.WaitingDaily(a.Shelf.DailyFor(day))
		waits = waiting && saved.Day == day
	}
	face := ui.NewStill(a.dayHeight(), func(p *ui.Paint, r gfx.Rect) {
		a.drawPlate(p, r, day, waits)
		switch {
		case played:
			a.drawResult(p, r, result, best)
			p.Text(number, r.At(0, 0).Add(gfx.V(17, 16)), ui.Quiet.Sized(18))
		case day > a.today:
			p.Text(number, r.Centre(), ui.Quiet.Fade(0.35))
		case day == a.today:
			p.Text(number, r.Centre(), ui.Body)
		default:
			p.Text(number, r.Centre(), ui.Quiet)
		}
	})
	var cell ui.Widget = face
	if day <= a.today {
		card := ui.NewCard("", 0, face, func() { a.choose(day) })
		card.Once = true // the page may have shifted under a double click
		card.Chosen, card.Look, cell = day == a.chosen, func(*ui.Paint, gfx.Rect, float32) {}, card
	}
	node := cell.Node()
	if node.ID = string(day); played {
		node.Text = ui.Fixed(lang.Number(result.Score))
	}
	if played || day <= a.today {
		node.Name = ui.Fixed(a.describeDay(day, waits))
	}
	return cell
}

func (a *daily) drawPlate(p *ui.Paint, r gfx.Rect, day store.Day, waits bool) {
	const radius = 14
	if p.Well(r, radius); day == a.chosen {
		p.Box(r, radius, p.Accent.Fade(0.6), p.Accent.Fade(0.25))
	}
	if day == a.today {
		p.Border(r, radius, 3, ui.Gold, ui.Gold)
	}
	for n := 0; waits && n < 2; n++ { // the sign for a pause
		p.Fill(gfx.Rect{X: r.X + r.W - 24 + 9*float32(n), Y: r.Y + 9, W: 5, H: 16}, 2, ui.Mint)
	}
}

func (a *daily) drawResult(p *ui.Paint, r gfx.Rect, result store.DailyResult, best int) {
	pose, score := gfx.Plain, ui.Number.Sized(a.Fit(24, 21))
	if result.Late {
		pose, score = gfx.Tinted(gfx.White.Fade(0.3)), ui.Quiet.Sized(score.Size)
	}
	p.Sprite(a.gemOf(result.Day), r.At(0.56, 0.37), r.H*0.62, pose.Scaled(0.6+0.4*float32(result.Score)/float32(best)))
	p.Line(lang.Number(result.Score), gfx.Around(r.At(0.5, 1).Sub(gfx.V(0, 17)), r.W-8, 24), score)
	if result.Late {
		p.Line(a.T("daily.late_mark"), gfx.Around(r.At(0.5, 0.48), r.W-10, 20), ui.Body.Sized(19))
	}
}

// describeDay is a day of the calendar in words.
func (a *daily) describeDay(day store.Day, waits bool) string {
	words := []string{a.Language().Day(day.Noon())}
	if day == a.today {
		words = append(words, a.T("stat.today"))
	}
	if result, played := a.Shelf.DailyOf(day); played {
		if words = append(words, a.Language().N("count.points", result.Score)); result.Late {
			words = append(words, a.T("daily.played_late"))
		}
	}
	if waits {
		words = append(words, a.T("title.waiting"))
	}
	return strings.Join(words, ", ")
}
