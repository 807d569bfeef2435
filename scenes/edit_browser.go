//go:build js

package scenes

// levelFolder is never used in a browser, which downloads a level instead.
func (a *App) levelFolder() string { return "" }
