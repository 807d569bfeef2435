package music

// theme is two strains of eight bars, and how they are played.
//
// A bar is a chord and then a letter for each half beat: a note of the scale,
// rising g a c d e G A C, or a dot that lets the last one ring. All is written
// in C, and moved to the key.
type theme struct {
	// key is semitones above C, and tempo is beats a minute.
	key   int
	tempo float64
	// lead has the tune, and second the figure under it: for each half beat, a
	// dot or one of the chord's four notes.
	lead, second *instrument
	figure       string
	strains      [2]string
}

var themes = map[string]theme{
	Menu: {0, 66, piano, harp, "0.1.2...", [2]string{
		"C e...G.e. | Am c.....a. | F c...d.e. | G d....... | C e...G.A. | Am e.....c. | F a.c.d... | C c.......",
		"F A...G.e. | C G.....e. | Dm d...e.d. | Am c...a... | F A...C.A. | C G...e... | Dm d.c.a.c. | G d.......",
	}},
	"classic": {2, 92, celesta, harp, "0..1..2.", [2]string{
		"C G..e..c. | G d.....g. | Am c..d..e. | F c....... | C G..e..G. | G A..G..d. | F c..a..d. | C c.......",
		"Am e.A.G.e. | F A.....G. | C e.G.e.c. | G d....... | Am e.A.C.A. | F A..G..e. | Dm d..c..a. | G d.......",
	}},
	"reborn": {-2, 80, glass, kalimba, "0.21.3", [2]string{
		"Am a...e. | F c..... | C e...G. | G d..... | Am e...A. | F A.G.e. | G d...c. | Am a.....",
		"Dm d...A. | Am e..... | F c.d.e. | C G..... | Dm A...d. | Am e...c. | F a.c... | G d.....",
	}},
	"blast": {4, 96, kalimba, marimba, "0..2.1..", [2]string{
		"C c.e.G... | F A.G.A... | C G.e.c... | G d.....g. | C c.e.G... | F A.C.A... | G G.e.d... | C c.......",
		"F a.c...c. | G d.g..... | C e.G...e. | Am c.a..... | F a.c...A. | G G.d..... | Dm d.e.d.a. | G g.......",
	}},
	"lines": {-3, 72, piano, piano, "0.2.1.", [2]string{
		"F ..e.G. | C e...c. | F ..a.c. | C g..... | F ..e.G. | Am A...e. | G d...e. | C c.....",
		"Am e..... | Dm d.c.d. | G G..... | C e..... | Am A...G. | F e...c. | Dm a...c. | G d.....",
	}},
	"mines": {-1, 58, glass, piano, "0...2...", [2]string{
		"Am e....... | Am ....d.c. | F a....... | F ....c... | Dm d....... | Am ....e.c. | G d....... | Am a.......",
		"F A....... | C ....G.e. | Dm d....... | Am ....c... | F e....... | C ....G... | Dm A...d... | G d.......",
	}},
	"journey": {1, 78, flute, harp, "0.1.3.1.", [2]string{
		"C g.c.e... | F e.d.c... | Am a.c.e... | G d....... | C g.c.G... | F A.G.e... | G d...e.d. | C c.......",
		"Am A.....G. | C e...G... | F A.....e. | G d....... | Am c...e... | F A...C... | Dm A...d... | G G.......",
	}},
	"meadow": {3, 88, flute, harp, "0.1.2.", [2]string{
		"C e..dc. | C G..... | F A..Ge. | C G..... | Am e..dc. | F a...c. | G d..ed. | C c.....",
		"F A...C. | C G...e. | Dm d..eG. | Am e..... | F A...C. | C G.e.c. | Dm a.c.e. | G d.....",
	}},
	"forest": {-2, 70, kalimba, marimba, "0..1...2", [2]string{
		"Dm d..a..c. | Dm d....... | C e..G..e. | G d....... | Dm d..A..G. | Am e.....c. | G d..c..g. | Dm a.......",
		"F c..e..A. | C G....... | Am e..c..a. | G g....... | F a..c..e. | C G..e.... | Am c..a..c. | G d.......",
	}},
	"harbour": {0, 84, piano, harp, "012.1.", [2]string{
		"C g..c.d | C e..... | F c..a.c | C g..... | Am a..c.e | F A..G.e | G d..e.d | C c.....",
		"Am e..A.. | C G..e.. | F c..d.e | G d..... | Am e..A.C | F A..G.. | Dm d..c.a | G g.....",
	}},
	"peaks": {4, 60, celesta, glass, "0..2....", [2]string{
		"Am A...e... | F ..c.e... | C G...e... | G d....... | Am A...C... | F A...e... | G d...G... | Am e.......",
		"F c.e.A... | Am ....e... | Dm d.A.d... | Am c....... | F c.e.A... | C G...C... | G G...d... | G ........",
	}},
	"temple": {-3, 76, flute, marimba, "0..1..0.", [2]string{
		"Am a...cde. | Am e.....d. | G d...c.g. | Am a....... | Am a...cde. | Dm A.....G. | G d...e.d. | Am a.......",
		"Dm A...GAG. | Am e....... | F e...dec. | G d....... | Dm A...C.A. | Am e...G.e. | F c...d.c. | G g.......",
	}},
	"stars": {1, 62, glass, celesta, "0..1..3.", [2]string{
		"F e.....G. | F A....... | C G.....d. | C e....... | F e.....A. | Am C....... | G G...d... | C e.......",
		"Am c...G... | F e....... | Dm d...A... | G G....... | Am e...C... | F A....... | Dm A...d... | G d.......",
	}},
	// The figure ticks and tocks under a music box.
	"town": {2, 84, celesta, marimba, ".2.0.2.0", [2]string{
		"Am e.e.A.e. | G d.d.G... | F c.c.e.c. | Am a....... | Am e.e.A.e. | C G.G.C... | Dm A.G.e.d. | Am e.......",
		"F A...c.A. | C G...c.G. | Dm d.e.d.c. | Am a...e... | F A...c.A. | C G.A.C.G. | Dm d.c.a.c. | G d...g...",
	}},
	// A waltz for a roundabout.
	"fair": {4, 104, flute, kalimba, "0.2.2.", [2]string{
		"C G.eGe. | C c...g. | F a.cdc. | C e..... | C G.eGe. | Am A...e. | G d.ged. | C c.....",
		"F A.A.C. | C G...e. | G d.d.G. | C e...c. | F A.A.C. | Am A.G.e. | Dm d.a.c. | G d...g.",
	}},
	// Drops fall into a long echo.
	"caves": {-3, 64, kalimba, glass, "0....2..", [2]string{
		"Am A..e.... | Am ..c..a.. | Dm A..d.... | Dm ..c..d.. | F C..A.... | Am ..e..c.. | G d..g.... | Am a.......",
		"F ..a.c..e | G d....... | Am ..c.e..A | C G....... | F ..e.A..C | Dm A....d.. | G ..G..d.. | Am e.......",
	}},
	// A hymn that climbs, over a harp that never rests.
	"clouds": {3, 74, flute, harp, "012321.2", [2]string{
		"C g..cG... | F A.....G. | C e..cG... | G d....... | Am a..eA... | F C.....A. | G G...d.e. | C c.......",
		"F c..eA... | G G...d... | Am e..GC... | F A....... | Dm d..eA.C. | C C...G... | F A.G.e.c. | G d...G...",
	}},
}

// letters are the notes of a tune, and scale is their pitches.
const letters = "gacdeGAC"

var scale = [len(letters)]int{67, 69, 72, 74, 76, 79, 81, 84}

// chord is the pitches of the bass, of the pad, and of the figures. F is the
// one note outside the scale. It stays below every E, so that no semitone is heard.
type chord struct {
	bass   int
	pad    [3]int
	figure [4]int
}

var chords = map[string]*chord{
	"C":  {48, [3]int{55, 60, 64}, [4]int{60, 64, 67, 72}},
	"Dm": {50, [3]int{53, 57, 62}, [4]int{57, 62, 69, 72}},
	"F":  {41, [3]int{53, 57, 60}, [4]int{60, 64, 69, 72}},
	"G":  {43, [3]int{55, 62, 67}, [4]int{55, 62, 67, 74}},
	"Am": {45, [3]int{57, 60, 64}, [4]int{57, 64, 69, 72}},
}
