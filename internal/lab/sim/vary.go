package sim

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/schema"
	"gemfall/internal/lab/bot"
	"gemfall/internal/wording"
)

// maxVariants bounds the combinations, which multiply quickly.
const maxVariants = 1000

// What can be varied besides the keys of a file.
const (
	BotKey   = "bot"
	thinkKey = "think_ms"
)

// MaxThink is the longest that a bot may think: a whole round.
const MaxThink = 86_400_000

// Variant is a tuning to try, and the values that set it apart.
type Variant struct {
	Setup  *gamefile.Setup
	Values Values
	// Bot and Think, if set, take the place of the plan's.
	Bot   *bot.Bot
	Think *tuning.Millis
}

// For returns the plan as a variant has it.
func (p Plan) For(v Variant) Plan {
	p.Bot, p.Think = cmp.Or(v.Bot, p.Bot), *cmp.Or(v.Think, &p.Think)
	return p
}

// Value is a key's full name, and its value as the user wrote it.
type Value struct{ Key, Text string }

// Values are in the order of the flags.
type Values []Value

func (values Values) String() string {
	words := make([]string, len(values))
	for i, v := range values {
		words[i] = v.Key + "=" + v.Text
	}
	return strings.Join(words, " ")
}

// MarshalJSON writes an object, in which numbers and switches keep their type.
func (values Values) MarshalJSON() ([]byte, error) {
	object := map[string]json.RawMessage{}
	for _, v := range values {
		if object[v.Key] = []byte(v.Text); !json.Valid(object[v.Key]) {
			object[v.Key], _ = json.Marshal(v.Text) // a string cannot fail
		}
	}
	return json.Marshal(object)
}

// Vary returns a variant for each combination of flags such as
// "board.colors=5,6". The last flag changes fastest.
func Vary(setup *gamefile.Setup, flags []string) ([]Variant, error) {
	combinations := []Values{nil}
	for _, flag := range flags {
		name, list, _ := strings.Cut(flag, "=")
		texts, err := expand(split(list))
		key, unknown := variable(setup, strings.ToLower(strings.TrimSpace(name)))
		switch {
		case slices.Contains(texts, ""):
			return nil, fmt.Errorf("--vary %.60q lacks a value; write TABLE.KEY=A,B,C, such as board.colors=5,6", flag)
		case err != nil || unknown != nil:
			return nil, fmt.Errorf("--vary: %w", cmp.Or(unknown, err))
		case slices.ContainsFunc(combinations[0], func(v Value) bool { return v.Key == key }):
			return nil, fmt.Errorf("--vary: %s is given twice; list its values in one flag", key)
		case len(combinations)*len(texts) > maxVariants:
			return nil, fmt.Errorf("--vary: %w", errTooMany)
		}
		var longer []Values
		for _, values := range combinations {
			for _, text := range texts {
				longer = append(longer, append(slices.Clip(values), Value{key, text}))
			}
		}
		combinations = longer
	}
	variants := make([]Variant, len(combinations))
	for i, values := range combinations {
		var err error
		if variants[i], err = newVariant(setup, values); err != nil {
			return nil, err
		}
	}
	return variants, nil
}

// variable returns the proper name of something that can be varied. What lies
// below a piece or a goal is left for the file's reader to check.
func variable(setup *gamefile.Setup, name string) (string, error) {
	parts := strings.Split(name, ".")
	switch {
	case name == BotKey:
		return name, nil
	case name == thinkKey || name == "think-ms" || name == "think":
		return thinkKey, nil
	case parts[0] == "piece" && len(parts) > 1 && setup.Pieces.Named(parts[1]) == nil:
		var names []string
		for _, piece := range setup.Tuning.Pieces {
			names = append(names, piece.Name)
		}
		return "", fmt.Errorf("%s has no piece %.40q; %w", setup.Game.Name, parts[1], wording.Suggest(parts[1], names))
	case parts[0] == "piece" && len(parts) > 1 || strings.HasPrefix(name, collectKeys):
		return name, nil
	}
	key, err := schema.FindKey(setup.Game, name)
	return key.String(), err
}

