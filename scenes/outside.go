package scenes

// Complain tells the player of a fault that the platform has met.
func (a *App) Complain(err error) { a.kit.Complain(err) }
