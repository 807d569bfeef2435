package flow_test

import (
	"reflect"
	"testing"

	"gemfall/internal/board/flow"
	"gemfall/internal/board/grid"
)

func TestColumnsAreStreamsAcrossVoids(t *testing.T) {
	// _ . _
	// . _ _
	// . . _
	f, _ := flow.New(grid.Grid{Columns: 3, Rows: 3}, flow.Plan{Voids: []bool{true, false, true, false, true, true, false, false, true}})
	if want := []flow.Stream{{Cells: []int{3, 6}, Fed: true, Drains: true, Straight: true}, {Cells: []int{1, 7}, Fed: true, Drains: true, Straight: true}}; !reflect.DeepEqual(f.Streams, want) {
		t.Fatalf("the streams are %v, want %v", f.Streams, want)
	}
	if f.Depth(3) != 2 || f.Depth(7) != 3 || f.StepsToEnd(1) != 2 {
		t.Errorf("voids should count as steps: %d, %d and %d", f.Depth(3), f.Depth(7), f.StepsToEnd(1))
	}
	if !f.LeadsTo(1, 7) || f.LeadsTo(7, 1) || f.LeadsTo(3, 7) || f.Behind(3, 2) != (grid.Cell{Y: -1}) {
		t.Error("a cell should lead only down its own column")
	}
}
