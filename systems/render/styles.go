package render

// Gems is how Classic is drawn.
func Gems() Style {
	return Style{project: flatten, bake: bakeBoard, passes: []func(*Stage){
		drawLit, drawSelection, drawFuses(), drawPieces(plainSkin{}), drawTwinkles, drawDestroyers(), drawGuides, drawEffects,
	}}
}

// Drum is how Reborn is drawn.
func Drum() Style {
	return Style{project: wrap, bake: bakeDrum, passes: []func(*Stage){
		drawSeams, drawSelection, drawPieces(&litSkin{}), drawGate, drawGuides, drawEffects,
	}}
}

// Tiles is how Blast is drawn.
func Tiles() Style {
	return Style{project: flatten, bake: bakeBoard, passes: []func(*Stage){
		drawGroups, drawLit, drawPieces(plainSkin{}), drawTwinkles, drawDestroyers(), drawGuides, drawEffects,
	}}
}

// Balls is how Lines is drawn.
func Balls() Style {
	return Style{project: flatten, bake: bakeBoard, grows: true, passes: []func(*Stage){
		drawPath, drawSelection, drawPieces(ballSkin{}), drawGuides, drawEffects,
	}}
}

// Plots is how Mines is drawn.
func Plots() Style {
	return Style{project: flatten, bake: bakeBoard, turns: true, passes: []func(*Stage){
		drawPlots, drawLit, drawGuides, drawEffects,
	}}
}
