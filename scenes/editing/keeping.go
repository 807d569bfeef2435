package editing

import (
	"path/filepath"

	"gemfall/internal/editor"
)

// keep stores the draft, so that it outlives a crash, and reports whether the
// disk has it. If not, a notice says so for as long as that lasts.
func (s *Screen) keep() bool {
	if s.keptAt = s.app.Seconds; s.member != nil {
		return s.keepInPack()
	}
	if err := s.entry.Keep(s.Draft); err != nil {
		s.refusal = err
		s.app.Insist("drafts.refused", err)
	} else if s.refusal != nil && !s.entry.Unkept() {
		s.refusal = nil
		s.app.Dismiss("drafts.refused")
	}
	return s.refusal == nil
}

// keepOrDownload is keep for a designer who has asked for it. A browser whose
// storage refuses the draft downloads it instead.
func (s *Screen) keepOrDownload() bool {
	if s.entry.Touch(); s.keep() { // a touch tries the disk again
		return true
	}
	if s.app.Platform.Download == nil {
		s.app.Insist("drafts.refused", s.refusal)
		return false
	}
	if s.download() != nil { // even a level that is half made is worth its text
		text, err := s.Text()
		if err != nil {
			s.app.Fault("editor.unsavable", err)
			return false
		}
		s.app.Platform.Download(s.entry.DownloadName(s.Draft), text)
	}
	s.keep()
	s.tellOfRescue()
	return false
}

func (s *Screen) download() error {
	err := s.Export(func(text []byte) error {
		s.app.Platform.Download(s.entry.DownloadName(s.Draft), text)
		return nil
	})
	if err == nil {
		s.opened = s.Level
	}
	return err
}

func (s *Screen) tellOfRescue() {
	s.app.Dismiss("drafts.refused")
	s.app.Fault("drafts.rescued", s.refusal)
}

// Unsaved reports whether there is work to ask about before leaving. A draft
// with no file that is kept as it was opened has none.
func (s *Screen) Unsaved() bool {
	return s.HasSheet() && s.entry.Unkept() || s.Draft.Unsaved() && (s.Path != "" || s.entry.Unkept() || !s.Equal(s.opened))
}

// discard goes back to the level's file or, with none, to the draft as it was opened.
func (s *Screen) discard() {
	if s.DropSheet(); s.Path != "" {
		s.Discard()
	} else {
		s.Change("", func(l *editor.Level) { *l = s.opened })
	}
	s.keep()
}

func (s *Screen) Save() {
	if _, ok := s.Playable(); !ok {
		return
	}
	if s.member != nil {
		s.keep()
		s.member.of.Save()
		return
	}
	was, downloads := s.Path, s.app.Platform.Download != nil
	var moved bool
	var err error
	if s.keep(); downloads {
		err = s.download()
	} else if moved, err = s.Draft.Save(levelFolder(s.app.Platform)); err == nil {
		if was == "" {
			_ = s.Reload() // for the pictures in its folder; without them it is still saved
		}
		s.opened = s.Level
	}
	switch kept := s.keep(); {
	case err != nil:
		s.app.Fault("editor.unsavable", err)
	case downloads && !kept:
		s.tellOfRescue()
	case downloads:
		s.app.Notify("editor.downloaded")
	case moved:
		s.app.Notify("editor.moved", filepath.Base(was), s.Path)
	case was == "":
		s.app.Inform("editor.saved_as", s.Path)
	default:
		s.app.Notify("editor.saved")
	}
}
