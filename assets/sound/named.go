package sound

import (
	"maps"
	"slices"
)

// named are the effects that a piece's look can ask for.
var named = map[string]Effect{
	"boom": Boom, "chime": Chime, "pop": Pop, "shimmer": Shimmer, "swish": Swish, "thud": Thud, "tick": Tick, "zap": Zap,
	"wood": Wood, "clank": Clank, "crack": Crack, "crumble": Crumble, "rustle": Rustle, "squelch": Squelch, "jingle": Jingle,
	"snap": Snap, "creep": Creep, "fizz": Fizz, "crystal": Crystal, "whoosh": Whoosh, "prism": Prism, "slash": Slash,
	"roar": Roar, "windup": Windup, "choir": Choir, "quake": Quake, "nova": Nova,
	"launch": Launch, "sizzle": Sizzle, "flutter": Flutter, "crackle": Crackle, "salvo": Salvo, "swarm": Swarm, "rattle": Rattle,
	"gloop": Gloop, "plop": Plop, "masonry": Masonry, "latch": Latch, "vault": Vault, "post": Post, "cannon": Cannon,
	"china": China, "splat": Splat, "alarm": Alarm, "chirp": Chirp, "clam": Clam, "pearl": Pearl, "buzz": Buzz,
	"hatch": Hatch, "gift": Gift, "cuckoo": Cuckoo, "unlock": Unlock, "acorn": Acorn, "burp": Burp, "squeak": Squeak,
	"hammer": Hammer, "twang": Twang, "anvil": Anvil,
}

// Named returns the effect of that name, if there is one.
func Named(name string) (Effect, bool) {
	effect, ok := named[name]
	return effect, ok
}

// Names lists the effects that have one.
func Names() []string { return slices.Sorted(maps.Keys(named)) }
