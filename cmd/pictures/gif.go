//go:build !js

package main

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"slices"
	"time"
)

// animate makes a GIF in which each frame holds only the pixels that changed.
func animate(frames []*image.RGBA, frameTime time.Duration) *gif.GIF {
	colors := palette(frames, 255)
	withClear, film := append(colors[:len(colors):len(colors)], color.Transparent), &gif.GIF{}
	for n, frame := range frames {
		out := image.NewPaletted(frame.Rect, colors)
		draw.FloydSteinberg.Draw(out, out.Rect, frame, image.Point{})
		out.Palette = withClear
		for i := 0; n > 0 && i < len(out.Pix); i++ {
			if [4]uint8(frame.Pix[4*i:]) == [4]uint8(frames[n-1].Pix[4*i:]) {
				out.Pix[i] = uint8(len(colors))
			}
		}
		film.Image, film.Delay = append(film.Image, out), append(film.Delay, int(frameTime/(10*time.Millisecond)))
	}
	return film
}

// box is some pixels, and the channel along which they vary most.
type box struct {
	pixels          [][3]uint8
	mean            color.RGBA
	channel, spread int
}

func newBox(pixels [][3]uint8) box {
	b, mean := box{pixels: pixels}, [3]int{}
	for channel := range mean {
		sum, squares := 0, 0
		for _, p := range pixels {
			sum, squares = sum+int(p[channel]), squares+int(p[channel])*int(p[channel])
		}
		mean[channel] = sum / len(pixels)
		if spread := squares - sum*sum/len(pixels); spread > b.spread {
			b.channel, b.spread = channel, spread
		}
	}
	b.mean = color.RGBA{uint8(mean[0]), uint8(mean[1]), uint8(mean[2]), 255}
	return b
}

// palette picks colours for the frames, by halving the most varied box of
// pixels again and again.
func palette(frames []*image.RGBA, size int) (colors color.Palette) {
	const stride = 4 * 211 // bytes between samples
	var pixels [][3]uint8
	for _, frame := range frames {
		for i := 0; i < len(frame.Pix); i += stride {
			pixels = append(pixels, [3]uint8(frame.Pix[i:]))
		}
	}
	boxes := []box{newBox(pixels)}
	for len(boxes) < size {
		slices.SortFunc(boxes, func(a, b box) int { return cmp.Compare(b.spread, a.spread) })
		widest, half := boxes[0], len(boxes[0].pixels)/2
		slices.SortFunc(widest.pixels, func(a, b [3]uint8) int { return cmp.Compare(a[widest.channel], b[widest.channel]) })
		boxes = append(boxes[1:], newBox(widest.pixels[:half]), newBox(widest.pixels[half:]))
	}
	for _, b := range boxes {
		colors = append(colors, b.mean)
	}
	return colors
}
