package kit_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"gemfall/components/tuning"
	"gemfall/internal/dev/chrome"
	"gemfall/internal/quest/page"
	"gemfall/internal/quest/questtest"
	"gemfall/internal/quest/results"
	"gemfall/internal/quest/table"
)

// jQueryPath is where Debian's libjs-jquery puts it.
const jQueryPath = "/usr/share/javascript/jquery/jquery.min.js"

// everyNumber has a 0, each of 1 to 8, and mines.
const everyNumber = `
***.***...
*.*.*.*...
***.**....
..........
***.***...
*.*.*.*...
..........
*.*.......
*.*.......`

// lookScript prints the field as the game does, going only by what is drawn.
const lookScript = `
const closed = getComputedStyle(document.querySelector("#sapertable td")).background;
function look() {
  return [...document.querySelectorAll("#sapertable tr")].slice(1).map(row => [...row.querySelectorAll("td")].map(td => {
    const style = getComputedStyle(td), number = getComputedStyle(td, "::after").content.match(/\d/);
    if (style.background === closed) return number ? "?" : "#";
    return number ? number[0] : style.backgroundImage === "none" ? "0" : "*";
  }).join(" "));
}`

func serve(t *testing.T, files map[string][]byte) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, "/")
		w.Header().Set("Content-Type", "text/"+name[strings.LastIndex(name, ".")+1:])
		_, _ = w.Write(files[name])
	}))
	t.Cleanup(server.Close)
	return server.URL + "/"
}

