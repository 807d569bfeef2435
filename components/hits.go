package components

import (
	"github.com/yohamta/donburi"

	"gemfall/internal/wording"
)

// CoverData makes a piece lie over another, and take its hits.
type CoverData struct {
	Holds bool `key:"holds" always:"" doc:"Whether the piece under it cannot move. Otherwise the two travel together."`
	Hides bool `key:"hides" doc:"Whether the piece under it has no colour for runs, groups and zaps."`
}

// HitsData makes a piece take more than one hit.
type HitsData struct {
	Count int `key:"" range:"1..1000000" unit:"hits"`
	// Taken is below 0 where a layout gave it more than its Count.
	Taken int
}

// Left returns how many more hits the piece takes.
func (h *HitsData) Left() int { return h.Count - h.Taken }

// The kinds of hit that HitBy can name, besides the colours.
const (
	AnyGroup = "group"
	OwnColor = "own_color"
	AnyBonus = "bonus"
)

// HitByData lists the only hits that count on a piece.
type HitByData struct {
	Kinds []string `key:"" range:"group own_color bonus red green blue yellow purple orange cyan white"`
}

// MayBeEmpty says that an empty list is a value here, and does not take the component away.
func (*HitByData) MayBeEmpty() {}

// LastsData keeps a piece on the board after its last hit.
type LastsData struct {
	// Until is the count of BoardState.Waves from which hits count again.
	Until int
}

// SizeData makes a piece fill a block of cells.
type SizeData struct {
	Sides []int `key:"" range:"1..64" unit:"cells"`
}

// Check finds the faults that no single number shows.
func (s *SizeData) Check() error {
	if len(s.Sides) != 2 {
		return wording.Errorf("needs two numbers, the columns and then the rows, as in [2, 2]")
	}
	return nil
}

// The components that say how a piece takes a hit.
var (
	Cover      = donburi.NewComponentType[CoverData](CoverData{Holds: true}).SetName("Cover")
	Hits       = donburi.NewComponentType[HitsData](HitsData{Count: 1}).SetName("Hits")
	HitBy      = donburi.NewComponentType[HitByData]().SetName("HitBy")
	Lasts      = donburi.NewComponentType[LastsData]().SetName("Lasts")
	Size       = donburi.NewComponentType[SizeData]().SetName("Size")
	Tinted     = Flag("Tinted")
	StopsShots = Flag("StopsShots")
	Paints     = Flag("Paints")
)
