package systems

import (
	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
)

func handOutTools(ctx *Context) {
	for _, tool := range tuning.ToolsTable.Get(ctx.Tables).Stock {
		c.Tool.SetValue(archetypes.Tool.Spawn(ctx.World), c.ToolData{Piece: ctx.Pieces.Named(tool.Name), Left: tool.Count})
	}
}

// Tools returns the player's tools, used up or not.
func Tools(ctx *Context) (tools []c.ToolData) {
	for _, entry := range ctx.tools.all(ctx) {
		tools = append(tools, c.Tool.GetValue(entry))
	}
	return tools
}

// UseTool fires one of the player's tools from a cell of a resting board. That is no move.
func UseTool(ctx *Context, use c.Command) c.Reason {
	if ctx.Board.Flow.Voids[ctx.Board.Index(use.Cell)] {
		return c.ReasonVoid
	}
	for _, entry := range ctx.tools.all(ctx) {
		if tool := c.Tool.Get(entry); tool.Piece.Name == use.Text && tool.Left > 0 {
			tool.Left--
			ctx.Deselect()
			beginMove(ctx)
			ctx.Board.Waves++
			ctx.Board.Unmatched = true // so that a second command on this tick finds it busy
			ctx.conjure(use.Text, use.Cell, c.AnyColor, 1)
			return ""
		}
	}
	return c.ReasonNoneLeft
}
