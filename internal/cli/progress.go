package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"
)

// progress counts games on one line of a terminal. Elsewhere it is silent.
type progress struct {
	terminal     io.Writer
	done, total  int
	began, shown time.Time
	width        int
}

func newProgress(w io.Writer, total int) *progress {
	p := &progress{total: total, began: time.Now(), shown: time.Now()}
	if file, ok := w.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
			p.terminal = w
		}
	}
	return p
}

func (p *progress) advance() {
	const every = 100 * time.Millisecond
	if p.done++; p.terminal == nil || time.Since(p.shown) < every {
		return
	}
	p.shown = time.Now()
	left := time.Since(p.began).Seconds() * float64(p.total-p.done) / float64(p.done)
	p.show(fmt.Sprintf("%d of %d games, %.0f s left", p.done, p.total, left))
}

func (p *progress) erase() {
	if p.width > 0 {
		p.show("")
	}
}

// show overwrites the line with spaces, which every terminal understands.
func (p *progress) show(text string) {
	_, _ = fmt.Fprintf(p.terminal, "\r%s\r%s", strings.Repeat(" ", p.width), text)
	p.width = len(text)
}

func (p *progress) interrupted(env *Env) {
	env.notef("gemfall: interrupted after %d of %d games\n", p.done, p.total)
}
