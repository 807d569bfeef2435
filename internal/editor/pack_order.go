package editor

import (
	"slices"
	"strconv"

	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
)

// Move gives a level the place and the chapter of another.
func (p *Pack) Move(from, to int) {
	if from != to {
		l := p.Levels[from].in(p.Levels[to].Chapter)
		p.change("", func(c *contents) { c.Levels = slices.Insert(slices.Delete(c.Levels, from, from+1), to, l) })
	}
}

// Step moves a level one place earlier or later. The edge of a chapter counts as a place.
func (p *Pack) Step(i, by int) {
	if next := p.Levels[i+by].Chapter; next != p.Levels[i].Chapter {
		p.change("", func(c *contents) { c.Levels[i] = c.Levels[i].in(next) })
	} else {
		p.Move(i, i+by)
	}
}

func (l *PackLevel) in(chapter Chapter) *PackLevel {
	next := *l
	if next.Chapter = chapter; chapter.Key != l.Chapter.Key {
		next.read = nil // it has other looks
	}
	return &next
}

// SetTitle gives the pack its title.
func (p *Pack) SetTitle(title tuning.Text) {
	if title != p.Title {
		p.change("title", func(c *contents) { c.Title = title })
	}
}

// StartsChapter reports whether a level is the first of a chapter.
func (p *Pack) StartsChapter(i int) bool {
	key := p.Levels[i].Chapter.Key
	return key != "" && (i == 0 || p.Levels[i-1].Chapter.Key != key)
}

// NameChapter names the chapter that starts at a level, and starts one there if none does.
func (p *Pack) NameChapter(i int, name tuning.Text) {
	key := p.Levels[i].Chapter.Key
	if !p.StartsChapter(i) {
		key = p.freeKey()
	}
	p.setChapter(i, Chapter{key, name})
}

func (p *Pack) freeKey() string {
	for n := 1; ; n++ {
		key := "part" + strconv.Itoa(n)
		if !slices.ContainsFunc(p.Levels, func(l *PackLevel) bool { return l.Chapter.Key == key }) &&
			!slices.ContainsFunc(p.info.Chapters, func(c gamefile.Chapter) bool { return c.Key == key }) {
			return key
		}
	}
}

// RemoveChapter joins the chapter that starts at a level to the one before it.
func (p *Pack) RemoveChapter(i int) {
	var before Chapter
	if i > 0 {
		before = p.Levels[i-1].Chapter
	}
	p.setChapter(i, before)
}

// setChapter changes the chapter of a level, and of those after it that share it.
func (p *Pack) setChapter(i int, chapter Chapter) {
	if was := p.Levels[i].Chapter; was != chapter {
		p.change("chapter", func(c *contents) {
			for ; i < len(c.Levels) && c.Levels[i].Chapter == was; i++ {
				c.Levels[i] = c.Levels[i].in(chapter)
			}
		})
	}
}
