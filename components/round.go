package components

import "github.com/yohamta/donburi"

// Outcome is how a round stands.
type Outcome string

// The outcomes.
const (
	Playing Outcome = "playing"
	Over    Outcome = "over"
	Won     Outcome = "won"
	Lost    Outcome = "lost"
)

// RoundData is the state of the round as a whole.
type RoundData struct {
	// Tick is the tick being run or, between ticks, the next one.
	Tick    int
	Score   int
	Outcome Outcome
	// Why says what ended the round. It is empty until then.
	Why Reason
	// Closes is the tick from which commands are refused.
	Closes int
}

// TickData is what passes between the systems during one tick.
type TickData struct {
	Commands []Command
	Matches  []Match
	Events   []Event
}

// The round's singletons.
var (
	Round = donburi.NewComponentType[RoundData]().SetName("Round")
	Tick  = donburi.NewComponentType[TickData]().SetName("Tick")
)
