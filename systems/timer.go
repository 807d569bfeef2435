package systems

import (
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"

	"gemfall/archetypes"
	c "gemfall/components"
)

// Start spawns an entity whose timer is due that many ticks from now.
func (ctx *Context) Start(a archetypes.Archetype, ticks int) *donburi.Entry {
	entry := ctx.round.World.Entry(a.Create(ctx.World))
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
	return max(ctx.timers.firstDue(ctx), ctx.Now())
}

// firstDue returns the earliest tick on which the timer of one of the entities is due.
func (q *query) firstDue(ctx *Context) int {
	q.update(ctx)
	due := c.Never
	for _, a := range q.matches.Archetypes {
		for _, entity := range a.Entities() {
			if entity.IsReady() {
				due = min(due, ctx.timerOf(entity).Due)
			}
		}
	}
	return due
}

// dueNow returns the entities whose timers are due. The list is valid until it is next asked for.
func (q *query) dueNow(ctx *Context) []donburi.Entity {
	q.update(ctx)
	q.due = q.due[:0]
	for _, a := range q.matches.Archetypes {
		for _, entity := range a.Entities() {
			if entity.IsReady() && ctx.timerOf(entity).Due <= ctx.Now() {
				q.due = append(q.due, entity)
			}
		}
	}
	return q.due
}

// OnDue returns a system that calls act for each entity with the component
// whose timer is due, until none is. So act must remove the entity or move its
// timer on, and what it starts with no delay still happens on this tick.
func OnDue(name string, component donburi.IComponentType, act func(*Context, *donburi.Entry)) System {
	timers := &query{filter: filter.Contains(component, c.Timer)}
	return System{Name: name, When: whenServing, serves: timers, Run: func(ctx *Context) { timers.actOnDue(ctx, act) }}
}

func (q *query) actOnDue(ctx *Context, act func(*Context, *donburi.Entry)) {
	for world := ctx.round.World; !ctx.overworked(); {
		due := q.dueNow(ctx) // collected first, as acting reorders the storage under the query
		if len(due) == 0 {
			return
		}
		for _, entity := range due {
			if !ctx.overworked() && world.Valid(entity) {
				act(ctx, world.Entry(entity))
			}
		}
	}
}
