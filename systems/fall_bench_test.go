package systems_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	c "gemfall/components"
	"gemfall/internal/dev/gametest"
	"gemfall/systems"
)

// BenchmarkSlidingFall empties a board's last row, and times the fall that
// follows. Every fourth row has blockers, so that many pieces must slide.
func BenchmarkSlidingFall(b *testing.B) {
	for _, side := range []int{8, 16, 32, 64} {
		b.Run(fmt.Sprintf("%dx%[1]d", side), func(b *testing.B) {
			var layout strings.Builder
			for y := range side {
				for x := range side {
					if y%4 == 2 && (x+y/4)%2 == 0 {
						layout.WriteString("X ")
					} else {
						layout.WriteString("? ")
					}
				}
				layout.WriteString("\n")
			}
			r := gametest.Deal(b, "clock.seconds = 0\ngravity.blockers = 'slide'\npiece.post = { mark = 'X', fixed = true }\nboard.layout = '''"+layout.String()+"'''", 1)
			gametest.Settle(b, r)
			var start systems.Snapshot
			r.Save(&start)
			gravity, moved, took := systems.Gravity(systems.Dealer(systems.PlainGem).Refill), 0, time.Duration(0)
			for b.Loop() {
				r.Restore(&start)
				for x := range side {
					r.Remove(r.Board.Cell(r.Board.Len() - 1 - x))
				}
				began := time.Now()
				gravity.Run(r.Context)
				took += time.Since(began)
				for _, slot := range r.Board.Pieces() {
					if slot.Gem != nil && slot.Motion.Gait == c.Falling {
						moved++
					}
				}
			}
			b.ReportMetric(float64(moved)/float64(b.N), "pieces")
			b.ReportMetric(float64(took.Nanoseconds())/float64(moved), "ns/piece")
		})
	}
}
