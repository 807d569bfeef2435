package gamefile

import (
	"strings"

	c "gemfall/components"
	"gemfall/internal/games/game"
)

// Anything is the token of an expected board that matches every cell.
const Anything = "?"

// Expect is a file's [expect]. What it leaves out is nil or empty.
type Expect struct {
	Score   *int
	Outcome c.Outcome
	Board   []string // rows of upper-case tokens, one space between them
}

// Expect reads the file's [expect].
func (f *File) Expect(rules *game.Rules) (Expect, error) {
	var expect Expect
	if e, ok := f.find("expect.score"); ok {
		n, err := e.integer()
		if err != nil {
			return expect, f.errorf(e.offset, "expect.score %v", err)
		}
		expect.Score = new(int(n))
	}
	if e, ok := f.find("expect.outcome"); ok {
		word, err := e.word([]string{string(c.Playing), string(c.Over), string(c.Won), string(c.Lost)})
		if err != nil {
			return expect, f.errorf(e.offset, "expect.outcome %v", err)
		}
		expect.Outcome = c.Outcome(word)
	}
	if e, ok := f.find("expect.board"); ok {
		text, err := e.string()
		if err != nil {
			return expect, f.errorf(e.offset, "expect.board %v", err)
		}
		rows, fault := c.ParseRows(text, rules.Game.MaxSide, "", func(token string) (string, bool) {
			return token, token == Anything || rules.Game.Prints(token)
		})
		if fault != nil {
			return expect, f.errorIn(e, fault.Line, fault.Cause)
		}
		for _, row := range rows {
			expect.Board = append(expect.Board, strings.Join(row, " "))
		}
	}
	return expect, nil
}
