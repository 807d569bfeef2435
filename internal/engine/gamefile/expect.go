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
	// Board and Floor are rows of tokens, with one space between them.
	Board, Floor []string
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
	var err error
	if expect.Board, err = f.expectedRows("expect.board", rules); err == nil {
		expect.Floor, err = f.expectedRows("expect.floor", rules)
	}
	return expect, err
}

func (f *File) expectedRows(key string, rules *game.Rules) (lines []string, err error) {
	e, ok := f.find(key)
	if !ok {
		return nil, nil
	}
	text, err := e.string()
	if err != nil {
		return nil, f.errorf(e.offset, "%s %v", key, err)
	}
	rows, fault := c.ParseRows(text, rules.Game.MaxSide, "", func(token string) (string, bool) {
		return token, token == Anything || rules.Prints(token)
	})
	if fault != nil {
		return nil, f.errorIn(e, fault.Line, fault.Cause)
	}
	for _, row := range rows {
		lines = append(lines, strings.Join(row, " "))
	}
	return lines, nil
}