func eval[T any](t *testing.T, tab context.Context, script string) T {
	t.Helper()
	return chrome.Run(t, tab, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

func TestInChromium(t *testing.T) {
	tab := chrome.Start(t)
	t.Run("hints open what the game opens, with inline styles", func(t *testing.T) {
		checkHints(t, tab, questtest.CSV(everyNumber), "", "012345678*")
	})
	t.Run("and with a linked style sheet", func(t *testing.T) {
		checkHints(t, tab, questtest.Case(t, "sheet.csv"), "saper.css", "0*")
	})
	t.Run("the organiser's page works", func(t *testing.T) { checkIndex(t, tab) })
	t.Run("text stays text", func(t *testing.T) { checkText(t, tab) })
	t.Run("pages fit a phone", func(t *testing.T) { checkPhone(t, tab) })
}

// checkHints stands in for the engine: it takes the uploader's file, and for a
// code puts the hint of each bonus that accepts it on the page, and then again.
func checkHints(t *testing.T, tab context.Context, content, cssURL, mustShow string) {
	jQuery, err := os.ReadFile(jQueryPath)
	if err != nil {
		chrome.Missing(t, "jQuery at "+jQueryPath+" (Debian's libjs-jquery)")
	}
	o := options
	o.CSSURL = cssURL
	_, files := export(t, content, o)
	files["level.html"] = fmt.Appendf(nil, `<!doctype html><meta charset="utf-8"><script>%s</script>
		<div class="content">%s<h3 class="color_bonus">А1</h3><h3 class="color_correct">Б1</h3></div><div id="hints"></div>`, jQuery, files["field.html"])
	chrome.Run(t, tab, chromedp.Navigate(serve(t, files)+"level.html"))
	if shown := eval[int](t, tab, lookScript+`; const fresh = $("#sapertable").html(); $("h3:visible").length`); shown != 0 {
		t.Errorf("%d bonus titles show", shown)
	}
	s, bonuses, seen := questtest.Sheet(t, content), readCSV(t, files["uploader-level2.csv"])[1:], ""
	for _, cell := range s.Cells {
		hints := ""
		for _, bonus := range bonuses {
			if slices.Contains(strings.Split(bonus[2], ";"), cell.Code) {
				hints += bonus[14]
			}
		}
		quoted, _ := json.Marshal(hints)
		want := questtest.Play(t, s, cell.Code).Rows()
		for run, got := range eval[[2][]string](t, tab, fmt.Sprintf(`$("#sapertable").html(fresh); [1, 2].map(() => ($("#hints").html(%s), look()))`, quoted)) {
			if !slices.Equal(got, want) {
				t.Fatalf("%s, run %d: the game shows\n%s\nand the page\n%s", cell.Code, run+1, strings.Join(want, "\n"), strings.Join(got, "\n"))
			}
		}
		seen += strings.Join(want, "")
	}
	for _, token := range mustShow {
		if !strings.ContainsRune(seen, token) {
			t.Errorf("the field has no %c", token)
		}
	}
}

func checkIndex(t *testing.T, tab context.Context) {
	content := questtest.Case(t, "sheet.csv")
	_, files := export(t, content, options)
	chrome.Run(t, tab, chromedp.Navigate(serve(t, files)+"index.html"))
	eval[bool](t, tab, lookScript+"; true")
	for _, code := range []string{"А1БУПО", "а1бупо", "nonsense", "к10 вуву", "K10вуву"} {
		chrome.Run(t, tab, chromedp.SetValue(chromedp.CSS("#code"), code))
		chrome.Run(t, tab, chromedp.Click(chromedp.CSS("#try button")))
	}
	chrome.Run(t, tab, chromedp.Click(chromedp.CSS("#sapr2c4")))
	want := questtest.Play(t, questtest.Sheet(t, content), "а1бупо", "г2воки").Rows()
	if got := eval[[]string](t, tab, "look()"); !slices.Equal(got, want) {
		t.Errorf("the preview shows %q, and the game %q", got, want)
	}
	if got := eval[string](t, tab, `byId("bonus").textContent + " " + byId("penalty").textContent`); got != fmt.Sprint("0:09:01 ", 77*17+31) {
		t.Errorf("the bonus and the penalty are %s", got)
	}

	// Pasting shows what really reached the clipboard.
	chrome.Run(t, tab, chromedp.Click(chromedp.CSS("#level2 [data-copy]")))
	chrome.Run(t, tab, chromedp.WaitVisible(chromedp.CSS("#level2 .copied")))
	chrome.Run(t, tab, chromedp.Focus(chromedp.CSS("#code")))
	if _, err := chromedp.Call(tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Commands: []string{"paste"}}); err != nil {
		t.Fatal(err)
	}
	if got := eval[string](t, tab, `byId("code").value`); !strings.Contains(got, "sapertable") || !strings.HasSuffix(string(files["field.html"]), got+"\n") {
		t.Errorf("the button copied %.80q", got)
	}
}

func checkPhone(t *testing.T, tab context.Context) {
	content := strings.NewReplacer("г1код", "г1"+strings.Repeat("ж", 30), "Mill 1", "Большая Серпуховская улица 44").Replace(filled)
	_, files := export(t, content, options)
	log, err := table.Parse("log", []byte("team,code,time\nОчень длинное название команды,г1"+strings.Repeat("ж", 30)+",11:59:59"), table.DefaultEncoding)
	if err != nil {
		t.Fatal(err)
	}
	standings, err := results.Read(log, questtest.Sheet(t, content), results.Options{Penalty: tuning.Penalty{Mine: 2500, Unopened: 2000}})
	if err == nil {
		files["report.html"], err = standings.Report(page.Russian)
	}
	if err != nil {
		t.Fatal(err)
	}
	if _, err := chromedp.Call(tab, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: 360, Height: 700, DeviceScaleFactor: 1}); err != nil {
		t.Fatal(err)
	}
	address := serve(t, files)
	for name, fits := range map[string]string{
		"index.html":  `true`,
		"report.html": `all("td.number").length == 6 && all("td.number").every(e => e.offsetWidth > 0 && whole(e) && e.getBoundingClientRect().right <= 360)`,
		"marks.html":  `all("td.address").every(e => e.offsetWidth > 240) && all(".card .code").every(e => whole(e) && e.offsetHeight < 2 * parseFloat(getComputedStyle(e).fontSize)) && all(".card").every(whole)`,
	} {
		chrome.Run(t, tab, chromedp.Navigate(address+name))
		if !eval[bool](t, tab, `const all = s => [...document.querySelectorAll(s)], whole = e => e.scrollWidth <= e.clientWidth; whole(document.documentElement) && `+fits) {
			t.Errorf("%s does not fit", name)
		}
	}
}

func checkText(t *testing.T, tab context.Context) {
	k, files := export(t, filled, options)
	files["bonus.html"] = []byte(`<meta charset="utf-8">` + k.Levels[0].Bonuses[2].Task + k.Levels[0].Bonuses[1].Hint)
	address := serve(t, files)
	for _, name := range []string{"bonus.html", "reveal.html", "marks.html", "index.html"} {
		chrome.Run(t, tab, chromedp.Navigate(address+name))
		want := attack
		if name == "index.html" { // it shows the HTML to paste
			want = k.Levels[0].Bonuses[2].Task
			chrome.Run(t, tab, chromedp.Click(chromedp.CSS("#level1 summary")))
			chrome.Run(t, tab, chromedp.WaitVisible(chromedp.CSS("#level1 .value")))
		}
		if eval[bool](t, tab, `"hacked" in window || document.images.length > 0`) || !strings.Contains(eval[string](t, tab, "document.body.innerText"), want) {
			t.Errorf("%s does not show the text as it was written", name)
		}
	}
}
