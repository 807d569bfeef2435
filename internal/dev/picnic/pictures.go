package main

import (
	"math"
	"math/cmplx"
	"math/rand/v2"
)

const stickerSide = 192

// stickers run from -1 to 1 each way. Each fruit has its own shape as well as colour.
var stickers = map[string]func(*sheet){
	"strawberry": func(s *sheet) {
		s.plump(0xf4485aff, 0xd22c48ff, oval(0.64, 0.7).bent(func(x, y float64) (float64, float64) { return x * (1 - 0.46*y), y + 0.12 }))
		for _, seed := range []complex128{-0.4 - 0.05i, 0.02i, 0.4 - 0.05i, -0.2 + 0.28i, 0.2 + 0.28i, 0.54i} {
			s.fill(0xffe9a8ff, oval(0.04, 0.065).at(seed))
		}
		s.inked(green, leaf(-0.56i, -0.54-0.42i, 0.24), leaf(-0.56i, 0.54-0.42i, 0.24), leaf(-0.62i, -0.2-0.2i, 0.26), leaf(-0.62i, 0.22-0.2i, 0.26), stick(-0.56i, 0.07-0.8i, 0.1))
	},
	"pear": func(s *sheet) {
		s.fill(ink, stick(-0.55i, 0.1-0.84i, 0.12))
		s.plump(0x9bd646ff, 0x6cb534ff, oval(1, 0.74).bent(func(x, y float64) (float64, float64) {
			return x * (0.52 + 0.17*math.Tanh(5*y+0.2)), y + 0.1
		}))
		s.inked(0x2f9448ff, leaf(0.14-0.64i, 0.66-0.66i, 0.26))
		s.fill(shine, oval(0.07, 0.15).turned(0.3).at(-0.35+0.32i))
		s.fill(0x5a9c2cff, disc(0.26+0.36i, 0.035), disc(0.14+0.52i, 0.035), disc(0.34+0.52i, 0.03))
	},
	"blueberry": func(s *sheet) {
		s.plump(0x4f93f0ff, 0x3569d0ff, oval(0.76, 0.71).at(0.04i))
		s.fill(0x23408fff, round(func(a float64) float64 { return 0.22 + 0.08*math.Cos(5*a) }).stretched(1, 0.8).at(0.14-0.26i))
		s.fill(0x7db5ffff, oval(0.09, 0.07).at(0.14-0.26i))
		s.fill(shine, oval(0.07, 0.18).turned(0.25).at(-0.5-0.06i))
	},
	"banana": func(s *sheet) {
		bend := func(x, y float64) (float64, float64) { return x, y + 0.3 - 0.56*x*x }
		s.inked(0x8c5a33ff, stick(0.52-0.56i, 0.5-0.78i, 0.1))
		s.inked(0xf5b622ff, pillow(1, 1.75).stretched(0.92, 0.31).bent(bend).turned(-0.6).at(-0.02i))
		s.fill(0xffdf45ff, pillow(1, 1.6).stretched(0.86, 0.21).at(-0.08i).bent(bend).turned(-0.6).at(-0.02i))
		s.fill(shine, oval(0.36, 0.04).at(-0.13i).bent(bend).turned(-0.6))
	},
	"grapes": func(s *sheet) {
		s.fill(ink, stick(-0.4i, -0.1-0.82i, 0.12))
		s.inked(green, leaf(-0.58i, 0.6-0.72i, 0.26))
		for _, at := range []complex128{0.58i, -0.25 + 0.2i, 0.25 + 0.2i, -0.5 - 0.24i, 0.5 - 0.24i, -0.22i} {
			s.plump(0xa95fdcff, 0x8240bdff, disc(at, 0.26))
			s.fill(shine, disc(at-0.09-0.1i, 0.055))
		}
	},
	"biscuit": func(s *sheet) {
		biscuit(s)
		for n := range 9 {
			s.fill(0xb9783aff, disc(complex(float64(n%3-1), float64(n/3-1))*0.38, 0.065))
		}
	},
	"iced-biscuit": func(s *sheet) {
		biscuit(s)
		s.inked(0x6f4029ff, pillow(0.64, 5))
		for n := range 11 {
			at := cmplx.Rect(0.16*math.Sqrt(float64(n)+0.4), 2.4*float64(n))
			s.fill([]uint32{white, 0xff9db8ff, 0x9be8d8ff}[n%3], stick(-0.06, 0.06, 0.08).turned(1.9*float64(n)).at(at))
		}
	},
	"honey": func(s *sheet) {
		puddle := pillow(0.93, 5).bent(func(x, y float64) (float64, float64) { return x + 0.03*math.Sin(8*y), y + 0.03*math.Sin(8*x) })
		s.fill(0xe08a12ff, puddle)
		s.fill(0xffb93bff, puddle.times(0.92))
		s.fill(shine, stick(-0.72-0.5i, -0.62-0.7i, 0.08), disc(-0.44-0.75i, 0.04), disc(0.7+0.68i, 0.05))
	},
	"ladybird": func(s *sheet) {
		for _, side := range []float64{-1, 1} {
			for _, y := range []float64{-0.5, -0.05, 0.4} {
				s.fill(ink, stick(-0.1i, complex(side*(0.82-0.3*y*y), 1.1*y), 0.09))
			}
			s.fill(ink, stick(0.6i, complex(0.3*side, 0.86), 0.06), disc(complex(0.3*side, 0.86), 0.07))
		}
		s.fill(ink, oval(0.42, 0.34).at(0.46i))
		s.plump(0xff6a2bff, 0xe04a1aff, oval(0.64, 0.6).at(-0.18i))
		s.fill(ink, stick(-0.78i, 0.42i, 0.07), disc(-0.3-0.42i, 0.13), disc(0.3-0.42i, 0.13), disc(-0.34, 0.15), disc(0.34, 0.15))
		s.fill(white, disc(-0.17+0.6i, 0.085), disc(0.17+0.6i, 0.085))
	},
	"bee": func(s *sheet) {
		s.inked(0xd9f3ffff, oval(0.22, 0.36).turned(-0.5).at(-0.28-0.46i))
		s.inked(0xf2fbffff, oval(0.22, 0.38).turned(0.35).at(0.12-0.48i))
		s.fill(ink, leaf(-0.3+0.22i, -0.97+0.22i, 0.2))
		s.plump(0xffd338ff, 0xf5a81fff, oval(0.72, 0.52).at(0.06+0.22i))
		s.fill(ink, oval(0.11, 0.46).at(-0.3+0.22i), oval(0.11, 0.54).at(0.08+0.22i), disc(0.5+0.1i, 0.075))
		s.fill(0xff8a70ff, oval(0.1, 0.07).at(0.44+0.34i))
	},
	"lolly": func(s *sheet) {
		s.inked(white, stick(0, 0.68+0.76i, 0.13))
		s.inked(white, disc(-0.08-0.1i, 0.72))
		for n, rgba := range []uint32{0xf4485aff, 0xffd338ff, 0x9bd646ff, 0x4f93f0ff, 0xa95fdcff} {
			s.fill(rgba, leaf(0, 0.72, 0.5).bent(func(x, y float64) (float64, float64) {
				p := cmplx.Rect(x, 2.2*x+0.5*y/max(x*(1-x), 0.1)*0.7+2*math.Pi*float64(n)/5)
				return real(p), imag(p)
			}).at(-0.08-0.1i))
		}
	},
}

