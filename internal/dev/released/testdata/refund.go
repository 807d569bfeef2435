// This plays a level with the component that the manual prints.
package main

import (
	"fmt"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/replay"
)

func main() {
	file, _ := gamefile.Parse("level", []byte("moves = ['swap c1 c2']\nturns.limit = 10\n"+
		"piece.x = { mark = '+', colored = true, refund = { moves = 2 } }\nboard.layout = '''G B R P\nR R+ Y G\nB G P P'''"))
	result, err := replay.Run(file, false)
	if err != nil {
		panic(err)
	}
	fmt.Println(*result.MovesLeft)
}
