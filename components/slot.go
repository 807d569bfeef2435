package components

import (
	"unsafe"

	"github.com/yohamta/donburi"
)

// Slot is the cell index's entry for one cell of one layer. Gem is nil if
// nothing is there. A slot is emptied when its entity goes, and donburi never
// moves a component's data, so the pointers hold.
type Slot struct {
	Entry  *donburi.Entry
	Gem    *GemData
	Motion *MotionData
	// HoleWave is the wave that emptied the cell, or set its piece free, until the next fall.
	HoleWave int

	// form is what the entity was when last asked, and archetype where donburi
	// kept it then. Adding or removing a component changes that.
	form      *Form
	archetype unsafe.Pointer
}

// Fill puts in the slot a new entity with a form's Layout, and gives it the form's data.
func (s *Slot) Fill(entry *donburi.Entry, form *Form) {
	s.Entry, s.Gem, s.Motion, s.archetype = entry, Gem.Get(entry), Motion.Get(entry), unsafe.Pointer(entry.Archetype())
	s.Refill(s, entry.Entity(), form)
}

// Refill is Fill for an entity that a pool has brought back, and that once filled another slot.
func (s *Slot) Refill(once *Slot, entity donburi.Entity, form *Form) {
	s.Entry, s.Gem, s.Motion, s.archetype, s.form = once.Entry.World.Entry(entity), once.Gem, once.Motion, once.archetype, form
	*s.Gem, *s.Motion = GemData{}, MotionData{}
	for i := range form.data {
		Value(s.Entry, form.data[i].Component).Set(form.data[i].Data)
	}
}

// Form returns the entity's components as they are now. It returns the same
// Form for as long as they stay the same.
func (s *Slot) Form() *Form {
	if s.archetype != unsafe.Pointer(s.Entry.Archetype()) || len(s.form.data) > 0 && !s.form.sameData(s.Entry) {
		s.copyForm()
	}
	return s.form
}

// Traits is quicker than Form, as it need not look at the components' data.
func (s *Slot) Traits() *Traits {
	if s.archetype != unsafe.Pointer(s.Entry.Archetype()) {
		s.copyForm()
	}
	return &s.form.Traits
}

// IsPlain reports whether the entity is surely a plain gem, as most are. The
// compiler inlines it, so it serves loops over the whole board.
func (s *Slot) IsPlain() bool {
	return s.form.Plain && s.archetype == unsafe.Pointer(s.Entry.Archetype())
}

// LeadsTo reports whether the slot holds a piece, or one that may become it after some hits.
func (s *Slot) LeadsTo(piece *Form) bool {
	return s.Gem != nil && (s.Gem.Token.Kind == piece.Token.Kind || !s.IsPlain() && s.Traits().Leaves && s.Form().LeadsTo(piece))
}

func (s *Slot) copyForm() {
	s.form, s.archetype = s.form.after(s.Entry), unsafe.Pointer(s.Entry.Archetype())
}

// Printed returns the entity's token with the number that board text gives it:
// its hits left or else its timer, where that is not as declared.
func (s *Slot) Printed() Token {
	token := s.Gem.Token
	switch {
	case s.Has(Hits):
		if hits := Hits.Get(s.Entry); hits.Taken != 0 {
			token.Count = int32(hits.Left())
		}
	case s.Has(Countdown):
		if timer := Countdown.Get(s.Entry); timer.Spent != 0 {
			token.Count = int32(timer.Left())
		}
	}
	return token
}

// SetCount gives the entity a number from board text, if that is not 0.
func (s *Slot) SetCount(count int32) {
	switch {
	case count == 0:
	case s.Has(Hits):
		hits := Hits.Get(s.Entry)
		hits.Taken = hits.Count - int(count)
	case s.Has(Countdown):
		timer := Countdown.Get(s.Entry)
		timer.Spent = timer.Moves - int(count)
	}
}

// Has reports whether the slot holds an entity with a component.
func (s *Slot) Has(component donburi.IComponentType) bool {
	return s.Gem != nil && s.Entry.HasComponent(component)
}
