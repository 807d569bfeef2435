//go:build js

package gfx

import (
	"image"
	"strconv"
	"syscall/js"
)

// pen returns a blank 2D canvas that writes in the browser's own fonts.
func pen(side, pixels int) js.Value {
	canvas := js.Global().Get("document").Call("createElement", "canvas")
	canvas.Set("width", side)
	canvas.Set("height", side)
	context := canvas.Call("getContext", "2d")
	context.Set("font", strconv.Itoa(pixels)+"px sans-serif")
	return context
}

// foreignAdvance returns the width in ems of a letter in the browser's fonts.
func foreignAdvance(r rune) float32 {
	const pixels = 64
	return float32(pen(1, pixels).Call("measureText", string(r)).Get("width").Float() / pixels)
}

// foreignMask returns its picture.
func foreignMask(r rune, pixels int) *image.Alpha {
	side, origin := pixels*8/5+2, image.Pt(pixels/8, pixels*6/5)
	context := pen(side, pixels)
	context.Call("fillText", string(r), origin.X, origin.Y)
	rgba, mask := make([]byte, 4*side*side), image.NewAlpha(image.Rect(0, 0, side, side).Sub(origin))
	js.CopyBytesToGo(rgba, context.Call("getImageData", 0, 0, side, side).Get("data"))
	for i := range mask.Pix {
		mask.Pix[i] = rgba[4*i+3]
	}
	return mask
}
