package scenes

import (
	"slices"

	"gemfall/internal/view/input"
)

// claims returns what the screens take from a browser.
func (a *App) claims() input.Claims {
	top := a.top()
	claims := input.Claims{Keys: top.claims}
	if top.play != nil && top.play.Inspecting() {
		claims.Keys = append(slices.Clip(claims.Keys), input.F5)
	}
	for _, s := range a.stack {
		switch {
		case s.name == "play" && s == top:
			claims.Depth += 2 // to its menu, and out
		case s.name != "play" && s.name != "title":
			claims.Depth++
		}
	}
	return claims
}

// goBack is the browser's Back. It does what Esc does, but always leads out:
// from a round's menu it leaves the round, which Play then resumes.
func (a *App) goBack() {
	switch n := len(a.stack); {
	case a.top().name == "title":
	case a.top().name != "menu" || n < 2 || a.stack[n-2].name != "play":
		a.top().escape()
	case n == 2:
		a.show(a.title())
	default:
		a.pop()
		a.pop()
	}
}
