package systems

import (
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"

	"gemfall/archetypes"
	c "gemfall/components"
)

// Start spawns an entity whose timer is due that many ticks from now.
func (ctx *Context) Start(a archetypes.Archetype, ticks int) *donburi.Entry {
	entry := a.Spawn(ctx.World)
	timer := c.Timer.Get(entry)
	*timer = c.TimerData{Start: ctx.Now(), Due: ctx.Now() + ticks}
	ctx.knownTimers[entry.Id()%knownTimers] = knownTimer{entry.Entity(), timer}
	return entry
}

const knownTimers = 128

// knownTimer is where the Timer is of an entity that Start made. Donburi never moves a component's data.
type knownTimer struct {
	entity donburi.Entity
	timer  *c.TimerData
}

// timerOf is a quicker Timer.Get, as every tick asks for the same few.
func (ctx *Context) timerOf(entity donburi.Entity) *c.TimerData {
	if known := &ctx.knownTimers[entity.Id()%knownTimers]; known.entity == entity {
		return known.timer
	}
	return c.Timer.Get(ctx.round.World.Entry(entity))
}

// NextDue returns the first tick on which a system has work without a command.
func (ctx *Context) NextDue() int {
	if ctx.Ended() {
		return c.Never
	}
	if ctx.searchIsDue() || ctx.Now() == 0 {
		return ctx.Now()
	}
	due := c.Never
	for _, entity := range ctx.timers.entities(ctx) {
		due = min(due, ctx.timerOf(entity).Due)
	}
	return max(due, ctx.Now())
}

// OnDue returns a system that calls act for each entity with the component
// whose timer is due, until none is. So act must remove the entity or move its
// timer on, and what it starts with no delay still happens on this tick.
func OnDue(name string, component donburi.IComponentType, act func(*Context, *donburi.Entry)) System {
	timers := query{filter: filter.Contains(component, c.Timer)}
	var due []donburi.Entity
	return System{Name: name, serves: &timers, Run: func(ctx *Context) {
		for !ctx.overworked() {
			// Collect first: acting reorders the storage under the query.
			due = due[:0]
			for _, entity := range timers.entities(ctx) {
				if ctx.timerOf(entity).Due <= ctx.Now() {
					due = append(due, entity)
				}
			}
			if len(due) == 0 {
				return
			}
			for _, entity := range due {
				if !ctx.overworked() && ctx.World.Valid(entity) {
					act(ctx, ctx.World.Entry(entity))
				}
			}
		}
	}}
}
