package components

import "slices"

// WithCount returns the piece as a number in board text lays it: with so many hits
// left or, if it has no Hits, so many moves on its timer. With 0 it is as declared.
func (f *Form) WithCount(count int32) *Form {
	if count == 0 {
		return f
	}

	parts := slices.Clone(f.parts)
	for i, part := range parts {
		switch data := part.Data.Interface().(type) {
		case HitsData:
			data.Taken = data.Count - int(count)
			parts[i] = PartOf(Hits, data)
		case CountdownData:
			if !f.Has(Hits) {
				data.Spent = data.Moves - int(count)
				parts[i] = PartOf(Countdown, data)
			}
		}
	}
	made := NewForm(f.Name, f.Mark, f.Token, parts, f.declared)
	made.Upright = f.Upright
	made.Link()
	return made
}
