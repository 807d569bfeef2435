package components

import (
	"github.com/yohamta/donburi"

	"gemfall/components/tuning"
)

// Layer is one of the places in a cell. Each holds at most one entity.
type Layer uint8

// The layers, the lowest first.
const (
	FloorLayer Layer = iota
	PieceLayer
	CoverLayer
	LayerCount
)

// LayerInfo says what lies in a layer, and how files write it.
type LayerInfo struct {
	// Name is what a kept draft calls it.
	Name string
	// Tag is the component that puts a piece in the layer. A piece with no such
	// component lies in PieceLayer.
	Tag donburi.IComponentType
	// Key is the layer's key in [board], and Text that key's value.
	Key  string
	Text func(*tuning.Board) *tuning.BoardText
	// Result is its key in [expect].
	Result string
}

// Layers is the table that the cell index, board text, snapshots, drawing and the editor range over.
var Layers = [LayerCount]LayerInfo{
	FloorLayer: {Name: "Floor", Tag: Floor, Key: "floor", Result: "floor", Text: func(b *tuning.Board) *tuning.BoardText { return &b.Floor }},
	PieceLayer: {Name: "Piece", Key: "layout", Result: "board", Text: func(b *tuning.Board) *tuning.BoardText { return &b.Layout }},
	CoverLayer: {Name: "Cover", Tag: Cover, Key: "cover", Result: "cover", Text: func(b *tuning.Board) *tuning.BoardText { return &b.Cover }},
}

// TopDown yields the layers from the highest to the lowest.
func TopDown(yield func(Layer) bool) {
	for layer := LayerCount; layer > 0 && yield(layer-1); {
		layer--
	}
}
