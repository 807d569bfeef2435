package store

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"gemfall/internal/wording"
)

// Format is the version of store.json that this build writes.
const Format = 1

// TableSize is how many records a table keeps, unless an import has made it longer,
// and KeptReplays how many of the latest rounds keep their replays besides.
const TableSize, KeptReplays = 10, 50

// keptFinished is how many finished rounds are known again if another copy plays them on.
const keptFinished = 500

// keptGivenUp is how many rounds that were given up another copy can be told of.
const keptGivenUp = 20

// Paces are the speeds of animation on offer, from the least to the most.
var Paces = []int{50, 75, 100, 150, 200, 300}

// Settings are the player's choices.
type Settings struct {
	Sound bool `json:"sound"`
	// Volume is that of the effects, and Music that of the music, in percent.
	Volume int `json:"volume"`
	Music  int `json:"music"`
	// Language is empty until the player chooses one.
	Language     string `json:"language"`
	Fullscreen   bool   `json:"fullscreen"`
	ReduceMotion bool   `json:"reduce_motion"`
	Name         string `json:"name"`
	// HintSeconds is the idle time before a hint; 0 is never.
	HintSeconds int `json:"hint_seconds"`
	// Pace is the speed of animation where no clock counts, in percent.
	Pace int `json:"pace"`
	// LastGame is the game that a launch offers.
	LastGame string `json:"last_game,omitempty"`
	// Options holds what New game offers, by keys such as "lines.size".
	Options map[string]string `json:"options"`
	// Keys and Buttons hold, by action, those that the player has changed on the keyboard and the gamepad.
	Keys    map[string]string `json:"keys,omitempty"`
	Buttons map[string]string `json:"buttons,omitempty"`
}

// Record is one round's result.
type Record struct {
	Name  string    `json:"name"`
	Date  time.Time `json:"date"`
	Score int       `json:"score"`
	// Rank orders a table, highest first. Most games use the score.
	Rank int64 `json:"rank"`
	// Replay names its file, and so the record.
	Replay string `json:"replay"`
}

func (r Record) same(other Record) bool {
	return r.Replay == other.Replay && r.Rank == other.Rank && r.Date.Equal(other.Date)
}

// Table is the best rounds of one game under one rule set.
type Table struct {
	Game    string   `json:"game"`
	Rules   string   `json:"rules"`
	Records []Record `json:"records"`
}

// Data is what store.json holds.
type Data struct {
	Format int `json:"format"`
	// Whole says that its writer kept all that it read. A release that drops
	// the fields it does not know drops this one too.
	Whole    bool     `json:"whole"`
	Settings Settings `json:"settings"`
	Tables   []Table  `json:"tables"`
	// Recent names the latest replays, oldest first.
	Recent []string `json:"recent"`
	// Finished names the latest rounds that have ended, so that none counts twice.
	Finished []string `json:"finished,omitempty"`
	// GivenUp names the latest rounds that were given up.
	GivenUp []string `json:"given_up,omitempty"`
	// Backlog names the replays that are kept only until the history has counted them.
	Backlog []string `json:"backlog,omitempty"`
	// Packs holds the levels that have been won, lost or skipped, by pack.
	Packs map[string][]LevelResult `json:"packs,omitempty"`
	// Dailies holds the Daily's results, in the order of play.
	Dailies []DailyResult `json:"dailies,omitempty"`
	// LateDailies holds those that were dealt after their day. They have a list of
	// their own, or an older release would count them toward a streak.
	LateDailies []DailyResult `json:"late_dailies,omitempty"`

	unknown fields
}

func fresh() Data {
	return Data{Format: Format, Settings: Settings{Sound: true, Volume: 70, Music: 70, HintSeconds: 10, Pace: 100, Options: map[string]string{}}}
}

var errNewer = wording.Errorf("a newer version wrote it")

func decode(text []byte) (Data, error) {
	settings := fresh().Settings
	settings.Music = -1
	return decodeOver(settings, text)
}

// decodeOver decodes a file, and takes the settings that it lacks from those given.
func decodeOver(settings Settings, text []byte) (Data, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	if err != nil {
		return Data{}, err
	}
	var head struct{ Format int }
	switch err := json.Unmarshal(text, &head); {
	case err != nil:
		return Data{}, err
	case head.Format > Format:
		return Data{}, errNewer
	case head.Format < 1:
		return Data{}, wording.Errorf("it has no format")
	}
	d := Data{Settings: settings}
	if err := json.Unmarshal(text, &d); err != nil {
		return Data{}, err
	}
	d.Settings.Volume, d.Settings.HintSeconds = min(max(d.Settings.Volume, 0), 100), min(max(d.Settings.HintSeconds, 0), 3600)
	if d.Settings.Music < 0 { // a store with no music takes the volume, so that a quiet game stays quiet
		d.Settings.Music = d.Settings.Volume
	}
	d.Settings.Music, d.Settings.Pace = min(d.Settings.Music, 100), min(max(d.Settings.Pace, Paces[0]), Paces[len(Paces)-1])
	if d.Settings.Options == nil {
		d.Settings.Options = map[string]string{}
	}
	known, err := d.encode()
	if err == nil {
		d.unknown, err = unknownFields(text, known)
	}
	return d, err
}

func (d *Data) table(game, rules string) *Table {
	for i := range d.Tables {
		if t := &d.Tables[i]; t.Game == game && t.Rules == rules {
			return t
		}
	}
	return nil
}

// Records returns a table's records, best first.
func (d *Data) Records(game, rules string) []Record {
	if t := d.table(game, rules); t != nil {
		return t.Records
	}
	return nil
}

// enter puts a record in its table, once; of equals, the earlier stays ahead.
func (d *Data) enter(game, rules string, r Record) {
	if d.table(game, rules) == nil {
		d.Tables = append(d.Tables, Table{Game: game, Rules: rules})
	}
	t := d.table(game, rules)
	if slices.ContainsFunc(t.Records, r.same) {
		return
	}
	t.Records = append(t.Records, r)
	slices.SortStableFunc(t.Records, func(a, b Record) int { return cmp.Or(cmp.Compare(b.Rank, a.Rank), a.Date.Compare(b.Date)) })
}

// cut drops the records past a table's places, of which it has TableSize at least.
func (t *Table) cut(places int) {
	t.Records = t.Records[:min(len(t.Records), max(places, TableSize))]
}

// replays returns the names of the replays that must be kept.
func (d *Data) replays() []string {
	names := slices.Concat(d.Recent, d.Backlog)
	for _, t := range d.Tables {
		for _, r := range t.Records {
			names = append(names, r.Replay)
		}
	}
	return append(names, d.resultReplays()...)
}

// resultReplays returns the names of the replays that an older program would
// drop: those of Dailies, of levels, and of tables that an import has made long.
func (d *Data) resultReplays() (names []string) {
	for _, t := range d.Tables {
		if len(t.Records) > TableSize {
			for _, r := range t.Records {
				names = append(names, r.Replay)
			}
		}
	}
	for _, results := range [][]DailyResult{d.Dailies, d.LateDailies} {
		for _, result := range results[max(len(results)-keptDailies, 0):] {
			names = append(names, result.Replay)
		}
	}
	for _, results := range d.Packs {
		for _, result := range results {
			for _, win := range result.wins() {
				names = append(names, win.Replay)
			}
		}
	}
	return names
}
