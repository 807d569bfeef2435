package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Format is the version of store.json that this build writes.
const Format = 1

// TableSize is how many records a table keeps, and KeptReplays how many of the
// latest rounds keep their replays besides.
const TableSize, KeptReplays = 10, 50

// Settings are the player's choices.
type Settings struct {
	Sound  bool `json:"sound"`
	Volume int  `json:"volume"` // percent
	// Language is empty until the player chooses one.
	Language     string `json:"language"`
	Fullscreen   bool   `json:"fullscreen"`
	ReduceMotion bool   `json:"reduce_motion"`
	Name         string `json:"name"`
	// HintSeconds is the idle time before a hint; 0 is never.
	HintSeconds int `json:"hint_seconds"`
	// Options holds what New game offers, by keys such as "lines.size".
	Options map[string]string `json:"options"`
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

// Table is the best rounds of one game under one rule set.
type Table struct {
	Game    string   `json:"game"`
	Rules   string   `json:"rules"`
	Records []Record `json:"records"`
}

// Data is what store.json holds.
type Data struct {
	Format   int      `json:"format"`
	Settings Settings `json:"settings"`
	Tables   []Table  `json:"tables"`
	// Recent names the latest replays, oldest first.
	Recent []string `json:"recent"`
}

func fresh() Data {
	return Data{Format: Format, Settings: Settings{Sound: true, Volume: 70, HintSeconds: 10, Options: map[string]string{}}}
}

var errNewer = errors.New("a newer version wrote it")

func decode(text []byte) (Data, error) {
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
		return Data{}, errors.New("it has no format")
	}
	d := fresh()
	if err := json.Unmarshal(text, &d); err != nil {
		return Data{}, err
	}
	d.Settings.Volume, d.Settings.HintSeconds = min(max(d.Settings.Volume, 0), 100), min(max(d.Settings.HintSeconds, 0), 3600)
	if d.Settings.Options == nil {
		d.Settings.Options = map[string]string{}
	}
	return d, nil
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
		return t.Records[:min(len(t.Records), TableSize)]
	}
	return nil
}

// enter puts a record in its table; of equals, the earlier stays ahead.
func (d *Data) enter(game, rules string, r Record) {
	if d.table(game, rules) == nil {
		d.Tables = append(d.Tables, Table{Game: game, Rules: rules})
	}
	t := d.table(game, rules)
	t.Records = append(t.Records, r)
	slices.SortStableFunc(t.Records, func(a, b Record) int { return cmp.Compare(b.Rank, a.Rank) })
	t.Records = t.Records[:min(len(t.Records), TableSize)]
}

// replays returns the names of the replays that must be kept.
func (d *Data) replays() []string {
	names := slices.Clone(d.Recent)
	for _, t := range d.Tables {
		for _, r := range t.Records {
			names = append(names, r.Replay)
		}
	}
	return names
}
