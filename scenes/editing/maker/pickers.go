package maker

import (
	"fmt"
	"path"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/engine/explain"
	"gemfall/internal/engine/theme"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

// picker is a button that shows a value, and opens the list to choose another from.
func (s *screen) picker(v slot, text string, icon func(p *ui.Paint, at gfx.Vec, size float32), list string, rows func() []ui.Widget) ui.Widget {
	b := ui.NewButton(v.id, text, func() { s.offer(list, rows) })
	if b.Tall = rowHeight + 6; icon != nil {
		b.Icon = func(p *ui.Paint, at gfx.Vec, size float32, _ gfx.Pose) { icon(p, at, size*0.8) }
	}
	return b
}

// none is the choice of no value.
func (s *screen) none(text string, act func()) ui.Widget {
	return ui.Wide(520, ui.NewButton("none", text, func() {
		s.kit.Nav.Pop()
		act()
	}))
}

func (s *screen) pieceButton(v slot) ui.Widget {
	text, icon := s.t("none"), (func(*ui.Paint, gfx.Vec, float32))(nil)
	if name := v.get().String(); name != "" {
		text = s.kit.PieceName(name)
	}
	if piece := s.draft.Pieces().Named(v.get().String()); piece != nil {
		icon = func(p *ui.Paint, at gfx.Vec, size float32) { s.drawPiece(p, piece, at, size) }
	}
	return s.picker(v, text, icon, "choose_piece", func() []ui.Widget {
		return []ui.Widget{
			s.none(s.t("none"), func() { v.setTo("") }),
			s.pieceTiles("piece.", s.draft.Pieces().All, func(piece *c.Form) { v.setTo(piece.Name) }),
		}
	})
}

func (s *screen) pictureButton(v slot) ui.Widget {
	chosen := v.get().Interface().(tuning.Picture)
	text, icon := s.t("no_picture"), (func(*ui.Paint, gfx.Vec, float32))(nil)
	if sprite, ok := chosen.Sprite(); ok {
		text, icon = s.t("change"), func(p *ui.Paint, at gfx.Vec, size float32) { p.Sprite(sprite, at, size, gfx.Plain) }
	}
	tiles := func(pictures []tuning.Picture) ui.Widget {
		var cards []ui.Widget
		for _, picture := range pictures {
			sprite, _ := picture.Sprite()
			face := ui.NewStill(84, func(p *ui.Paint, r gfx.Rect) { p.Sprite(sprite, r.Centre(), min(r.W, r.H), gfx.Plain) })
			card := s.tile("picture."+picture.Name, explain.Spoken(picture.Name), face, func() { v.setTo(picture) })
			card.Chosen, cards = picture.Name == chosen.Name, append(cards, card)
		}
		return s.tiles(96, cards)
	}
	var packs, own []tuning.Picture
	return s.picker(v, text, icon, "choose_picture", func() []ui.Widget {
		if own == nil { // the files are read once, and only if the list is opened
			packs, own = s.draft.Pictures(v.Value.Type() != v.get().Type())
		}
		rows := []ui.Widget{s.none(s.t("no_picture"), func() { v.setTo(tuning.Picture{}) }), s.ownPicture(v)}
		if len(packs) > 0 {
			rows = append(rows, s.caption("packs_pictures"), tiles(packs), s.caption("own_pictures"))
		}
		return append(rows, tiles(own))
	})
}

// pictureSide is how many pixels each way a photo keeps. A store in a browser is small.
const pictureSide = 256

// ownPicture asks the device for a picture or, where it cannot, says where to put one.
func (s *screen) ownPicture(v slot) ui.Widget {
	pick := s.kit.Platform.PickPicture
	if pick == nil {
		return ui.NewParagraph(s.t("picture_beside"), ui.Quiet.Sized(24))
	}
	return ui.Wide(520, ui.NewPrimary("pick", s.t("pick_picture"), func() {
		list := s.kit.Nav.Top()
		pick(pictureSide, func(file string, data []byte) {
			if s.kit.Nav.Top() == list {
				s.host.AddPicture(file, data, func(picture tuning.Picture) {
					s.kit.Nav.Pop()
					v.setTo(picture)
				})
			}
		})
	}))
}

// soundName is the word for one of the game's sounds, or the name of a file.
func (s *screen) soundName(name string) string {
	if theme.IsSound(name) {
		return path.Base(name)
	}
	return s.t("sound." + name)
}

// soundButton's list plays each sound as it is chosen, and stays open for another.
func (s *screen) soundButton(v slot) ui.Widget {
	chosen := func() string { return v.get().Interface().(tuning.Sound).Name }
	text := s.t("none")
	if chosen() != "" {
		text = s.soundName(chosen())
	}
	var sounds []tuning.Sound
	return s.picker(v, text, nil, "choose_sound", func() []ui.Widget {
		if sounds == nil {
			sounds = s.draft.Sounds()
		}
		var buttons []ui.Widget
		for _, sound := range sounds {
			b := ui.NewButton("sound."+sound.Name, s.soundName(sound.Name), func() {
				v.setTo(sound)
				clip, _ := sound.Clip()
				s.kit.Hear(clip)
			})
			b.Tall, b.Lit = rowHeight, func() bool { return sound.Name == chosen() }
			buttons = append(buttons, b)
		}
		return []ui.Widget{s.none(s.t("none"), func() { v.setTo(tuning.Sound{}) }), s.tiles(190, buttons)}
	})
}

// swatches are colours to choose from, besides those of the level's gems.
var swatches = []tuning.Color{
	{0xff, 0x8f, 0xc8}, {0xff, 0xd4, 0x5e}, {0xa6, 0xf0, 0x4f}, {0x55, 0xe6, 0xc1}, {0x6f, 0xd3, 0xff}, {0x9a, 0x8f, 0xd0},
	{0xe0, 0xa0, 0x55}, {0x9a, 0x62, 0x3a}, {0xa5, 0xa3, 0xb5}, {0x4a, 0x4f, 0x6e},
}

func (s *screen) colorButton(v slot) ui.Widget {
	hex := func(color tuning.Color) string { return fmt.Sprintf("#%x", color[:]) }
	disc := func(color tuning.Color) func(*ui.Paint, gfx.Vec, float32) {
		return func(p *ui.Paint, at gfx.Vec, size float32) {
			p.Sprite(art.Disc, at, size*0.85, gfx.Tinted(gfx.RGB(color)))
		}
	}
	text, icon := s.t("none"), (func(*ui.Paint, gfx.Vec, float32))(nil)
	if chosen := v.get().Interface().(*tuning.Color); chosen != nil {
		text, icon = hex(*chosen), disc(*chosen)
	}
	return s.picker(v, text, icon, "choose_color", func() []ui.Widget {
		var cards []ui.Widget
		gems := s.draft.Tuning().Palette.Gems()
		for _, color := range append(gems[:], swatches...) {
			face := ui.NewStill(84, func(p *ui.Paint, r gfx.Rect) { disc(color)(p, r.Centre(), min(r.W, r.H)) })
			cards = append(cards, s.tile("color."+hex(color), hex(color), face, func() { v.setTo(&color) }))
		}
		return []ui.Widget{s.none(s.t("none"), func() { v.setTo((*tuning.Color)(nil)) }), s.tiles(96, cards)}
	})
}
