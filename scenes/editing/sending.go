package editing

import (
	"cmp"
	"errors"
	"path/filepath"

	"gemfall/assets/sound"
	"gemfall/components/tuning"
	"gemfall/internal/editor"
	"gemfall/internal/engine/link"
	"gemfall/internal/lang"
	"gemfall/internal/shelf"
	"gemfall/scenes/editing/strip"
)

// Save writes the pack's folder. A browser, which has none, downloads its zip.
func (s *PackScreen) Save() { s.save() }

func (s *PackScreen) save() (saved bool) {
	if s.app.Platform.Download != nil {
		return s.zip()
	}
	was := s.Path
	removed, err := s.Pack.Save(s.app.Platform.ExportFolder)
	switch s.keep(); {
	case err != nil:
		s.refuse("editor.unsavable", err)
	case was == "":
		s.app.Inform("editor.saved_as", s.Path)
	case was != s.Path:
		s.app.Notify("editor.moved", filepath.Base(was), s.Path)
	case removed > 0:
		s.app.Inform("packing.saved_removed", filepath.Join(filepath.Base(s.Path), editor.RemovedFolder))
	default:
		s.app.Notify("editor.saved")
	}
	return err == nil
}

// SaveZip downloads the pack as one file. A desktop writes it beside the pack's folder.
func (s *PackScreen) SaveZip() { s.zip() }

func (s *PackScreen) zip() (saved bool) {
	if s.midFit() {
		return false
	}
	data, err := s.Zip()
	name, folder := s.Pack.Name()+".zip", s.app.Platform.ExportFolder
	if s.Path != "" {
		folder = filepath.Dir(s.Path)
	}
	if download := s.app.Platform.Download; err == nil && download != nil {
		download(name, data)
		s.app.Inform("packing.downloaded", name)
	} else if err == nil {
		if name, err = editor.CreateFile(filepath.Join(folder, name), data); err == nil {
			s.app.Inform("editor.saved_as", name)
		}
	}
	if err != nil {
		s.refuse("editor.unsavable", err)
	}
	return err == nil
}

// CopyLink puts the whole pack on the clipboard, if every level can be played.
func (s *PackScreen) CopyLink() {
	if s.midFit() {
		return
	}
	if i := s.Curve.FirstBroken(); i >= 0 {
		s.refuse("notice.plain", editor.Unplayable(i))
		return
	}
	switch text, err := s.Link(s.app.Platform.Address, tuning.Text{English: strip.Title(s.app.Kit, s.Pack)}); {
	case errors.Is(err, link.ErrTooLarge):
		s.app.Sound(sound.Thud)
		s.app.Notify("notice.plain", s.app.T("packing.link.large"))
	case err != nil:
		s.refuse("packing.no_link", err)
	default:
		copyLink(s.app.Kit, text)
	}
}

// Play shows the pack's map, as a friend will see it. It is not put on the shelf,
// where it might take the place of the pack that it is a copy of.
func (s *PackScreen) Play() {
	built, err := s.Pack.Build()
	if err != nil {
		s.refuse("packing.no_play", err)
		return
	}
	if !s.keep() { // the map would take the only copy off the screen
		return
	}
	s.Rest()
	built.Title = cmp.Or(s.Title, tuning.Text{English: strip.Title(s.app.Kit, s.Pack)})
	levels := shelf.NewLevels(built)
	levels.ID = s.ID
	s.app.ShowPack(levels)
}

// midFit reports whether a fit is under way, and says so: what was sent now would be half fitted.
func (s *PackScreen) midFit() bool {
	if s.Fitting() {
		s.app.Sound(sound.Thud)
		s.app.Notify("notice.plain", s.app.T("packing.mid_fit"))
	}
	return s.Fitting()
}

// refuse says why the pack cannot be had, and shows any level that is to blame.
func (s *PackScreen) refuse(notice string, err error) {
	s.app.Sound(sound.Thud)
	if i, ok := errors.AsType[editor.Unplayable](err); ok {
		s.Choose(int(i))
		s.app.Notify("notice.plain", s.app.T("packing.unplayable", lang.Number(int(i)+1)))
	} else {
		s.app.Fault(notice, err)
	}
}
