// Package race turns a finished round into a link, and a link into a rival: the
// same deal, and a score for each tick. The link holds only moves, so every
// score is worked out here.
package race

import (
	"fmt"
	"slices"
	"sort"
	"strings"
	"unicode"

	c "gemfall/components"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/link"
	"gemfall/internal/engine/replay"
	"gemfall/internal/engine/round"
	"gemfall/internal/engine/write"
	"gemfall/internal/wording"
)

// The file in a link is an ordinary replay, under a comment that names its player.
const from = "# from "

// A stranger's replay is played before the next frame, so its work is bounded:
// in ticks on which something happens, times cells. Standard Classic takes about 100,000.
const mostWork = 4_000_000

var (
	errUnfinished = wording.Errorf("the round in the link does not come to its end")
	errTooLong    = wording.Errorf("the round is too long to be raced")
)

// Race is a round that someone has played.
type Race struct {
	// Name is its player's, and may be empty.
	Name  string
	Setup *gamefile.Setup
	Seed  int64
	// File is the replay.
	File  []byte
	climb []step
}

type step struct{ tick, score int }

// Link returns a link that carries a replay, on the page at an address.
func Link(address, name string, file *gamefile.File) (string, error) {
	player, err := replay.Open(file)
	if err != nil {
		return "", err
	}
	moves, err := file.Moves(player.Rules)
	if err != nil {
		return "", err
	}
	text := []byte(from + tidy(name) + "\nmoves = [\n")
	for _, move := range moves {
		text = fmt.Appendf(text, "%q,\n", move)
	}
	text = slices.Concat(text, []byte("]\n"), write.Short(player.Setup, func(string) bool { return true }))
	if _, err := read(text); err != nil { // the sender should hear of it, and not the friend
		return "", err
	}
	return link.Race.To(address, text)
}

// Open returns the race of the link in a message.
func Open(message string) (*Race, error) {
	text, err := link.Race.Open(message)
	if err != nil {
		return nil, err
	}
	return read(text)
}

func read(text []byte) (*Race, error) {
	file, err := gamefile.Parse("link", text)
	if err != nil {
		return nil, err
	}
	player, err := replay.Open(file)
	if err != nil {
		return nil, err
	}
	r := &Race{Setup: player.Setup, Seed: player.Seed, File: text, climb: []step{{}}}
	if line, _, _ := strings.Cut(string(text), "\n"); strings.HasPrefix(line, from) {
		r.Name = tidy(line[len(from):])
	}
	for work := 0; !player.Done(); work += player.Board.Len() {
		if work > mostWork {
			return nil, errTooLong
		}
		if player.Skip(); player.Now() > round.MaxTicks {
			return nil, errTooLong
		}
		if player.Advance(); player.Context.Round.Score != r.Score() {
			r.climb = append(r.climb, step{player.LastTick(), player.Context.Round.Score})
		}
	}
	if player.Context.Round.Outcome == c.Playing {
		return nil, errUnfinished
	}
	return r, nil
}

// tidy makes a name one short line.
func tidy(name string) string {
	const longest = 20
	letters := slices.DeleteFunc([]rune(strings.TrimSpace(name)), func(r rune) bool { return !unicode.IsGraphic(r) })
	return string(letters[:min(len(letters), longest)])
}

// Score returns the final score.
func (r *Race) Score() int { return r.climb[len(r.climb)-1].score }

// ScoreAt returns the score once a tick had run.
func (r *Race) ScoreAt(tick int) int {
	after := sort.Search(len(r.climb), func(i int) bool { return r.climb[i].tick > tick })
	return r.climb[max(after-1, 0)].score
}
