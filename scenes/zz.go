package scenes

import "gemfall/internal/engine/pack"

func (a *App) edit(*pack.Level) {}
