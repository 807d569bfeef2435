package pack

import (
	"reflect"
	"testing"
)

func TestJourneyIsListedAsItLoads(t *testing.T) {
	for _, level := range listJourney().Levels {
		listed, loaded := *level.Tuning, level.Setup().Tuning
		listed.Pieces, listed.Board.Columns, listed.Board.Rows = loaded.Pieces, level.Grid.Columns, level.Grid.Rows
		if level.Grid != level.Setup().Grid || !reflect.DeepEqual(listed, loaded) {
			t.Errorf("%s is listed with a board of %v and\n%+v\nbut has\n%+v", level.File, level.Grid, listed, loaded)
		}
	}
}

func BenchmarkListingJourney(b *testing.B) {
	for b.Loop() {
		listJourney()
	}
}

func BenchmarkLoadingJourney(b *testing.B) {
	for b.Loop() {
		listJourney().Whole()
	}
}
