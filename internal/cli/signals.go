package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"runtime/debug"
	"sync/atomic"
	"syscall"
	"time"

	"gemfall/internal/lab/sim"
	"gemfall/internal/safefile"
)

// grace is how long the bots have after a signal, to report the games so far.
const grace = 750 * time.Millisecond

// signalWatch ends the program on a signal, wherever the command has got to,
// and leaves no unfinished file. A run of the bots is first asked to stop.
type signalWatch struct {
	signals chan os.Signal
	// stopRun cancels the bots' run, if there is one. The cause is an exitCode.
	stopRun atomic.Pointer[context.CancelCauseFunc]
	// end hands the signals back. It may be called twice.
	end func()
}

func watchSignals() *signalWatch {
	watching, end := context.WithCancel(context.Background())
	w := &signalWatch{signals: make(chan os.Signal, 1)}
	w.end = func() { signal.Stop(w.signals); end() }
	signal.Notify(w.signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(w.signals, syscall.SIGHUP)
	}
	go func() {
		select {
		case <-watching.Done():
		case got := <-w.signals:
			w.obey(watching, exitSignal+exitCode(got.(syscall.Signal)))
		}
	}()
	return w
}

func (w *signalWatch) obey(watching context.Context, code exitCode) {
	if stop := w.stopRun.Load(); stop != nil {
		(*stop)(code)
		select {
		case <-watching.Done():
			return
		case <-time.After(grace):
		}
	}
	safefile.Abandon(func() { os.Exit(int(code)) })
}

// longRun is a run of many games, which a signal or a closed pipe cancels.
type longRun struct {
	context.Context
	done func()
}

func (env *Env) startRun() longRun {
	ctx, stop := context.WithCancelCause(context.Background())
	env.watch.stopRun.Store(&stop)
	signal.Notify(env.watch.signals, syscall.SIGPIPE)
	percent, limit := debug.SetGCPercent(sim.GCPercent), debug.SetMemoryLimit(sim.MemoryLimit)
	return longRun{ctx, func() { stop(nil); debug.SetGCPercent(percent); debug.SetMemoryLimit(limit) }}
}

// outcome sorts out the error of a run. After Ctrl-C the games so far are worth
// reporting. After the other signals, only the drafts are left to remove.
func (r longRun) outcome(err error) (whole bool, _ error) {
	switch code, signalled := errors.AsType[exitCode](context.Cause(r)); {
	case signalled && code != exitSignal+exitCode(syscall.SIGINT):
		return false, code
	case errors.Is(err, context.Canceled):
		return false, nil
	}
	return true, err
}
