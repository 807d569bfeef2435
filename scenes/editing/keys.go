package editing

// OwnKeys says that the editor's letters stay its own, whatever actions the player has put on them.
func (s *Screen) OwnKeys() {}

// OwnKeys says the same of a pack's screen.
func (s *PackScreen) OwnKeys() {}
