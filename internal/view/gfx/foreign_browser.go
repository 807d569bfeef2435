//go:build js

package gfx

import (
	"image"
	"strconv"
	"syscall/js"
)

// The browser shapes foreign text itself. Ebitengine's text/v2, which does so
// on the desktop, would add 1.2 MB to the download.

// pen returns a blank 2D canvas that writes in the browser's own fonts.
func pen(size image.Point, pixels int) js.Value {
	canvas := js.Global().Get("document").Call("createElement", "canvas")
	canvas.Set("width", size.X)
	canvas.Set("height", size.Y)
	context := canvas.Call("getContext", "2d")
	context.Set("font", strconv.Itoa(pixels)+"px sans-serif")
	return context
}

var foreignWidths = map[string]float32{}

// foreignWidth returns the width in ems of a run in the browser's fonts.
func foreignWidth(run string) float32 {
	const pixels = 64
	if _, known := foreignWidths[run]; !known {
		foreignWidths[run] = float32(pen(image.Pt(1, 1), pixels).Call("measureText", run).Get("width").Float() / pixels)
	}
	return foreignWidths[run]
}

// foreign draws a run from a pen position, in pixels.
func (c *Canvas) foreign(run string, at Vec, pixels float32, color Color) {
	e := c.find(picture{run: run, pixels: int(pixels)}, func() *image.RGBA {
		size := image.Pt(min(int((foreignWidth(run)+0.3)*pixels)+2, atlasSide-gutter), int(pixels*1.6)+2)
		origin := image.Pt(int(pixels/8), int(pixels*1.2))
		context, out := pen(size, int(pixels)), image.NewRGBA(image.Rectangle{Max: size}.Sub(origin))
		context.Call("fillText", run, origin.X, origin.Y)
		js.CopyBytesToGo(out.Pix, context.Call("getImageData", 0, 0, size.X, size.Y).Get("data"))
		for i := range out.Pix { // white, with its alpha multiplied in
			out.Pix[i] = out.Pix[i|3]
		}
		return out
	})
	c.stamp(e, at, func(float32) Color { return color })
}
