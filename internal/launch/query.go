package launch

import (
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
	"gemfall/internal/games/journey"
	"gemfall/internal/lang"
	"gemfall/internal/wording"
)

// FromQuery reads a URL's query. A page has no way to refuse to start, so a
// bad parameter is left out, and becomes the Fault.
func FromQuery(query string) Options {
	values, fault := url.ParseQuery(strings.TrimPrefix(query, "?"))
	if fault != nil {
		fault = wording.Foreign(fault.Error(), "the address is garbled")
	}
	o := Options{Picks: map[string]string{}, Named: values.Has("game") || values.Has("seed")}
	for name := range values {
		o.Picks[name] = values.Get(name)
	}
	var err error
	if o.Setup, err = gamefile.Load(values.Get("game")); err != nil {
		fault = errors.Join(fault, wording.Errorf("?game=: %w", err))
		o.Setup, _ = gamefile.Load("") // the first game always loads
	}
	if text := values.Get("seed"); text != "" {
		if seed, err := strconv.ParseInt(text, 10, 64); err == nil {
			o.Seed = &seed
		} else {
			fault = errors.Join(fault, wording.Errorf("?seed=: %.30q is not a whole number", text))
		}
	}
	if code := strings.ToLower(values.Get("lang")); slices.Contains(lang.Codes, code) {
		o.Lang = code
	} else if code != "" {
		fault = errors.Join(fault, wording.Errorf("?lang=: there is no language %.30q; choose from %s", code, strings.Join(lang.Codes, ", ")))
	}
	o.Fault = fault
	return o
}

// OfferPack gives Journey the zipped pack that a site carries, and opens on it
// unless the query has asked for something else.
func (o *Options) OfferPack(name string, zip []byte) {
	levels, err := pack.Unzip(name+".zip", zip)
	if err != nil {
		o.Fault = errors.Join(o.Fault, err)
		return
	}
	if o.Pack = levels; !o.Named {
		o.Setup, _ = gamefile.Load(journey.Game.Name) // a game's defaults always load
		o.Named = true
	}
}

// FromFragment returns a URL's fragment as text. One that a chat has cut in the
// middle of an escape is left as it is, for its reader to find fault with.
func FromFragment(fragment string) string {
	fragment = strings.TrimPrefix(fragment, "#")
	if text, err := url.PathUnescape(fragment); err == nil {
		return text
	}
	return fragment
}
