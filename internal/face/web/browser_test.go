package web

import (
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

const (
	phone, desktop = 360, 1280
	tall           = 780
	// patience only ends a test that would hang.
	patience = 2 * time.Minute
)

// Keys that are not letters, for press.
const enter, arrowLeft = "\r", "\u0302"

// driver is one tab, in either engine. Any script error or breach of the content policy in it fails the test.
type driver interface {
	navigate(address string) error
	reload() error
	// evaluate takes an expression whose value is a string.
	evaluate(expression string) (string, error)
	click(x, y float64) error
	press(keys string) error
	paste() error
	upload(selector, path string) error
	resize(width, height int64) error
	setZone(name string) error
	front() error
	screenshot() ([]byte, error)
	// newTab shares this one's cookies and storage.
	newTab() driver
}

// browser has cookies of its own. It counts its taps.
type browser struct {
	*site
	driver driver
	// origin is where it finds the site.
	origin string
	// ctx names it to [site.tab].
	ctx  context.Context
	taps int
}

type browserKey struct{}

// browserProgram finds the browser. With LETOPIS_BROWSER set, as .ci/run does, no test skips for the lack of one.
func browserProgram(t testing.TB) string {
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

// browser signs a member in, as they would from their invitation.
func (s *site) browser(name string, width int64) *browser {
	program, start := browserProgram(s.t), startChromium
	if strings.Contains(strings.ToLower(filepath.Base(program)), "firefox") {
		start = startFirefox
	}
	origin := s.server.URL
	if nginx := os.Getenv("LETOPIS_NGINX"); nginx != "" {
		origin = startNginx(s.t, nginx, origin)
	}
	b := s.driven(start(s.t, program), origin, width)
	b.open(s.link(name))
	b.tap("#enter")
	b.await("#party")
	b.taps = 0
	return b
}

// tab opens in the browser of another tab's context.
func (s *site) tab(beside context.Context, width int64) *browser {
	other := beside.Value(browserKey{}).(*browser)
	return s.driven(other.driver.newTab(), other.origin, width)
}

func (s *site) driven(d driver, origin string, width int64) *browser {
	b := &browser{site: s, driver: d, origin: origin}
	b.ctx = context.WithValue(s.t.Context(), browserKey{}, b)
	b.resize(width)
	return b
}

func (b *browser) must(err error) {
	b.t.Helper()
	require.NoError(b.t, err)
}

func (b *browser) resize(width int64) { b.must(b.driver.resize(width, tall)) }

func (b *browser) open(path string) {
	b.t.Helper()
	b.must(b.driver.navigate(b.origin + path))
}

func (b *browser) reload() { b.must(b.driver.reload()) }

// press types into whatever has the focus.
func (b *browser) press(keys string) { b.must(b.driver.press(keys)) }

func (b *browser) upload(selector, path string) {
	b.t.Helper()
	b.await(selector)
	b.must(b.driver.upload(selector, path))
}

func quoted(s string) string {
	encoded, _ := json.Marshal(s) // a string always encodes
	return string(encoded)
}

// until asks a loaded page for an expression until it is neither null nor false. Errors only mean that the page is changing.
func until[T any](b *browser, expression string) T {
	b.t.Helper()
	var err error
	for start := time.Now(); time.Since(start) < patience; time.Sleep(25*time.Millisecond + time.Since(start)/20) {
		var encoded string
		var found []T
		encoded, err = b.driver.evaluate(`JSON.stringify([document.readyState === "complete" && (` + expression + `)].filter(v => v !== false && v != null))`)
		if err == nil && json.Unmarshal([]byte(encoded), &found) == nil && len(found) == 1 {
			return found[0]
		}
	}
	page, _ := b.driver.evaluate(`location.href + "\n" + document.body.innerText`)
	require.FailNow(b.t, "the page never got there", "%s\n%v\n%s", expression, err, page)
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
	// A browser drops input until a new page has been drawn, which takes a while on a busy machine. Such a tap is made again.
	for start := time.Now(); ; time.Sleep(100 * time.Millisecond) {
		at := until[[2]float64](b, `(e => {
			e.scrollIntoView({block: "center"});
			const box = e.getClientRects()[0], at = [box.x + box.width / 2, box.y + box.height / 2];
			window.tapAwaited = true;
			addEventListener("pointerdown", () => (window.tapAwaited = false), {capture: true, once: true});
			return !document.querySelector("[data-previewing]") && e.contains(document.elementFromPoint(...at)) && at;
		})(`+finder(selector, words)+`)`)
		b.must(b.driver.click(at[0], at[1]))
		if awaited, _ := b.driver.evaluate(`String(window.tapAwaited)`); awaited != "true" { // an error means that the page is changing
			break
		}
		require.Less(b.t, time.Since(start), patience, "no tap reaches %s", selector)
	}
	b.taps++
}

// fill taps a field and types over what it holds.
func (b *browser) fill(selector, value string) {
	b.t.Helper()
	b.tap(selector)
	until[bool](b, `(document.activeElement.select(), true)`)
	b.press(value)
}
