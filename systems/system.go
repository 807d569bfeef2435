package systems

// System is one step of a schedule. Its constructor makes the queries that it
// owns: donburi's shared ones keep every world they meet, and are not safe
// across goroutines.
type System struct {
	Name string
	Run  func(*Context)
	When When
	// SkipInTrial keeps it from running when a hint or a bot tries a move out.
	// That is for a system that draws on chance, or that only lets time pass.
	SkipInTrial bool
	// serves is the entities that a system whenServing is for.
	serves *query
	// keepsField says that the keptField outlasts it.
	keepsField bool
}

// When says on which ticks a system runs.
type When uint8

const (
	// Always is every tick.
	Always When = iota
	// AfterEvents is a tick on which something has happened so far.
	AfterEvents
	// WhenResting is a tick on which the board rests as the system's turn comes.
	WhenResting
	// whenServing is a tick on which there may be an entity that the system serves.
	whenServing
)

// RunTick runs a schedule once, and moves on to the next tick.
func (ctx *Context) RunTick(schedule []System) {
	moving := false // the board is known not to rest, and no system has run since
	for i := range schedule {
		system := &schedule[i]
		switch system.When {
		case whenServing:
			if system.serves.idle(ctx) {
				continue
			}
		case WhenResting:
			if moving = moving || !ctx.Resting(); moving {
				continue
			}
		case AfterEvents:
			if len(ctx.Tick.Events) == 0 {
				continue
			}
		}
		if system.Run(ctx); !system.keepsField {
			ctx.kept.drop()
		}
		if ctx.Ended() { // after the end only input runs, to refuse
			break
		}
		moving = false
	}
	ctx.checkWork()
	ctx.Round.Tick++
}
