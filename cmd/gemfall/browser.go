//go:build js

package main

import (
	"syscall/js"

	"gemfall/internal/launch"
	"gemfall/internal/platform/window"
)

func main() {
	page := js.Global().Get("gemfall")
	options := launch.FromQuery(js.Global().Get("location").Get("search").String())
	if page.Get("languageOverruled").Bool() {
		options.Lang = ""
	}
	if pack := page.Get("pack"); pack.Truthy() {
		zip := make([]byte, pack.Get("zip").Length())
		js.CopyBytesToGo(zip, pack.Get("zip"))
		options.OfferPack(pack.Get("name").String(), zip)
	}
	if err := window.Open(options); err != nil {
		page.Call("crashed", err.Error())
	}
}
