package sound

import (
	"math"
	"math/rand/v2"
)

// piece adds the sound of something that breaks, grows or goes off.
func (m *mix) piece(effect Effect) {
	switch effect {
	case Wood:
		m.knock(0, 0.12, 210, 0.3, 1, 2.6, 4.3)
		m.noise(0.12, 0.6, 0.15, 0.3, false)
		m.scatter(5, 0.05, 0.3, func(at, luck, left float64) { m.knock(at, 0.06, 380+420*luck, 0.17*left, 1, 2.6) })
	case Clank:
		m.knock(0, 0.42, 520, 0.17, 1, 1.47, 2.09, 2.56, 3.9)
		m.knock(0.13, 0.25, 730, 0.07, 1, 1.47, 2.56)
		m.glide(0.09, 220, 130, 0.2)
	case Crack:
		m.noise(0.07, 1, 0.7, 0.26, false)
		m.scatter(9, 0.01, 0.32, func(at, luck, left float64) { m.knock(at, 0.13, 2600+2600*luck, 0.08*left, 1, 1.52) })
	case Crumble:
		m.glide(0.2, 140, 60, 0.34)
		m.noise(0.45, 0.25, 0.04, 0.45, false)
		m.scatter(10, 0.04, 0.42, func(at, luck, left float64) { m.knock(at, 0.035, 260+700*luck, 0.11*left, 1, 1.7, 2.9) })
	case Rustle:
		m.noise(0.24, 0.25, 0.6, 0.16, true)
		m.glide(0.08, 420, 760, 0.1)
	case Squelch:
		m.noise(0.2, 0.05, 0.2, 0.3, true)
		m.scatter(3, 0, 0.16, func(at, luck, left float64) { m.slide(at, 0.08, 170+90*luck, 480, 0.2*left) })
	case Jingle:
		m.knock(0, 0.05, 900, 0.14, 1, 2.3) // the lock turns
		for n, step := range []int{5, 7, 8, 10} {
			m.bell(0.07+0.07*float64(n), 0.6, note(step), 0.13)
		}
	case Snap:
		m.noise(0.03, 0.9, 0.5, 0.36, false)
		m.slide(0.01, 0.2, 520, 140, 0.2)
		m.noise(0.28, 0.5, 0.2, 0.09, true)
	case Creep:
		m.noise(0.55, 0.06, 0.3, 0.16, true)
		for n := range 13 { // a creak is knocks that quicken
			m.knock(0.14*math.Sqrt(float64(n)), 0.04, 150+11*float64(n), 0.13, 1, 2.2, 3.7)
		}
	case Fizz:
		m.noise(0.36, 0.8, 1, 0.15, true)
		m.scatter(8, 0, 0.26, func(at, luck, _ float64) { m.knock(at, 0.012, 1800+3000*luck, 0.12, 1) })
	case Crystal:
		m.knock(0, 0.07, 300, 0.22, 1, 1.7, 2.9)
		for n, step := range []int{9, 6, 11, 8} {
			m.knock(0.04+0.05*float64(n), 0.7, note(step), 0.07, 1, 1.004, 2.76)
		}
	case Whoosh:
		m.noise(0.5, 0.5, 0.03, 0.42, true)
		m.glide(0.45, 1700, 420, 0.1)
	case Prism:
		for n := range 11 {
			m.bell(0.024*float64(n), 0.55, note(n), 0.085)
		}
	case Slash:
		for _, at := range []float64{0, 0.08} {
			m.slide(at, 0.34, 3400-9000*at, 240, 0.17)
		}
		m.knock(0, 0.6, note(5), 0.1, 1, 1.5, 2)
	case Roar:
		for _, pitch := range []float64{1, 1.01, 1.5, 2.02} {
			m.glide(0.7, 620*pitch, 60*pitch, 0.12)
		}
		m.noise(0.7, 0.4, 0.03, 0.36, false)
	case Windup:
		m.glide(0.36, 110, 900, 0.24)
		m.noise(0.34, 0.03, 0.5, 0.24, true)
	case Choir:
		for n, step := range []int{-5, -2, 0, 2, 3, 5} {
			m.knock(0.04*float64(n), 1.1, note(step), 0.055, 1, 1.006, 2.003)
		}
	case Quake:
		m.glide(0.9, 120, 30, 0.5)
		m.noise(1.1, 0.3, 0.006, 0.6, false)
		m.scatter(8, 0.15, 0.8, func(at, luck, left float64) { m.knock(at, 0.06, 150+300*luck, 0.1*left, 1, 1.7) })
	case Nova:
		m.glide(1.2, 150, 28, 0.42)
		m.noise(1.5, 0.5, 0.006, 0.42, false)
		m.scatter(16, 0.1, 1.2, func(at, luck, left float64) { m.bell(at, 0.5, note(5+int(luck*8)), 0.09*left) })
	default:
		m.bonus(effect)
		m.blocker(effect)
		m.creature(effect)
	}
}

// knock is a struck thing, which rings at those multiples of a pitch.
func (m *mix) knock(start, length, pitch, gain float64, partials ...float64) {
	m.voice(start, length, gain, func(t float64) (sum float64) {
		for n, partial := range partials {
			sum += math.Sin(2*math.Pi*pitch*partial*t*length) / (1 + 0.6*float64(n))
		}
		return sum
	})
}

// scatter calls add at uneven times. Luck is random, and left falls as the time
// runs out; both lie between 0 and 1.
func (m *mix) scatter(count int, from, to float64, add func(at, luck, left float64)) {
	random := rand.New(rand.NewPCG(uint64(count), 2))
	for n := range count {
		t := (float64(n) + 0.7*random.Float64()) / float64(count)
		add(from+(to-from)*t, random.Float64(), 1-0.7*t)
	}
}
