package web

import (
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"regexp"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

const (
	phone, desktop = 360, 1280
	// patience only ends a test that would hang.
	patience = 2 * time.Minute
)

// browser is a Chromium of its own, with its own cookies. It counts its taps.
type browser struct {
	*site
	ctx  context.Context
	taps int
}

// chromium finds the browser. With LETOPIS_BROWSER set, as .ci/run does, no test skips.
func chromium(t testing.TB) string {
	if path := os.Getenv("LETOPIS_BROWSER"); path != "" {
		return path
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Skip("no browser: install Chromium, or set LETOPIS_BROWSER to its path")
	return ""
}

// browser signs a member in, as they would from their invitation. Any script
// error or breach of the content policy fails the test.
func (s *site) browser(name string, width int64) *browser {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromium(s.t)), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("hide-scrollbars", true),
		chromedp.Flag("accept-lang", "en"), chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.WSURLReadTimeout(patience))
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	s.t.Cleanup(release)
	b := s.tab(allocator, width)
	b.open(s.link(name))
	b.tap("#enter")
	b.await("#party")
	b.taps = 0
	return b
}

// tab opens in the browser of another tab's context, or else starts one.
func (s *site) tab(beside context.Context, width int64) *browser {
	ctx, closeTab := chromedp.NewContext(beside)
	messages, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for m, err := range messages {
			if err != nil {
				return
			}
			if m.Type == chromedp.ConsoleException || (m.Type == "error" && !networkFailure.MatchString(m.Text)) {
				s.t.Errorf("console: %s (%s)", m.Text, m.URL)
			}
		}
	}()
	s.t.Cleanup(func() {
		closeTab()
		<-done
	})
	b := &browser{site: s, ctx: ctx}
	b.resize(width)
	return b
}

// networkFailure is how the console reports a refused form or a dropped connection.
var networkFailure = regexp.MustCompile(`^Failed to load resource: (net::|.* 4(00|03|04|09|22) )`)

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	require.NoError(b.t, chromedp.Do(b.ctx, steps...))
}

func (b *browser) resize(width int64) { b.do(chromedp.EmulateViewport(width, 780)) }

func (b *browser) open(path string) {
	b.t.Helper()
	b.do(chromedp.Navigate(b.server.URL + path))
}

func quoted(s string) string {
	encoded, _ := json.Marshal(s) // a string always encodes
	return string(encoded)
}

// until asks a loaded page for an expression until it is neither null nor false. Errors only mean that the page is changing.
func until[T any](b *browser, expression string) T {
	b.t.Helper()
	for start := time.Now(); time.Since(start) < patience; time.Sleep(25 * time.Millisecond) {
		found, err := chromedp.Run(b.ctx, chromedp.Evaluate[[]T](
			`[document.readyState === "complete" && (`+expression+`)].filter(v => v !== false && v != null)`))
		if err == nil && len(found) == 1 {
			return found[0]
		}
	}
	page, _ := chromedp.Run(b.ctx, chromedp.Evaluate[string](`location.href + "\n" + document.body.innerText`))
	require.FailNow(b.t, "the page never got there", "%s\n%s", expression, page)
	return *new(T)
}

// await returns the text of the first element that matches a selector and has the words.
func (b *browser) await(selector string, words ...string) string {
	b.t.Helper()
	return until[string](b, finder(selector, words)+"?.innerText")
}

func finder(selector string, words []string) string {
	filter := "true"
	for _, w := range words {
		filter += " && e.innerText.includes(" + quoted(w) + ")"
	}
	return "[...document.querySelectorAll(" + quoted(selector) + ")].find(e => " + filter + ")"
}

// tap presses where the element is, so one that is covered or has no size cannot be tapped.
// It lets a preview that is on its way come first, since that moves what is below it.
func (b *browser) tap(selector string, words ...string) {
	b.t.Helper()
	at := until[[2]float64](b, `(e => {
		e.scrollIntoView({block: "center"});
		const box = e.getClientRects()[0], at = [box.x + box.width / 2, box.y + box.height / 2];
		return !document.querySelector("[data-previewing]") && e.contains(document.elementFromPoint(...at)) && at;
	})(`+finder(selector, words)+`)`)
	b.do(chromedp.MouseClickXY(at[0], at[1]))
	b.taps++
}

// fill taps a field and types over what it holds.
func (b *browser) fill(selector, value string) {
	b.t.Helper()
	b.tap(selector)
	until[bool](b, `(document.activeElement.select(), true)`)
	b.do(chromedp.KeyEvent(value))
}
