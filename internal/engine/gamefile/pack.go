package gamefile

import (
	"slices"

	"gemfall/components/tuning"
	"gemfall/internal/engine/schema"
	"gemfall/internal/engine/syntax"
	"gemfall/internal/wording"
)

// PackInfo is what a pack.toml says.
type PackInfo struct {
	Title    tuning.Text
	Chapters []Chapter
	// Shared is the rest of the file, which every level is laid over.
	Shared *File
}

// Chapter is a [chapter.NAME] table.
type Chapter struct {
	// Key is the NAME in its header.
	Key  string
	Name tuning.Text
	// First names the file of its first level, and Looks is how it looks and sounds.
	First string
	Looks *File
	// Fault returns an error at the chapter's place in the file.
	Fault func(cause error) error
}

// PackInfo reads the file as a pack.toml.
func (f *File) PackInfo() (PackInfo, error) {
	info := PackInfo{Shared: f.only(slices.DeleteFunc(slices.Clone(f.Root.Fields), func(e *syntax.Entry) bool { return e.Name == "title" || e.Name == "chapter" }))}
	if e, ok := f.Find("title"); ok {
		if err := schema.Decode(f.Source, e, &info.Title); err != nil {
			return info, err
		}
	}
	chapters, ok := f.Find("chapter")
	if !ok {
		return info, nil
	}
	for _, e := range append([]*syntax.Entry{chapters}, chapters.Fields...) {
		if !e.IsTable() {
			return info, f.Errorf(e.Offset, "%s %v", e.Path, e.MustBe(wording.Errorf("a table, under a header such as [chapter.orchard]")))
		}
	}
	for _, e := range chapters.Fields {
		chapter, err := f.chapter(e)
		if err != nil {
			return info, err
		}
		info.Chapters = append(info.Chapters, chapter)
	}
	return info, nil
}

func (f *File) chapter(table *syntax.Entry) (chapter Chapter, err error) {
	chapter.Key, chapter.Looks = table.Name, f.only(nil)
	chapter.Fault = func(cause error) error { return f.Errorf(table.Offset, "%s: %s", table.Path, cause) }
	for _, e := range table.Fields {
		switch e.Name {
		case "name":
			err = schema.Decode(f.Source, e, &chapter.Name)
		case "first":
			err = schema.Decode(f.Source, e, &chapter.First)
		case "palette", "pictures", "sounds", "music":
			chapter.Looks = f.only(append(chapter.Looks.Root.Fields, e))
		default:
			err = f.Errorf(e.Offset, "unknown key %s; %s", e.Path, wording.Suggest(e.Name, []string{"name", "first", "palette", "pictures", "sounds", "music"}))
		}
		if err != nil {
			return chapter, err
		}
	}
	return chapter, nil
}

// only returns the file with just some entries at its top.
func (f *File) only(fields []*syntax.Entry) *File {
	return &File{&schema.Source{Document: f.Only(fields), Folder: f.Folder}}
}
