package play

import (
	"gemfall/assets/sound"
	c "gemfall/components"
	"gemfall/internal/games/game"
)

// fewMoves is how many moves are left when the player is warned.
const fewMoves = 5

// isLevel reports whether the round has goals or a limit of moves.
func (p *Play) isLevel() bool {
	return p.Rules.Game.TakesLevels && (p.Progress.MovesLeft != c.Unlimited || game.HasPieceGoal(p.Tuning))
}

func (p *Play) fewMoves() bool {
	return p.Progress.MovesLeft <= fewMoves && p.Tuning.Turns.Limit > fewMoves && p.Context.Round.Outcome != c.Won
}

// updateLevel keeps a level's tip up, gives its warning, points at its first move,
// and lets its finale be heard.
func (p *Play) updateLevel() {
	if p.Banners.keepTip(); !p.isLevel() {
		return
	}
	p.Finale.update()
	p.warned = p.warned && p.fewMoves() // pieces may give more
	if p.fewMoves() && !p.warned && !p.Ended() && p.Progress.MovesLeft > 0 {
		p.warned = true
		p.Banners.Announce("notice.plain", p.Kit.Language().N("level.few_moves", p.Progress.MovesLeft))
		p.Kit.Hear(sound.Clip{Effect: sound.Second})
	}
	p.urgeTools()
	p.pointAtLesson()
}

// urgeTools speaks of the unused tools before the last move, which would end the level without them.
func (p *Play) urgeTools() {
	switch last := p.fewMoves() && p.Progress.MovesLeft == 1 && len(p.Tools.left()) > 0; {
	case !last:
		p.urged = false
		p.Banners.withdraw("say.last_chance")
	case !p.urged && p.Ready():
		p.urged = true
		p.Banners.Announce("say.last_chance")
	}
}
