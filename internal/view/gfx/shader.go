package gfx

import (
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"gemfall/assets"
)

// Shader returns a function that compiles an embedded shader, once.
func Shader(name string) func() *ebiten.Shader {
	return sync.OnceValue(func() *ebiten.Shader {
		shader, err := ebiten.NewShader(assets.Read("shaders/" + name + ".kage"))
		if err != nil {
			panic(err) // the embedded file is wrong
		}
		return shader
	})
}