// split cuts a flag's values at the commas outside brackets and quotes.
func split(list string) (texts []string) {
	start, depth, quote := 0, 0, rune(0)
	for i, char := range list {
		switch {
		case char == quote:
			quote = 0
		case quote != 0:
		case char == '"' || char == '\'':
			quote = char
		case char == '[' || char == '{':
			depth++
		case char == ']' || char == '}':
			depth--
		case char == ',' && depth <= 0:
			texts, start = append(texts, strings.TrimSpace(list[start:i])), i+1
		}
	}
	return append(texts, strings.TrimSpace(list[start:]))
}

var (
	span       = regexp.MustCompile(`^(\d{1,10})\.\.(\d{1,10})(?::(\d{1,10}))?$`)
	errTooMany = fmt.Errorf("the limit is %d combinations", maxVariants)
)

// expand writes out each range, such as 15..25 or, in steps of five, 15..25:5.
func expand(texts []string) (all []string, err error) {
	for _, text := range texts {
		match := span.FindStringSubmatch(text)
		if match == nil {
			all = append(all, text)
			continue
		}
		number := func(digits string) int { n, _ := strconv.Atoi(cmp.Or(digits, "1")); return n }
		from, to, step := number(match[1]), number(match[2]), number(match[3])
		switch {
		case from > to || step == 0:
			return nil, fmt.Errorf("the range %s has no value; write it upward, as 15..25 or 10..50:10", text)
		case (to-from)/step >= maxVariants:
			return nil, fmt.Errorf("%w; give the range a step, as in 1000..5000:500", errTooMany)
		}
		for n := from; n <= to; n += step {
			all = append(all, strconv.Itoa(n))
		}
	}
	return all, nil
}

func newVariant(setup *gamefile.Setup, values Values) (v Variant, err error) {
	var keys []Value
	for _, value := range values {
		switch value.Key {
		case BotKey:
			if v.Bot, err = FindBot(value.Text); err != nil {
				return v, fmt.Errorf("--vary: %w", err)
			}
		case thinkKey:
			ms, err := strconv.Atoi(value.Text)
			if err != nil || ms < 0 || ms > MaxThink {
				return v, fmt.Errorf("--vary: %s is %.40s, but must be from 0 to %d", thinkKey, value.Text, MaxThink)
			}
			v.Think = new(tuning.Millis(ms))
		default:
			keys = append(keys, value)
		}
	}
	v.Values = values
	v.Setup, err = with(setup, "--vary", keys...)
	return v, err
}

// FindBot returns the bot of a name, or an error with the nearest one.
func FindBot(name string) (*bot.Bot, error) {
	if b := bot.Named(name); b != nil {
		return b, nil
	}
	return nil, fmt.Errorf("there is no bot %.40q; %w", name, wording.Suggest(name, bot.Names()))
}

// with returns the setup with some keys changed. Its errors name the source.
func with(setup *gamefile.Setup, source string, values ...Value) (*gamefile.Setup, error) {
	values = wholeGoal(setup, values)
	files := make([]*gamefile.File, len(values))
	for i, v := range values {
		var err error
		if files[i], err = gamefile.Setting(source, v.Key, v.Text); err != nil {
			return nil, err
		}
	}
	return setup.With(files...)
}

// wholeGoal turns single counts into all of goal.collect, which a later file replaces whole.
func wholeGoal(setup *gamefile.Setup, values []Value) (whole []Value) {
	var counts []Value
	for _, amount := range setup.Tuning.Goal.Collect {
		counts = append(counts, Value{amount.Name, strconv.Itoa(amount.Count)})
	}
	for _, v := range values {
		name, isCount := strings.CutPrefix(v.Key, collectKeys)
		if i := slices.IndexFunc(counts, func(c Value) bool { return c.Key == name }); !isCount {
			whole = append(whole, v)
		} else if i >= 0 {
			counts[i].Text = v.Text
		} else {
			counts = append(counts, Value{name, v.Text})
		}
	}
	if len(whole) == len(values) {
		return values
	}
	var pairs []string
	for _, c := range counts {
		pairs = append(pairs, fmt.Sprintf("%q = %s", c.Key, c.Text))
	}
	return append(whole, Value{"goal.collect", "{" + strings.Join(pairs, ", ") + "}"})
}
