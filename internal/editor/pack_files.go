package editor

import (
	"cmp"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/link"
	"gemfall/internal/engine/pack"
	"gemfall/internal/engine/schema"
	"gemfall/internal/engine/syntax"
	"gemfall/internal/engine/theme"
	"gemfall/internal/engine/tomledit"
	"gemfall/internal/wording"
)

// What keeps a pack from being sent.
var (
	ErrEmpty = wording.Errorf("the pack has no level yet")
	ErrMedia = wording.Errorf("a link has no room for the pack's own pictures and sounds; send its zip")
)

// Unplayable is the fault of a pack whose level at this index cannot be played.
type Unplayable int

func (i Unplayable) Error() string { return fmt.Sprintf("level %d cannot be played", int(i)+1) }

// packFile is one of a pack's TOML files, and the ID of its level. That of pack.toml is 0.
type packFile struct {
	ID int
	pack.Text
}

func isInfo(name string) bool { return strings.EqualFold(name, pack.InfoFile) }

// read makes the pack that of some files, with no undo. After an error it is as it was.
func (p *Pack) read(texts []pack.Text) (files []packFile, err error) {
	next := &Pack{packRecord: packRecord{Path: p.Path, LastID: p.LastID}}
	for _, text := range texts {
		if isInfo(text.Name) {
			next.Info, files = text, slices.Insert(files, 0, packFile{0, text})
			continue
		}
		next.LastID++
		next.Levels, files = append(next.Levels, &PackLevel{ID: next.LastID, File: text.Name, Text: text.Data}), append(files, packFile{next.LastID, text})
	}
	if err := next.ground(mediaFiles{p}); err != nil {
		return nil, err
	}
	starts := map[int]Chapter{}
	for _, chapter := range next.info.Chapters {
		i := slices.IndexFunc(next.Levels, func(l *PackLevel) bool { return pack.StartsAt(chapter.First, l.File) })
		if i < 0 {
			return nil, pack.NoFirst(chapter)
		}
		starts[i] = Chapter{chapter.Key, chapter.Name}
	}
	var chapter Chapter
	for i, l := range next.Levels {
		chapter = cmp.Or(starts[i], chapter)
		l.Chapter = chapter
	}
	p.contents, p.Info, p.LastID = contents{next.info.Title, next.Levels}, next.Info, next.LastID
	p.info, p.looks, p.undo, p.redo, p.topic = next.info, next.looks, nil, nil, ""
	p.Revision++
	return files, nil
}

// ground reads what the levels stand on: the pack.toml, and the pictures and sounds, if any.
func (p *Pack) ground(media fs.FS) error {
	p.looks = theme.In(media)
	file, err := gamefile.Parse(filepath.Join(p.Path, pack.InfoFile), p.Info.Data)
	if err == nil {
		p.info, err = file.In(p.looks).PackInfo()
	}
	return err
}

// fileNames returns a name for each level, by which they are played in order.
// They keep those that they came with for as long as that can be.
func (p *Pack) fileNames() []string {
	names, last := make([]string, len(p.Levels)), 0
	for i, l := range p.Levels {
		names[i] = cmp.Or(l.File, fmt.Sprintf("%02d.toml", last+1))
		last = max(last, numberOf(names[i]))
		if i > 0 && pack.Compare(names[i-1], names[i]) >= 0 {
			return p.renumbered()
		}
	}
	return names
}

// renumbered counts the levels' files anew, and keeps the words in their names.
func (p *Pack) renumbered() (names []string) {
	for i, l := range p.Levels {
		words := strings.TrimLeft(strings.TrimSuffix(l.File, filepath.Ext(l.File)), "0123456789 ._-")
		names = append(names, strings.TrimSuffix(fmt.Sprintf("%02d-%s", i+1, words), "-")+".toml")
	}
	return names
}

// files returns the pack's TOML as it would be saved, with any pack.toml first.
func (p *Pack) files() ([]packFile, error) {
	names := p.fileNames()
	info, err := p.infoText(names)
	if err != nil {
		return nil, err
	}
	var files []packFile
	if p.Info.Name != "" || len(info) > 0 {
		files = append(files, packFile{0, pack.Text{Name: cmp.Or(p.Info.Name, pack.InfoFile), Data: info}})
	}
	for i, l := range p.Levels {
		if l.Half != nil {
			return nil, Unplayable(i)
		}
		files = append(files, packFile{l.ID, pack.Text{Name: names[i], Data: l.Text}})
	}
	return files, nil
}

