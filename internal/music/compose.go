package music

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
)

// manner is what a verse does with its strain's tune.
type manner uint8

const (
	plain   manner = iota
	adorned        // with notes that lead from one to the next
	outline        // only the first note of each bar
	free           // new notes, to the tune's rhythm
	resting        // no tune
)

// verse is one pass through a strain.
type verse struct {
	strain int
	manner manner
	// figure is the share of the figure's notes that are played.
	figure float64
	// swapped gives each instrument the other's part, the tune an octave down.
	swapped bool
}

// form is every theme's verses. No two are alike, and the quiet ones let the ear rest.
var form = []verse{
	{0, plain, 0.6, false}, {0, adorned, 1, false}, {1, plain, 1, false}, {0, outline, 0.5, true},
	{1, resting, 0.9, false}, {0, free, 0.7, false}, {1, adorned, 1, false}, {0, plain, 0.4, true},
	{1, outline, 0, false}, {1, free, 0.8, true}, {0, adorned, 0.8, false}, {1, plain, 0.6, true},
	{0, free, 1, false}, {0, resting, 0.6, false},
}

// The balance of the parts.
const (
	padGain, bassGain, leadGain, figureGain = 0.04, 0.066, 0.118, 0.05
	cascadeGain, torrentGain, hurryGain     = 0.066, 0.048, 0.105
)

// bar is a chord, and for each half beat a place in the scale, or silent.
type bar struct {
	*chord
	tune []int
}

const silent = -1

func parse(strain string) (bars []bar) {
	for text := range strings.SplitSeq(strain, " | ") {
		name, tune, _ := strings.Cut(text, " ")
		b := bar{chord: chords[name]}
		for _, letter := range tune {
			b.tune = append(b.tune, strings.IndexRune(letters, letter))
		}
		bars = append(bars, b)
	}
	return bars
}

// composer writes a score, a bar at a time.
type composer struct {
	theme
	Score
	luck *rand.Rand
	// half is the seconds in half a beat.
	half float64
}

// Compose returns a theme's score, which is the same each time, or nil if there is no such theme.
func Compose(name string) *Score {
	t, ok := themes[name]
	if !ok {
		return nil
	}
	c := composer{theme: t, luck: rand.New(rand.NewPCG(uint64(t.tempo), 1)), half: 30 / t.tempo}
	c.Bar = c.half * float64(len(t.figure))
	for _, v := range form {
		bars := parse(t.strains[v.strain])
		c.vary(bars, v.manner)
		for _, b := range bars {
			c.accompany(b, v)
			c.sing(b, v)
			c.excite(b)
			c.Length += c.Bar
		}
	}
	for _, notes := range c.Notes {
		slices.SortStableFunc(notes, func(a, b Note) int { return cmp.Compare(a.At, b.At) })
	}
	return &c.Score
}

// add writes a note, some half beats into the bar. No two are struck quite alike.
func (c *composer) add(layer Layer, i *instrument, pitch int, halves, gain, pan float64) {
	tone := Tone{instrument: i, pitch: pitch + c.key}
	if i.held {
		tone.bar = c.Bar
	}
	c.Notes[layer] = append(c.Notes[layer], Note{tone, c.Length + halves*c.half, gain * (0.85 + 0.15*c.luck.Float64()), pan})
}

// vary rewrites a strain's tune. Its last bar stays, to close it.
func (c *composer) vary(bars []bar, m manner) {
	last := silent
	for n, b := range bars {
		first := slices.IndexFunc(b.tune, func(place int) bool { return place != silent })
		for i, place := range b.tune {
			switch {
			case place == silent:
				continue
			case m == resting, m == outline && i != first:
				b.tune[i] = silent
			case m == free && n < len(bars)-1 && last != silent:
				b.tune[i] = c.wander(last, b.chord, i == first)
			case m == adorned && i > 0 && b.tune[i-1] == silent && last != silent && c.luck.IntN(5) < 3:
				b.tune[i-1] = approach(last, place)
			}
			last = b.tune[i]
		}
	}
}

// approach returns a note that leads from one to another: between them if there
// is room, and otherwise just past the second.
func approach(from, to int) int {
	way := cmp.Or(cmp.Compare(to, from), 1)
	if (to-from)*way > 1 {
		return to - way
	}
	if past := to + way; past >= 0 && past < len(scale) {
		return past
	}
	return silent
}

// wander returns a note near the last one. A strong one belongs to the chord.
func (c *composer) wander(last int, under *chord, strong bool) int {
	var near []int
	for place, pitch := range scale {
		steps := max(place-last, last-place)
		fits := slices.ContainsFunc(under.figure[:], func(p int) bool { return (pitch-p)%12 == 0 })
		if strong && fits && steps <= 2 || !strong && steps == 1 {
			near = append(near, place)
		}
	}
	if len(near) == 0 {
		return last
	}
	return near[c.luck.IntN(len(near))]
}

// sing writes the tune, and its echo from the other side.
func (c *composer) sing(b bar, v verse) {
	voice, shift := c.lead, 0
	if v.swapped {
		voice, shift = c.second, -12
	}
	for i, place := range b.tune {
		if place == silent {
			continue
		}
		// The ear finds high notes louder, and those off the beat should be softer.
		gain := leadGain * (1 - 0.035*float64(place)) * (1 - 0.25*float64(i%2))
		c.add(Base, voice, scale[place]+shift, float64(i), gain, 0.15)
		c.add(Base, voice, scale[place]+shift, float64(i)+1.5, gain*0.16, -0.7)
	}
}

func (c *composer) accompany(b bar, v verse) {
	for i, pitch := range b.pad {
		c.add(Base, pad, pitch, 0, padGain, 0.55*float64(i-1))
	}
	if v.figure > 0 {
		c.add(Base, bass, b.bass, 0, bassGain, 0)
	}
	voice := c.second
	if v.swapped {
		voice = c.lead
	}
	for i, digit := range c.figure {
		if n := int(digit - '0'); digit != '.' && c.luck.Float64() < v.figure {
			c.add(Base, voice, b.figure[n], float64(i)+0.04*c.luck.Float64(), figureGain, 0.25*float64(n)-0.45)
		}
	}
}

// excite writes the layers that wait for something to happen.
func (c *composer) excite(b bar) {
	upAndDown := [...]int{0, 1, 2, 3, 2, 1, 2, 1}
	for i := range b.tune {
		at, accent := float64(i), 1-0.3*float64(i%2)
		sway := 0.6 * math.Sin(2*math.Pi*at/float64(len(b.tune)))
		c.add(Cascade, marimba, b.figure[upAndDown[i]], at, cascadeGain*accent, sway)
		c.add(Torrent, celesta, b.figure[3-upAndDown[i]]+12, at+0.5, torrentGain*accent, -sway)
		c.add(Hurry, pulse, b.pad[0], at, hurryGain*accent, 0)
		c.add(Hurry, pulse, b.figure[2], at+0.5, hurryGain*0.4, 0.3-0.6*float64(i%2))
	}
}
