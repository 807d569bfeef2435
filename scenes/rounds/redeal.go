package rounds

import "gemfall/internal/shelf"

// MayRedeal reports whether a round that has ended can be dealt again as it was,
// and whether that differs from a plain retry, which a given seed makes the same.
func (a *Director) MayRedeal(s *shelf.Session) bool {
	source := s.Source()
	if s.Origin.Kind == shelf.Trial {
		source = s.Origin.Setup
	}
	return source != nil && !source.HasSeed && a.Shelf.Current.Origin.Seed == nil && !s.Outdated()
}

// Redeal plays such a round again from its own seed.
func (a *Director) Redeal(s *shelf.Session) {
	switch i, isLevel := s.Level(); {
	case isLevel:
		a.Discard(func() { a.begin(a.Shelf.DealLevel(i, s.Seed)) })
	case s.Origin.Kind == shelf.Trial:
		a.Nav.Pop() // its end screen, and then the round
		a.Nav.Pop()
		a.try(s.Origin.Setup, s.Seed)
	default:
		a.Discard(func() { a.begin(a.Shelf.Deal(s.Seed)) })
	}
}
