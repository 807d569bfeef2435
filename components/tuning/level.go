package tuning

// Text is a few words for the player. A file gives one string, or one for
// each language.
type Text struct {
	English string `key:"en"`
	Russian string `key:"ru"`
}

// Share is a number from 0 to 1. The rules read none.
type Share float64

// Level is the [level] table.
type Level struct {
	Name    Text   `key:"name" look:"" format2:"" doc:"The level's name."`
	Tip     Text   `key:"tip" look:"" format2:"" doc:"A line of advice, shown as the level starts."`
	Show    string `key:"show" look:"" format2:"" doc:"The first move to point at, such as \"swap c3 c4\"."`
	WinRate Share  `key:"win_rate" look:"" format3:"" doc:"How often the casual bot is meant to win, for levels --fit and --check. 0 means that it is not said."`
}

// Turns is the [turns] table.
type Turns struct {
	Limit       int `key:"limit" range:"0..100000" unit:"moves" format2:"blast" doc:"How many moves the player has. 0 means no limit."`
	SparePoints int `key:"spare_points" range:"0..1000000" unit:"points" format2:"" doc:"What each move that is left at a win gives."`
}

// Amount is so many of a piece or a colour.
type Amount struct {
	Name  string
	Count int
}

// Stock is so many of each of some pieces, written as the keys of a table.
type Stock []Amount

// Tools is the [tools] table.
type Tools struct {
	Stock Stock `key:"*" range:"0..1000" unit:"uses" format3:"" doc:"How many times the player may fire each piece from any cell, as in hammer = 2."`
}

// Goal is the [goal] table.
type Goal struct {
	Collect []Amount `key:"collect" range:"1..1000000" format2:"" doc:"How many of each piece or colour must be destroyed."`
	Clear   []string `key:"clear" names:"" format2:"" doc:"The pieces that must be gone from the board, with all that would become them."`
	Fill    []string `key:"fill" names:"" format3:"" doc:"The floor that paints, which every cell must have."`
	Stars   []int    `key:"stars" range:"0..1000000000" format2:"" doc:"The scores for the second and the third star."`
}
