package scenes

import "gemfall/scenes/opening"

// Complain tells the player of a fault that the platform has met.
func (a *App) Complain(err error) { a.kit.Complain(err) }

// DropText opens what was dropped with no file, or says that it cannot be opened.
func (a *App) DropText(text string) { opening.DropText(a.director, text) }
