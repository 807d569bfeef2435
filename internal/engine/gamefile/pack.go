package gamefile

import (
	"reflect"
	"slices"

	"gemfall/components/tuning"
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
	Name tuning.Text
	// First names the file of its first level, and Looks is how it looks and sounds.
	First string
	Looks *File
	// Fault returns an error at the chapter's place in the file.
	Fault func(cause string) error
}

// only returns the file with just some entries at its top.
func (f *File) only(fields []*entry) *File {
	part := *f
	part.root.fields = fields
	return &part
}

// PackInfo reads the file as a pack.toml.
func (f *File) PackInfo() (PackInfo, error) {
	info := PackInfo{Shared: f.only(slices.DeleteFunc(slices.Clone(f.root.fields), func(e *entry) bool { return e.name == "title" || e.name == "chapter" }))}
	if e, ok := f.find("title"); ok {
		if err := f.decode(reflect.ValueOf(&info.Title).Elem(), tuning.Key{}, e); err != nil {
			return info, err
		}
	}
	chapters, ok := f.find("chapter")
	if !ok {
		return info, nil
	}
	for _, e := range append([]*entry{chapters}, chapters.fields...) {
		if !e.isTable() {
			return info, f.errorf(e.offset, "%s %v", e.path, e.mustBe("a table, under a header such as [chapter.orchard]"))
		}
	}
	for _, e := range chapters.fields {
		chapter, err := f.chapter(e)
		if err != nil {
			return info, err
		}
		info.Chapters = append(info.Chapters, chapter)
	}
	return info, nil
}

func (f *File) chapter(table *entry) (chapter Chapter, err error) {
	chapter.Looks = f.only(nil)
	chapter.Fault = func(cause string) error { return f.errorf(table.offset, "%s: %s", table.path, cause) }
	for _, e := range table.fields {
		switch e.name {
		case "name":
			err = f.decode(reflect.ValueOf(&chapter.Name).Elem(), tuning.Key{}, e)
		case "first":
			err = f.decode(reflect.ValueOf(&chapter.First).Elem(), tuning.Key{}, e)
		case "palette", "pictures", "sounds", "music":
			chapter.Looks = f.only(append(chapter.Looks.root.fields, e))
		default:
			err = f.errorf(e.offset, "unknown key %s; %s", e.path, wording.Suggest(e.name, []string{"name", "first", "palette", "pictures", "sounds", "music"}))
		}
		if err != nil {
			return chapter, err
		}
	}
	return chapter, nil
}
