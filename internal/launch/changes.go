package launch

import "time"

// Changes returns a function to ask often whether some tunings, or the pictures
// and sounds that they name, have been saved since it last said so.
func Changes(paths []string, every time.Duration) func() bool {
	next := reloader(paths, every, func() (*bool, error) { return new(true), nil })
	return func() bool {
		changed, _ := next() // it loads nothing
		return changed != nil
	}
}
