package play

import (
	"math"
	"strconv"

	"gemfall/assets/art"
	"gemfall/assets/sound"
	c "gemfall/components"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/looks"
	"gemfall/internal/view/ui"
)

const (
	// firstPraised is the wave of a cascade that earns the first of the words.
	firstPraised, praiseWords = 3, 5
	// A blast is big when bonuses hit that many pieces, with no gap of blastGap ticks.
	bigBlast, hugeBlast, blastGap = 12, 24, 20
	// How long, in ticks, a word stays and the sky glows.
	praiseTicks, glowTicks = 80, 50
	// The sky answers again only after skyRest ticks, or in a busy level it would never stop.
	skyRest = 300
)

// Moments is what the screen celebrates. None of it touches the rules.
type Moments struct {
	play *Play

	// word is the key of the latest praise, grown from 0 to 1.
	word   string
	grown  float32
	wordAt float64
	// best is the score to beat, if any, and passedAt when it was.
	best     int
	passedAt float64
	passed   bool
	// hits counts the pieces of the present blast, the latest at hitAt.
	hits   int
	hitAt  float64
	glowAt float64
	glow   float32
	color  gfx.Color
}

// Chase sets the best score, which the player then sees themselves pass.
func (m *Moments) Chase(best int) {
	m.best, m.passed, m.passedAt = best, best > 0 && m.play.Score() > best, math.Inf(-1)
}

func (m *Moments) observe(e c.Event) {
	p := m.play
	now := float64(e.Tick)
	if m.best > 0 && !m.passed && p.Score() > m.best && !p.Watched() && !p.WasFrozen && !p.Ended() {
		m.passed, m.passedAt, m.word, m.grown, m.wordAt = true, now, "praise.best", 0.7, now
		p.Kit.Hear(sound.Clip{Effect: sound.Shimmer})
	}
	if e.Type != c.EventDestroy {
		return
	}
	if n := min(p.Stats.Wave-firstPraised+1, praiseWords); n > 0 && e.By == c.ByMatch && (!m.passed || now > m.passedAt+praiseTicks) {
		if word := "praise." + strconv.Itoa(n); word != m.word || now > m.wordAt+praiseTicks/2 {
			m.word, m.grown, m.wordAt = word, float32(n-1)/(praiseWords-1), now
		}
	}
	if e.By == c.ByMatch {
		return
	}
	if now > m.hitAt+blastGap {
		m.hits = 0
	}
	m.hits, m.hitAt = m.hits+1, now
	if m.hits == bigBlast && (m.glow == 0 || now > m.glowAt+skyRest) {
		m.glowAt, m.color = now, gfx.RGB(looks.Color(e.Piece, e.Token.Color, &p.Tuning.Palette))
	}
	if m.hits >= bigBlast && now < m.glowAt+glowTicks {
		m.glow = float32(min(m.hits, hugeBlast)) / hugeBlast
	}
}

// praise returns the word that shows now, if any.
func (m *Moments) praise() string {
	if m.word != "" && m.play.Stage.Time < m.wordAt+praiseTicks {
		return m.play.Kit.T(m.word)
	}
	return ""
}

// drawPraise draws the word in what the banners leave of their room, so that it hides no move.
func (m *Moments) drawPraise(paint *ui.Paint, room gfx.Rect) {
	word := m.praise()
	if word == "" || room.H < 60 {
		return
	}
	age := m.play.Stage.Time - m.wordAt
	shown, at := anim.Part(praiseTicks-age, 20), gfx.V(room.Centre().X, room.Y+min(room.H/2, 70))
	hue := []gfx.Color{ui.Mint, ui.Ice, ui.Gold, gfx.Hex(0xff9a3d), gfx.Hex(0xff5fd0)}[int(m.grown*(praiseWords-1)+0.5)]
	style := gfx.Style{Size: min(56+44*m.grown, room.H*0.8), Heavy: true, Color: gfx.White, Bottom: hue, Glow: paint.Panel.Fade(1.6)}.Fit(word, room.W)
	if !m.play.Stage.Calm {
		at.Y += 26 * (1 - anim.Ease("out_back", anim.Part(age, 16)))
		shown *= anim.Part(age, 5)
		paint.Sprite(art.Glow, at, 200, gfx.Tinted(hue.Light((0.4+0.4*m.grown)*shown)).Stretched(style.Width(word)/130, 0.9))
		drawSparks(paint, at, gfx.V(style.Width(word)*0.62, style.Size*0.9), int(4+10*m.grown), anim.Part(age, 44), hue)
	}
	paint.Text(word, at, style.Fade(shown))
}

// drawSparks throws sparks out to an ellipse, as t goes from 0 to 1.
func drawSparks(paint *ui.Paint, at, reach gfx.Vec, count int, t float32, color gfx.Color) {
	for n := 0; n < count && t < 1; n++ {
		way := gfx.Polar(0.7+anim.Out(t)*(0.45-0.2*float32(n%2)), 2*math.Pi*(float32(n)+0.3)/float32(count))
		paint.Sprite(art.Sparkle, at.Add(gfx.V(way.X*reach.X, way.Y*reach.Y)), 44, gfx.Tinted(color.Mix(gfx.White, 0.5).Light(1.3)).Scaled(1-t*t).Turned(2*t))
	}
}

// skyGlow is the backdrop's answer to a big blast: a ring of stars runs out from
// the board, and the sky beside it takes the blast's colour.
func (f *frame) skyGlow() ui.Widget {
	p := f.board.play
	glow := func() (t, strength float32) {
		if t = anim.Part(p.Stage.Time-p.Moments.glowAt, glowTicks); t == 1 || p.Stage.Calm {
			return 1, 0
		}
		return t, p.Moments.glow
	}
	sky := ui.NewPicture(0, func(paint *ui.Paint, _ gfx.Rect) {
		t, strength := glow()
		if strength == 0 {
			return
		}
		board, luck := p.Stage.Frame().Within(f.board.Rect), c.NewRandom(int64(p.Moments.glowAt), 3)
		light := p.Moments.color.Mix(gfx.White, 0.15).Light((0.4 + 0.6*strength) * anim.Part(float64(t), 0.1) * (1 - t*t))
		// The light comes in from two edges, and has died away where the board starts.
		edges, reach := [2]gfx.Vec{f.Rect.At(0, 0.5), f.Rect.At(1, 0.5)}, gfx.V(f.Rect.W-board.W, f.Rect.H*1.3)
		if f.Rect.H > f.Rect.W {
			edges, reach = [2]gfx.Vec{f.Rect.At(0.5, 0), f.Rect.At(0.5, 1)}, gfx.V(f.Rect.W*1.3, f.Rect.H-board.H)
		}
		for _, edge := range edges {
			paint.Trimmed(art.Glow, edge, 256, gfx.Tinted(light.Light(1.2)).Stretched(reach.X/256, reach.Y/256))
		}
		for range int(160 * strength) {
			at := f.Rect.At(float32(luck.Below(1000))/1000, float32(luck.Below(1000))/1000)
			flare := anim.Beat(float64(anim.Part(float64(t-0.6*at.Sub(board.Centre()).Len()/max(f.Rect.W, f.Rect.H)), 0.6)), 1)
			if !board.Contains(at) && !f.first.Rect.Contains(at) && !f.last.Rect.Contains(at) && flare > 0 {
				paint.Sprite(art.Sparkle, at, 56, gfx.Tinted(gfx.White.Light(flare)).Scaled(flare).Turned(t))
			}
		}
	})
	sky.ID, sky.Text = "sky", func() string {
		if _, strength := glow(); strength > 0 {
			return "*"
		}
		return ""
	}
	return sky
}
