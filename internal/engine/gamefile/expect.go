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
	// Rows is by layer: rows of tokens, with one space between them.
	Rows [c.LayerCount][]string
}

// Expect reads the file's [expect].
func (f *File) Expect(rules *game.Rules) (Expect, error) {
	var expect Expect
	if e, ok := f.Find("expect.score"); ok {
		n, err := e.Integer()
		if err != nil {
			return expect, f.Errorf(e.Offset, "expect.score %v", err)
		}
		expect.Score = new(int(n))
	}
	if e, ok := f.Find("expect.outcome"); ok {
		word, err := e.Word([]string{string(c.Playing), string(c.Over), string(c.Won), string(c.Lost)})
		if err != nil {
			return expect, f.Errorf(e.Offset, "expect.outcome %v", err)
		}
		expect.Outcome = c.Outcome(word)
	}
	var err error
	for layer := range c.TopDown {
		if expect.Rows[layer], err = f.expectedRows("expect."+c.Layers[layer].Result, rules); err != nil {
			break
		}
	}
	return expect, err
}

func (f *File) expectedRows(key string, rules *game.Rules) (lines []string, err error) {
	e, ok := f.Find(key)
	if !ok {
		return nil, nil
	}
	text, err := e.AsText()
	if err != nil {
		return nil, f.Errorf(e.Offset, "%s %v", key, err)
	}
	rows, fault := c.ParseRows(text, rules.Game.MaxSide, nil, func(token string) (string, bool) {
		return token, token == Anything || rules.Prints(token)
	})
	if fault != nil {
		return nil, f.ErrorIn(e, fault.Line, fault.Cause)
	}
	for _, row := range rows {
		lines = append(lines, strings.Join(row, " "))
	}
	return lines, nil
}
