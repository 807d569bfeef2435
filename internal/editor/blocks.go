package editor

import (
	"slices"

	c "gemfall/components"
	"gemfall/internal/board/grid"
)

// blockOf returns how many cells a word's piece fills.
func (d *Draft) blockOf(word string) grid.Block {
	if piece, _ := d.Read(word); piece != nil {
		return piece.Block()
	}
	return grid.Single
}

// kindOf returns a word without its number, which a block has only in its first cell.
func (d *Draft) kindOf(word string) c.Token {
	token, _ := d.Pieces().Parse(word)
	token.Count = 0
	return token
}

// Firsts returns, for each cell, the index of the first cell of its piece. It is the
// cell's own unless the piece is large, and -1 for what is left of a broken block.
func (d *Draft) Firsts() []int { return d.firsts(d.Board) }

func (d *Draft) firsts(b Board) []int {
	firsts := slices.Repeat([]int{-1}, b.Len())
	for i, cell := range b.Cells {
		block := d.blockOf(cell.Piece())
		if block == grid.Single {
			firsts[i] = i
			continue
		}
		cells := slices.Collect(block.Cells(b.Cell(i)))
		if !slices.ContainsFunc(cells, func(at grid.Cell) bool {
			return !b.Contains(at) || firsts[b.Index(at)] >= 0 || d.kindOf(b.At(at).Piece()) != d.kindOf(cell.Piece())
		}) {
			for _, at := range cells {
				firsts[b.Index(at)] = i
			}
		}
	}
	return firsts
}

// mended returns the board with gems in place of what is left of any broken block.
func (d *Draft) mended(b Board) Board {
	firsts := d.firsts(b)
	b.Cells = slices.Clone(b.Cells)
	for i, first := range firsts {
		if first < 0 {
			b.Cells[i][c.PieceLayer] = Random
		} else if word := b.Cells[first].Piece(); first != i && b.Cells[i].Piece() != word {
			b.Cells[i][c.PieceLayer] = d.withoutCount(b.Cells[i].Piece())
		}
	}
	return b
}
