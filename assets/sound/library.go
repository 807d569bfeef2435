package sound

import "math"

// bonus adds the sound of a library's bonus, gift or tool, if the effect is one.
func (m *mix) bonus(effect Effect) {
	switch effect {
	case Launch:
		m.glide(0.08, 240, 90, 0.26)
		m.noise(0.42, 0.1, 0.8, 0.3, true)
		m.slide(0.03, 0.4, 700, 2600, 0.07)
	case Sizzle:
		m.noise(0.2, 1, 0.6, 0.2, false)
		m.warble(0, 0.2, 300, 1100, 45, 0.1, 0.12)
	case Flutter:
		m.warble(0, 0.5, 330, 880, 34, 0.16, 0.15)
		m.bell(0.02, 0.3, note(7), 0.08)
	case Crackle:
		m.glide(0.2, 1200, 2500, 0.08)
		m.scatter(18, 0.16, 0.75, func(at, luck, left float64) { m.knock(at, 0.016, 900+3200*luck, 0.17*left, 1, 1.9) })
	case Salvo:
		m.noise(0.6, 0.08, 0.7, 0.22, true)
		for n := range 7 {
			m.slide(0.06*float64(n), 0.24, note(n-2), note(n+3), 0.1)
		}
	case Swarm:
		for n := range 3 {
			m.warble(0.08*float64(n), 0.6, note(n-4), note(n+3), 30+4*float64(n), 0.14, 0.11)
		}
	case Gift:
		for n, step := range []int{3, 5, 7, 10} {
			m.knock(0.065*float64(n), 0.2+0.12*float64(n), note(step), 0.12, 1, 3)
		}
	case Cuckoo:
		m.knock(0, 0.03, 1900, 0.12, 1, 1.6)
		m.knock(0.06, 0.2, note(3), 0.2, 1, 2)
		m.knock(0.24, 0.36, note(2), 0.2, 1, 2)
	case Hammer:
		m.glide(0.22, 260, 70, 0.42)
		m.knock(0, 0.1, 430, 0.2, 1, 2.4, 3.9)
		m.noise(0.08, 0.7, 0.2, 0.2, false)
	case Twang:
		m.knock(0, 0.4, 165, 0.16, 1, 2.01, 3.02, 4.05, 5.1)
		m.noise(0.3, 0.7, 0.1, 0.2, true)
	case Anvil:
		m.glide(0.25, 150, 50, 0.34)
		m.knock(0, 0.9, 1046, 0.13, 1, 1.005, 2.4, 3.76)
	}
}

// blocker adds the sound of a library's cover or blocker, if the effect is one.
func (m *mix) blocker(effect Effect) {
	switch effect {
	case Rattle:
		m.noise(0.03, 1, 0.7, 0.2, false)
		m.scatter(7, 0, 0.3, func(at, luck, left float64) { m.knock(at, 0.09, 1500+900*luck, 0.11*left, 1, 1.41, 2.3) })
	case Gloop:
		m.slide(0, 0.16, 330, 130, 0.3)
		m.slide(0.11, 0.16, 150, 430, 0.24)
	case Plop:
		m.glide(0.06, 500, 1700, 0.26)
		m.slide(0.07, 0.04, 1300, 2600, 0.07)
	case Masonry:
		m.glide(0.14, 170, 80, 0.3)
		m.noise(0.25, 0.4, 0.08, 0.28, false)
		m.scatter(4, 0.02, 0.3, func(at, luck, left float64) { m.knock(at, 0.06, 620+380*luck, 0.16*left, 1, 1.58, 2.2) })
	case Latch:
		m.knock(0, 0.04, 1250, 0.16, 1, 2.1)
		m.knock(0.06, 0.09, 340, 0.22, 1, 2.6)
		m.bell(0.1, 0.4, note(8), 0.1)
	case Vault:
		m.knock(0, 0.5, 130, 0.24, 1, 2.32, 3.1, 5.4)
		m.scatter(9, 0.1, 0.55, func(at, luck, left float64) { m.knock(at, 0.16, 3000+1600*luck, 0.07*left, 1, 1.34) })
	case Post:
		m.knock(0, 0.07, 560, 0.16, 1, 1.8, 3.1)
		m.noise(0.2, 0.4, 0.9, 0.13, true)
		m.bell(0.1, 0.35, note(6), 0.11)
	case Cannon:
		m.glide(0.4, 210, 42, 0.52)
		m.noise(0.4, 0.6, 0.02, 0.45, false)
	case China:
		m.knock(0, 0.08, 260, 0.2, 1, 2.6)
		m.scatter(11, 0, 0.4, func(at, luck, left float64) { m.knock(at, 0.1, 1400+2000*luck, 0.1*left, 1, 2.32) })
	case Splat:
		m.noise(0.14, 0.5, 0.05, 0.4, false)
		m.glide(0.12, 380, 110, 0.22)
	case Alarm:
		for n := range 16 {
			m.knock(0.04*float64(n), 0.12, 1760+330*float64(n%2), 0.09, 1, 2.7)
		}
	case Unlock:
		m.knock(0, 0.03, 1500, 0.15, 1, 1.7)
		m.knock(0.07, 0.2, 390, 0.18, 1, 2.56, 3.9)
		m.slide(0.12, 0.25, 620, 940, 0.07)
	}
}

// creature adds the sound of something in a library that lives or grew, if the effect is one.
func (m *mix) creature(effect Effect) {
	switch effect {
	case Chirp:
		m.slide(0, 0.07, 900, 1900, 0.15)
		m.slide(0.08, 0.1, 1900, 1100, 0.13)
	case Clam:
		m.knock(0, 0.05, 820, 0.2, 1, 1.9)
		m.scatter(4, 0.06, 0.3, func(at, luck, left float64) { m.slide(at, 0.05, 500+400*luck, 1500, 0.13*left) })
	case Pearl:
		m.knock(0, 0.5, note(10), 0.12, 1, 2.76)
		m.knock(0.08, 0.5, note(12), 0.08, 1, 2.76)
	case Buzz:
		for n := 1.0; n <= 5; n++ {
			m.warble(0, 0.5, 190*n, 230*n, 9, 0.05, 0.15/n)
		}
	case Hatch:
		m.scatter(3, 0, 0.1, func(at, luck, _ float64) { m.knock(at, 0.02, 1700+900*luck, 0.16, 1, 1.5) })
		m.warble(0.1, 0.32, 400, 1300, 16, 0.07, 0.17)
	case Acorn:
		for n, at := range []float64{0, 0.12, 0.2, 0.26} {
			m.knock(at, 0.12, note(2*n-1), 0.2, 1, 4)
		}
	case Burp:
		m.warble(0, 0.28, 260, 95, 27, 0.3, 0.32)
		m.noise(0.16, 0.2, 0.05, 0.25, false)
	case Squeak:
		m.knock(0, 0.08, 480, 0.2, 1, 2.2)
		m.warble(0.04, 0.2, 1500, 2300, 22, 0.06, 0.11)
	}
}

// warble is a slide whose pitch wavers, that many times a second and by that part of itself.
func (m *mix) warble(start, length, from, to, beats, depth, gain float64) {
	phase, pitch, rise := 0.0, from, growth(from, to, length)
	m.voice(start, length, gain, func(t float64) float64 {
		phase, pitch = phase+2*math.Pi*pitch*(1+depth*math.Sin(2*math.Pi*beats*t*length))/Rate, pitch*rise
		return math.Sin(phase)
	})
}
