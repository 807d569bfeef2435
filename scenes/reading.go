package scenes

import "gemfall/scenes/reader"

// StartReader turns the mode for screen readers on. From then, a Step that changes the page hands it to show.
func (a *App) StartReader(show func(reader.Page)) {
	a.StopReader()
	a.reader, a.kit.Reading = reader.New(a.director, show), true
}

// StopReader turns the mode off.
func (a *App) StopReader() {
	if a.reader != nil {
		a.reader.Close()
		a.reader, a.kit.Reading = nil, false
	}
}

// Act takes what the player has done to an element of the page, for the next Step.
func (a *App) Act(action reader.Action) {
	if a.reader != nil {
		a.reader.Queue(action)
	}
}
