package records

import (
	"slices"
	"strings"

	"gemfall/assets/art"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/play"
	"gemfall/scenes/shell"
)

// A chart has up to mostBars, and room for leastBars, so that a few are not drawn huge.
const mostBars, leastBars = 30, 10

// chart is the latest results as bars, with lines at their best and their average.
// A result is a rank: a score or, where less is better, a time with its sign turned.
type chart struct {
	*shell.Kit
	view          *play.View
	results       []store.Played
	best, average int64
	// judged says that a round is won or lost, which colours its bar.
	judged bool
}

func newChart(kit *shell.Kit, view *play.View, results []store.Played, winnable bool) ui.Widget {
	a := &chart{Kit: kit, view: view, results: results[max(len(results)-mostBars, 0):]}
	a.best, a.judged = a.results[0].Result, winnable && slices.ContainsFunc(a.results, func(p store.Played) bool { return !p.Won })
	for _, p := range a.results {
		a.best, a.average = max(a.best, p.Result), a.average+p.Result
	}
	a.average /= int64(len(a.results))
	picture := ui.NewStill(0, a.draw)
	picture.ID, picture.Text = "chart", ui.Fixed(a.description())
	return picture
}

func (a *chart) word(result int64) string {
	return a.view.Result(store.Record{Score: int(result), Rank: result})
}

func (a *chart) heading() string { return a.Language().N("statistics.latest", len(a.results)) }

func (a *chart) dates() (first, last string) {
	return a.Language().Date(a.results[0].Date), a.Language().Date(a.results[len(a.results)-1].Date)
}

// description is all that the picture shows, for a screen reader.
func (a *chart) description() string {
	var words []string
	for _, p := range a.results {
		word := a.word(p.Result)
		if a.judged && !p.Won {
			word = a.T("statistics.lost", word)
		}
		words = append(words, word)
	}
	first, last := a.dates()
	return a.T("statistics.chart", a.heading(), first, last, a.word(a.best), a.word(a.average), strings.Join(words, "; "))
}

func (a *chart) draw(p *ui.Paint, r gfx.Rect) {
	const head, foot, gutter = 58, 36, 132
	small := ui.Quiet.Sized(22).Aligned(gfx.Left)
	area := gfx.Rect{X: r.X + 6, Y: r.Y + head, W: r.W - 6 - gutter, H: r.H - head - foot}
	size := func(result int64) float32 { return float32(max(result, -result)) }
	tallest := float32(1)
	for _, played := range a.results {
		tallest = max(tallest, size(played.Result))
	}
	level := func(result int64) float32 { return area.At(0, 1-size(result)/tallest).Y }

	p.Text(a.heading(), gfx.V(area.X, r.Y+14), small.Sized(24))
	if a.judged {
		a.drawLegend(p, gfx.V(area.X+area.W, r.Y+14), small)
	}
	first, last := a.dates()
	step := area.W / float32(max(len(a.results), leastBars))
	if p.Text(first, gfx.V(area.X, r.Y+r.H-12), small); last != first {
		end := max(step*float32(len(a.results)), small.Width(first+last)+30)
		p.Text(last, gfx.V(area.X+end, r.Y+r.H-12), small.Aligned(gfx.Right))
	}
	p.Fill(gfx.Rect{X: area.X, Y: area.Y + area.H, W: area.W, H: 2}, 1, gfx.White.Fade(0.12))
	for i, played := range a.results {
		top := min(level(played.Result), area.Y+area.H-6)
		a.drawBar(p, played, gfx.Rect{X: area.X + step*(float32(i)+0.14), Y: top, W: step * 0.72, H: area.Y + area.H - top})
	}

	// The two captions keep their order, and make room for each other.
	const apart = 58
	best, average := level(a.best), level(a.average)
	bestAt, averageAt := best, max(average, best+apart)
	if average < best {
		bestAt, averageAt = max(best, average+apart), average
	}
	if a.drawMark(p, area, best, bestAt, a.T("statistics.best"), a.best, ui.Gold); len(a.results) > 1 {
		a.drawMark(p, area, average, averageAt, a.T("statistics.average"), a.average, ui.Ice)
	}
}

// hue returns the colour of a round's bar.
func (a *chart) hue(p *ui.Paint, won bool) gfx.Color {
	switch {
	case !a.judged:
		return p.Accent.Mix(gfx.White, 0.1)
	case won:
		return ui.Mint
	}
	return p.Accent.Mix(p.Panel, 0.25)
}

func (a *chart) drawBar(p *ui.Paint, played store.Played, bar gfx.Rect) {
	color, radius := a.hue(p, played.Won), min(bar.W/2, bar.H/2, 9)
	if played.Result == a.best {
		color = ui.Gold
		p.Halo(bar, radius, 18, ui.Gold.Light(0.35))
	}
	p.Box(bar, radius, color.Mix(gfx.White, 0.25), color.Mix(p.Panel, 0.55))
	if a.judged && played.Won { // a shape, for those to whom the colours look alike
		p.Sprite(art.Disc, gfx.V(bar.Centre().X, bar.Y+bar.H-12), min(bar.W*0.6, 12), gfx.Tinted(gfx.White))
	}
}

func (a *chart) drawLegend(p *ui.Paint, end gfx.Vec, style gfx.Style) {
	text := a.T("statistics.won")
	key := gfx.Around(end.Sub(gfx.V(style.Width(text)+20, 0)), 22, 22)
	p.Text(text, end, style.Aligned(gfx.Right))
	p.Fill(key, 6, a.hue(p, true).Mix(p.Panel, 0.3))
	p.Sprite(art.Disc, key.Centre(), 12, gfx.Tinted(gfx.White))
}

// drawMark draws a dashed line across the chart, and its caption beside it.
func (a *chart) drawMark(p *ui.Paint, area gfx.Rect, y, captionY float32, caption string, result int64, color gfx.Color) {
	const dash = 16
	for x := area.X; x < area.X+area.W; x += dash {
		p.Fill(gfx.Rect{X: x, Y: y - 1, W: dash / 2, H: 2}, 1, color.Fade(0.7))
	}
	room := gfx.Rect{X: area.X + area.W + 14, Y: captionY - 28, W: 118, H: 26}
	p.Line(caption, room, ui.Quiet.Sized(21).Aligned(gfx.Left))
	p.Line(a.word(result), room.Moved(0, 27), gfx.Style{Size: 28, Heavy: true, Color: color}.Aligned(gfx.Left))
}
