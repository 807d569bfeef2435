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
	c.Timer.SetValue(entry, c.TimerData{Start: ctx.Now(), Due: ctx.Now() + ticks})
	return entry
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
	for _, entry := range ctx.timers.all(ctx) {
		due = min(due, c.Timer.Get(entry).Due)
	}
	return max(due, ctx.Now())
}

// OnDue returns a system that calls act for each entity with the component
// whose timer is due, until none is. So act must remove the entity or move its
// timer on, and what it starts with no delay still happens on this tick.
func OnDue(name string, component donburi.IComponentType, act func(*Context, *donburi.Entry)) System {
	timers := query{filter: filter.Contains(component, c.Timer)}
	var due []donburi.Entity
	return System{Name: name, Run: func(ctx *Context) {
		for !timers.empty(ctx) && !ctx.overworked() {
			// Collect first: acting reorders the storage under the query.
			due = due[:0]
			for _, entry := range timers.all(ctx) {
				if c.Timer.Get(entry).Due <= ctx.Now() {
					due = append(due, entry.Entity())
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
