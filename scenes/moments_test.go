package scenes_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"gemfall/internal/dev/pilot"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
)

// watchMoments plays a round with many cascades and blasts, and returns the words in order.
func watchMoments(p *pilot.Pilot) (words []string, glows bool) {
	p.OnFrame = func() {
		if word := strings.TrimSpace(textOf(p, "banners")); strings.HasSuffix(word, "!") && !slices.Contains(words, word) {
			words = append(words, word)
		}
		glows = glows || textOf(p, "sky") != ""
	}
	p.Play(6, 0)
	return words, glows
}

func TestPraiseGrowsAndTheSkyAnswersUnlessMotionIsReduced(t *testing.T) {
	const lively = "board.colors = 4\nclock.seconds = 0"
	words, glows := watchMoments(tuned(t, lively))
	if !glows || len(words) < 3 || !slices.Equal(words[:3], []string{"Nice!", "Great!", "Superb!"}) {
		t.Errorf("the words are %q, and the sky glows: %v", words, glows)
	}
	p := tuned(t, lively)
	p.Click("pause", "settings", "calm", "back", "resume")
	if calm, glows := watchMoments(p); glows || !slices.Equal(calm, words) {
		t.Errorf("with reduced motion the words are %q, and the sky glows: %v", calm, glows)
	}
}

func TestTheBestScoreIsSeenToBePassed(t *testing.T) {
	p := pilot.New(launch.FromQuery("seed=3"), store.Folder(t.TempDir()))
	p.Click("play")
	best := finishWith(p, 2)
	p.Click("play")
	if state := p.Play(2, 0); state.Score != best || strings.Contains(shown(p), "New best!") {
		t.Fatalf("%d points against %d, and the screen has:\n%s", state.Score, best, shown(p))
	}
	p.Do(p.Ready().Best)
	p.Wait(500 * time.Millisecond)
	wantItems(t, p, map[string]string{"best": "New best!", "banners": "New best!"})
}
