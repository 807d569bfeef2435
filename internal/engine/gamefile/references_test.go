package gamefile_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/yohamta/donburi"

	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/games/journey"
	"gemfall/systems"
)

func TestANewComponentMayNameAPiece(t *testing.T) {
	type summonsData struct {
		Piece string `key:"piece" names:"" doc:"What comes."`
	}
	g := *journey.Game
	g.Components = append(slices.Clone(g.Components), systems.Component{Key: "summons", Type: donburi.NewComponentType[summonsData]()})
	setup, err := gamefile.LoadGame(&g, gametest.File(t, "piece.crate.summons.piece = 'keg'"))
	if err != nil {
		t.Fatal(err)
	}
	if crate, keg := setup.Pieces.Named("crate"), setup.Pieces.Named("keg"); !slices.Contains(setup.Needed(crate), keg) || !slices.Contains(setup.Brings(crate), keg) {
		t.Error("the crate neither needs nor brings the keg")
	}
	if _, err := gamefile.LoadGame(&g, gametest.File(t, "piece.crate.summons.piece = 'kegg'")); err == nil || !strings.Contains(err.Error(), "kegg") {
		t.Errorf("a name that no piece has gives %v", err)
	}
}
