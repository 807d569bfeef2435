package gamefile

import (
	"errors"
	"strconv"
	"strings"
	"unicode"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/engine/round"
	"gemfall/internal/engine/syntax"
	"gemfall/internal/games/game"
	"gemfall/internal/wording"
)

// Wait is the verb that lets ticks pass. It never reaches the rules.
const Wait c.Verb = "wait"

// AtRest is the Tick of a move that waits for the board to rest.
const AtRest = -1

// Move is one item of a file's moves.
type Move struct {
	c.Command
	Tick  int
	Ticks int // how long a Wait lasts
}

func (m Move) String() string {
	text := m.Command.String()
	if m.Verb == Wait {
		text += " " + strconv.Itoa(m.Ticks)
	}
	if m.Tick == AtRest {
		return text
	}
	return "@" + strconv.Itoa(m.Tick) + " " + text
}

// ErrTooLong is the cause given for a replay past the limit.
var ErrTooLong = wording.Errorf("a replay may last at most 24 hours (%d ticks)", round.MaxTicks)

// Script is a list of moves. A file's are kept as text until they are wanted,
// which takes a tenth of the memory.
type Script struct {
	Len int
	At  func(i int) Move
}

// Script checks the file's moves, for a game on a board.
func (f *File) Script(rules *game.Rules) (Script, error) {
	e, ok := f.Find("moves")
	if !ok {
		return Script{}, nil
	}
	items, err := e.List()
	if err != nil {
		return Script{}, f.Errorf(e.Offset, "moves %v", err)
	}
	earliest := 0
	for i := range items.Len() {
		move, err := parseMove(items.Text(i), rules)
		if earliest = max(earliest, move.Tick) + move.Ticks; err == nil && earliest > round.MaxTicks {
			err = ErrTooLong
		}
		if err != nil {
			return Script{}, f.Errorf(items.Offset(i), "move %d, %.40q: %v", i+1, items.Text(i), err)
		}
	}
	return Script{items.Len(), func(i int) Move {
		move, _ := parseMove(items.Text(i), rules) // it was checked above
		return move
	}}, nil
}

// Moves returns all of the file's Script.
func (f *File) Moves(rules *game.Rules) ([]Move, error) {
	script, err := f.Script(rules)
	moves := make([]Move, script.Len)
	for i := range moves {
		moves[i] = script.At(i)
	}
	return moves, err
}

// ShownMove returns the move of level.show. One that cannot be read shows nothing, and is no error.
// Its tool need not exist, so that the editor can take the move out along with the piece.
func ShownMove(rules *game.Rules) (c.Command, bool) {
	move, err := readMove(rules.Tuning.Level.Show, rules)
	return move.Command, err == nil && move.Verb.Cells() > 0
}

// cutWord splits off the first word.
func cutWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
		return text[:end], strings.TrimSpace(text[end:])
	}
	return text, ""
}

func parseMove(text string, rules *game.Rules) (Move, error) {
	move, err := readMove(text, rules)
	if move.Verb.TakesName() && rules.Game.Handlers[move.Verb] != nil && rules.Pieces.Named(move.Text) == nil {
		return move, rules.NoSuchPiece(move.Text)
	}
	return move, err
}

// readMove is parseMove, but takes any name for a piece's.
func readMove(text string, rules *game.Rules) (move Move, err error) {
	move.Tick = AtRest
	word, rest := cutWord(text)
	if tick, timed := strings.CutPrefix(word, "@"); timed {
		if move.Tick, err = parseTicks(tick); err != nil {
			return move, err
		}
		word, rest = cutWord(rest)
	}
	move.Verb = c.Verb(strings.ToLower(word))
	if move.Verb == Wait {
		move.Ticks, err = parseTicks(rest)
		return move, err
	}
	if rules.Game.Handlers[move.Verb] == nil {
		verbs := []string{string(Wait)}
		for _, verb := range rules.Game.Verbs() {
			verbs = append(verbs, string(verb))
		}
		return move, wording.Errorf("%s has no move %.20q; %s", rules.Game.Name, word, wording.Suggest(string(move.Verb), verbs))
	}
	if move.Verb.TakesName() {
		word, rest = cutWord(rest)
		move.Text = syntax.AsName(word)
	}
	var cells [2]grid.Cell
	for i := range move.Verb.Cells() {
		word, rest = cutWord(rest)
		if cells[i], err = rules.Cell(word); err != nil {
			return move, err
		}
	}
	move.Cell, move.To = cells[0], cells[1]
	if move.Verb.TakesText() {
		if move.Text = rest; rest == "" {
			return move, wording.Errorf("the text is missing")
		}
	} else if rest != "" {
		return move, wording.Errorf("%.20q is left over", rest)
	}
	return move, nil
}

func parseTicks(text string) (int, error) {
	n, err := strconv.ParseUint(text, 10, 31)
	if errors.Is(err, strconv.ErrRange) {
		return 0, ErrTooLong
	}
	if err != nil {
		return 0, wording.Errorf("%.20q is not a number of ticks", text)
	}
	return int(n), nil
}
