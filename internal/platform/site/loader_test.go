package site_test

import (
	"maps"
	"net/http"
	"strings"
	"testing"

	"gemfall/internal/platform/site"
	"gemfall/internal/view/probe"
)

// answer makes the server answer so for the files whose names start with prefix.
func (v *visit) answer(prefix string, handle http.HandlerFunc) {
	v.trouble.Store(new(func(w http.ResponseWriter, r *http.Request) bool {
		troubled := strings.HasPrefix(r.URL.Path, "/"+prefix)
		if troubled {
			handle(w, r)
		}
		return troubled
	}))
}

func badGateway(w http.ResponseWriter, _ *http.Request) {
	http.Error(w, "Bad Gateway", http.StatusBadGateway)
}

func hang(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

func hangHalfWay(w http.ResponseWriter, r *http.Request) {
	_, _ = w.Write([]byte("<!doctype html><title>"))
	_ = http.NewResponseController(w).Flush()
	hang(w, r)
}

// reads opens a page that will not start, and waits for its words and its button.
func (v *visit) reads(query, want string) {
	v.Helper()
	v.load(query)
	v.await(want, func() bool { return strings.Contains(v.eval("retry.hidden ? '' : document.body.innerText"), want) })
}

func TestThePageSaysWhyItCannotStart(t *testing.T) {
	s := files(t)
	delete(s, site.Wasm)
	delete(s, site.Packed)
	v := newVisit(t, nil)
	const failed = "could not be downloaded"
	for _, script := range []string{"loader.js", "wasm_exec.js"} {
		s["NOTICES.txt"] = []byte(script) // a new build, of which the browser has cached nothing
		if err := s.Stamp(); err != nil {
			t.Fatal(err)
		}
		v.serving.Store(new(maps.Clone(s)))
		v.answer(script, badGateway)
		v.reads("?lang=en", failed+". Check your connection.\n")
		v.answer(script, func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("<h1>Sign in to this network")) })
		v.reads("?lang=ru", "Не удалось скачать")
	}
	v.photograph("failed")
	v.trouble.Store(nil)
	v.reads("?lang=en", failed+". Check your connection. (HTTP 404)")

	v.answer("gemfall.wasm", hang)
	v.beforeLoad("{ const wait = setTimeout; setTimeout = (act, ms) => wait(act, ms / 50) }")
	v.reads("?lang=en", "not answering")
	v.beforeLoad("HTMLCanvasElement.prototype.getContext = () => null")
	v.reads("?lang=en", "no WebGL")
	v.beforeLoad("delete window.WebAssembly")
	v.reads("?lang=en", "no WebAssembly")
}

func TestTheKeptGameOpensWhenTheServerFails(t *testing.T) {
	v := newVisit(t, files(t))
	v.open("")
	v.eval("navigator.serviceWorker.ready")
	for _, failure := range []http.HandlerFunc{badGateway, hangHalfWay, hang} {
		v.answer("", failure)
		v.load("index.html?game=lines")
		if v.eval("!!window.gemfall") != "true" {
			t.Fatalf("the page says %q", v.eval("document.body.innerText"))
		}
	}
	v.until("the game", func(s probe.State) bool { return s.Game == "lines" })
}

func TestALaterChoiceOfLanguageHolds(t *testing.T) {
	v := newVisit(t, files(t))
	v.forbidErrors()
	v.open("?lang=en")
	v.click("more")
	v.click("settings")
	choice, _ := v.screen("settings").Item("language")
	v.tap(choice.Rect.At(0.95, 0.5))
	v.until("Russian", func(s probe.State) bool { return says(s, "Настройки") })
	if v.eval("gemfall.crashed(''), document.documentElement.lang + message.textContent") != "ruИгра остановилась. " {
		t.Errorf("the page says %q", v.eval("message.textContent"))
	}

	v.open("?lang=en&seed=x")
	v.until("Russian again", func(s probe.State) bool { return says(s, "Играть") })

	v.beforeLoad("delete window.WebAssembly")
	v.reads("", "В этом браузере")
	v.reads("?lang=en", "В этом браузере")
	// A link that asks for another language is a new request.
	v.reads("?lang=ru", "В этом браузере")
	v.reads("?lang=en", "This browser")
}
