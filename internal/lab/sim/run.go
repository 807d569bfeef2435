package sim

import (
	"cmp"
	"context"
	"sync"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/round"
)

// Run plays the games on Jobs goroutines, and hands them to each in order and
// one at a time, for as long as it returns true. Only a few are held at once.
func (p Plan) Run(ctx context.Context, setup *gamefile.Setup, each func(Game) bool) error {
	const ahead = 32 // games a worker, to even out long and short ones
	playing, stop := context.WithCancel(ctx)
	defer stop()
	jobs := max(min(p.Jobs, p.Games), 1)
	q := queue{games: p.Games, each: each, stop: stop, waiting: map[int]played{}, room: make(chan struct{}, ahead*jobs)}
	var workers sync.WaitGroup
	// The first game is played alone. If it runs away, the memory that takes is
	// not multiplied by the number of cores.
	firstPlayed, open := context.WithCancel(playing)
	defer open()
	for job := range jobs {
		workers.Go(func() {
			if job > 0 {
				if <-firstPlayed.Done(); playing.Err() != nil {
					return
				}
			}
			r := round.Blank(setup.Rules) // one world serves all of a worker's games
			r.Pool()
			player, limit := p.Bot.Join(r), p.moveCap(setup)
			for n, ok := q.take(playing); ok; n, ok = q.take(playing) {
				game, err := p.playOn(playing, setup, p.SeedOf(n), limit, r, player)
				q.hand(playing, n, played{game, err})
				open()
			}
			open()
		})
	}
	if p.Impatient {
		waiting, ended := context.WithCancel(ctx)
		go func() { workers.Wait(); ended() }()
		<-waiting.Done()
		stop()
	} else {
		workers.Wait()
	}
	q.lock.Lock() // a game may still be on its way to each
	defer q.lock.Unlock()
	if q.handed == p.Games {
		return q.err
	}
	return cmp.Or(q.err, ctx.Err())
}

type played struct {
	game Game
	err  error
}

// queue deals out the games' numbers, and puts the results back in order.
type queue struct {
	games int
	each  func(Game) bool
	stop  func()
	// room has a token for each game that is taken and not yet handed on.
	room chan struct{}

	lock          sync.Mutex
	taken, handed int
	waiting       map[int]played
	err           error
}

func (q *queue) take(ctx context.Context) (n int, ok bool) {
	select {
	case q.room <- struct{}{}:
	case <-ctx.Done():
		return 0, false
	}
	q.lock.Lock()
	defer q.lock.Unlock()
	q.taken++
	return q.taken - 1, q.taken <= q.games && ctx.Err() == nil
}

func (q *queue) hand(ctx context.Context, n int, result played) {
	q.lock.Lock()
	defer q.lock.Unlock()
	q.waiting[n] = result
	for next, ok := q.waiting[q.handed]; ok && ctx.Err() == nil; next, ok = q.waiting[q.handed] {
		delete(q.waiting, q.handed)
		q.handed++
		<-q.room
		if q.err = next.err; q.err != nil || !q.each(next.game) {
			q.stop()
		}
	}
}