func biscuit(s *sheet) {
	s.inked(0xdfa35aff, pillow(0.83, 6).bent(func(x, y float64) (float64, float64) {
		k := 1 + 0.035*math.Cos(20*math.Atan2(y, x))
		return x * k, y * k
	}))
	s.fill(0xf6cf8aff, pillow(0.68, 6))
}

// lawn is a checked cloth on grass, seen from above. A phone shows only its middle third.
func lawn() *sheet {
	const tilt, across, down, check = -0.1, 19, 11, 0.7
	s, luck := newSheet(1600, 1000, 100), rand.New(rand.NewPCG(3, 1))
	rect := func(x, y, w, h float64) outline {
		return outline{complex(x, y), complex(x+w, y), complex(x+w, y+h), complex(x, y+h)}
	}
	s.fill(0xb5df8aff, rect(-8, -5, 16, 10))
	for n := range 160 {
		at := complex(float64(n%16)-8+luck.Float64(), float64(n/16)-5+luck.Float64())
		if luck.IntN(4) > 0 {
			s.fill(0x92c96bff, leaf(at, at-0.3i, 0.12), leaf(at, at-0.15-0.2i, 0.14), leaf(at, at+0.15-0.2i, 0.14))
			continue
		}
		s.fill(white, round(func(a float64) float64 { return 0.1 + 0.17*math.Sqrt(math.Abs(math.Cos(4*a))) }).turned(luck.Float64()).at(at))
		s.fill(0xffc93bff, disc(at, 0.085))
	}
	const width, height = across * check, down * check
	cloth := rect(-width/2, -height/2, width, height).turned(tilt)
	s.fill(0x3c702838, cloth.at(0.08+0.12i))
	s.fill(0xfffaf0ff, cloth)
	for n := 0.0; n < across; n += 2 {
		s.fill(0xf76a6a48, rect(n*check-width/2, -height/2, check, height).turned(tilt))
		if n < down {
			s.fill(0xf76a6a48, rect(-width/2, n*check-height/2, width, check).turned(tilt))
		}
	}
	for _, plate := range []struct {
		at     complex128
		fruits []string
	}{{-6.3 + 3.3i, []string{"pear", "strawberry", "banana"}}, {6.4 + 2.9i, []string{"biscuit", "iced-biscuit", "grapes"}}} {
		s.fill(0x5a342630, disc(plate.at+0.08+0.12i, 1.35))
		s.fill(white, disc(plate.at, 1.35))
		s.fill(0x8fd3e0ff, disc(plate.at, 1.22))
		s.fill(0xf4fbfdff, disc(plate.at, 1.14))
		for n, name := range plate.fruits {
			stickers[name](s.around(plate.at+cmplx.Rect(0.52, 2.1*float64(n)-1.3), 0.55))
		}
	}
	return s
}
