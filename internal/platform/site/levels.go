package site

import (
	"gemfall/internal/engine/pack"
)

// Levels is a pack, as a site carries it.
type Levels struct {
	pack *pack.Pack
	zip  []byte
}

// OpenLevels reads and checks a pack's folder or zip. The site is public, so
// whatever the pack does not use stays behind.
func OpenLevels(name string) (*Levels, error) {
	levels, err := pack.Open(name)
	if err != nil {
		return nil, err
	}
	for _, level := range levels.Levels {
		if _, err := level.Deal(level.Seed); err != nil {
			return nil, err
		}
	}
	data, err := levels.Zip()
	if err != nil {
		return nil, err
	}
	// The page will read the copy, so that is what must open.
	if _, err := pack.Unzip(name, data); err != nil {
		return nil, err
	}
	return &Levels{levels, data}, nil
}

// Offer makes the site open on a pack, under the pack's title.
func (s Site) Offer(levels *Levels) error {
	s["levels.zip"] = levels.zip
	return s.stamp(levels.pack)
}
