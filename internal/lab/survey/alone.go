package survey

import (
	"gemfall/internal/engine/pack"
	"gemfall/internal/lab/sim"
)

// FlagsOf returns the flags of a level that stands alone, from a run of the level bot that Explains.
func FlagsOf(run sim.Summary) []Flag {
	s := Survey{Plans: []sim.Plan{{Bot: sim.LevelBot}}, Levels: []Level{{Level: &pack.Level{Setup: run.Variant.Setup}, Runs: []sim.Summary{run}}}}
	s.flag()
	return s.Levels[0].Flags
}
