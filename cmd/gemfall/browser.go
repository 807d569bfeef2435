//go:build js

package main

import (
	"syscall/js"

	"gemfall/internal/platform/launch"
	"gemfall/internal/platform/window"
)

func main() {
	if err := window.Open(launch.FromQuery(js.Global().Get("location").Get("search").String())); err != nil {
		js.Global().Get("gemfall").Call("crashed", err.Error())
	}
}
