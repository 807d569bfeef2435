package syntax

import (
	"fmt"
	"strings"
)

// Quote writes a TOML string. Go's own quoting has escapes that TOML lacks.
func Quote(text string) string {
	var out strings.Builder
	out.WriteByte('"')
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out.WriteString(`\` + string(r))
		case r < ' ' || r == 0x7f:
			fmt.Fprintf(&out, `\u%04x`, r)
		default:
			out.WriteRune(r)
		}
	}
	return out.String() + `"`
}

// Bare writes a name as a key, in quotes if TOML needs them.
func Bare(name string) string {
	if strings.ContainsFunc(name, func(r rune) bool { return r > 'z' }) {
		return Quote(name)
	}
	return name
}
