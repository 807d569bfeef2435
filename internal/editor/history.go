package editor

// maxUndo is how many steps can be taken back.
const maxUndo = 500

// history is the undo of a level or of a pack. A T is what a step goes back to.
type history[T any] struct {
	undo, redo []T
	// topic is what the last step is about, while it can still grow.
	topic string
}

// record notes how things stand before a change. Changes that follow each other
// under one topic are one step, until Finish.
func (h *history[T]) record(topic string, before T) {
	if topic == "" || topic != h.topic {
		h.undo = append(h.undo[max(len(h.undo)+1-maxUndo, 0):], before)
	}
	h.topic, h.redo = topic, nil
}

// travel leaves the present on one list, and returns the last of the other, which must have one.
func (h *history[T]) travel(from, to *[]T, present T) T {
	last := len(*from) - 1
	next := (*from)[last]
	*from, *to = (*from)[:last], append(*to, present)
	h.Finish()
	return next
}

// Finish ends a step of undo, such as a stroke.
func (h *history[T]) Finish() { h.topic = "" }

// CanUndo reports whether there is a step to take back.
func (h *history[T]) CanUndo() bool { return len(h.undo) > 0 }

// CanRedo reports whether there is a step to take again.
func (h *history[T]) CanRedo() bool { return len(h.redo) > 0 }