// infoText returns the pack.toml that was read, with the title and the chapters written in.
func (p *Pack) infoText(names []string) ([]byte, error) {
	var changes []tomledit.Change
	set := func(key string, from, to tuning.Text) {
		if from != to && to == (tuning.Text{}) {
			changes = append(changes, tomledit.Change{Key: key})
		} else if from != to {
			changes = append(changes, tomledit.Change{Key: key, Literal: schema.TextLiteral(to)})
		}
	}
	set("title", p.info.Title, p.Title)
	gone := slices.Clone(p.info.Chapters)
	for i, l := range p.Levels {
		if !p.StartsChapter(i) {
			continue
		}
		var was gamefile.Chapter
		if n := slices.IndexFunc(gone, func(c gamefile.Chapter) bool { return c.Key == l.Chapter.Key }); n >= 0 {
			was = gone[n]
			gone = slices.Delete(gone, n, n+1)
		}
		table := "chapter." + l.Chapter.Key
		if set(table+".name", was.Name, l.Chapter.Name); !pack.StartsAt(was.First, names[i]) {
			changes = append(changes, tomledit.Change{Key: table + ".first", Literal: syntax.Quote(names[i])})
		}
	}
	for _, chapter := range gone {
		changes = append(changes, tomledit.Change{Key: "chapter." + chapter.Key})
	}
	if len(changes) == 0 {
		return p.Info.Data, nil
	}
	return tomledit.Edit(p.Info.Data, changes)
}

// Name returns what the pack's zip or folder is called, without an ending.
func (p *Pack) Name() string {
	switch {
	case p.Path != "":
		return filepath.Base(p.Path)
	case p.Title == tuning.Text{}:
		return "levels"
	}
	return strings.TrimSuffix(pack.FileNameFor(p.Title), ".toml")
}

// texts returns the pack's TOML as it would be sent. A pack with no title takes the one given.
func (p *Pack) texts(title tuning.Text) (texts []pack.Text, err error) {
	if len(p.Levels) == 0 {
		return nil, ErrEmpty
	}
	titled := *p
	titled.Title = cmp.Or(p.Title, title)
	files, err := titled.files()
	for _, file := range files {
		texts = append(texts, file.Text)
	}
	return texts, err
}

// bundle returns a zip of the pack, with every picture and sound that its levels have named.
func (p *Pack) bundle() ([]byte, error) {
	texts, err := p.texts(p.Title)
	if err != nil {
		return nil, err
	}
	for i := range p.Levels {
		p.reading(i) // which reads the files that it names
	}
	return pack.Bundle(texts, mediaFiles{p}, p.looks.Used())
}

// Build returns the pack as a player gets it.
func (p *Pack) Build() (*pack.Pack, error) {
	zip, err := p.bundle()
	if err != nil {
		return nil, err
	}
	return pack.Unzip(p.Name()+".zip", zip)
}

// Zip returns the pack as one file.
func (p *Pack) Zip() ([]byte, error) {
	built, err := p.Build()
	if err != nil {
		return nil, err
	}
	return built.Zip()
}

// Link returns a link to the pack, on the page at an address. A link has no name
// of its own, so a pack with no title takes the one given.
func (p *Pack) Link(address string, title tuning.Text) (string, error) {
	built, err := p.Build()
	if err != nil {
		return "", err
	}
	if built.HasMedia() {
		return "", ErrMedia
	}
	texts, _ := p.texts(title) // the pack has just been built of them
	zip, err := pack.Bundle(texts, nil, nil)
	if err != nil {
		return "", err
	}
	return link.Pack.To(address, zip)
}

// ReceivePack returns the pack of the link in a message.
func ReceivePack(message string) (*pack.Pack, error) {
	zip, err := link.Pack.Open(message)
	if err != nil {
		return nil, err
	}
	return pack.Unzip("link", zip)
}
