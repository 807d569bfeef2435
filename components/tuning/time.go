package tuning

// TicksPerSecond is the rate at which the rules run.
const TicksPerSecond = 60

// Millis is a duration in milliseconds.
type Millis int

// Ticks rounds the duration to the nearest tick.
func (m Millis) Ticks() int { return (int(m)*TicksPerSecond + 500) / 1000 }
