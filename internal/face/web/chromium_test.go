package web

import (
	"context"
	"os"
	"regexp"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// chromiumTab is a [driver] that speaks the DevTools protocol.
type chromiumTab struct {
	t   testing.TB
	ctx context.Context
}

// networkFailure is how the console reports a refused form or a dropped connection, which nginx turns into a 502.
var networkFailure = regexp.MustCompile(`^Failed to load resource: (net::|.* (4(00|03|04|09|22)|502) )`)

func startChromium(t testing.TB, program string) driver {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("hide-scrollbars", true),
		chromedp.Flag("accept-lang", "en"), chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("ignore-certificate-errors-spki-list", nginxKeyHash()))
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(release)
	return chromiumTab{t, allocator}.newTab()
}

// chromium is for what only Chromium can do. In another engine it skips the test.
func (b *browser) chromium(t *testing.T, reason string) context.Context {
	tab, is := b.driver.(chromiumTab)
	if !is {
		t.Skip("needs Chromium: " + reason)
	}
	return tab.ctx
}

func (c chromiumTab) newTab() driver {
	ctx, closeTab := chromedp.NewContext(c.ctx)
	messages, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for m, err := range messages {
			if err != nil {
				return
			}
			if m.Type == chromedp.ConsoleException || (m.Type == "error" && !networkFailure.MatchString(m.Text)) {
				c.t.Errorf("console: %s (%s)", m.Text, m.URL)
			}
		}
	}()
	c.t.Cleanup(func() {
		closeTab()
		<-done
	})
	return chromiumTab{c.t, ctx}
}

func (c chromiumTab) navigate(address string) error {
	return chromedp.Do(c.ctx, chromedp.Navigate(address))
}

func (c chromiumTab) reload() error { return chromedp.Do(c.ctx, chromedp.Reload()) }

func (c chromiumTab) evaluate(expression string) (string, error) {
	return chromedp.Run(c.ctx, chromedp.Evaluate[string](expression))
}

func (c chromiumTab) click(x, y float64) error {
	return chromedp.Do(c.ctx, chromedp.MouseClickXY(x, y))
}

func (c chromiumTab) press(keys string) error { return chromedp.Do(c.ctx, chromedp.KeyEvent(keys)) }

func (c chromiumTab) paste() error {
	_, err := chromedp.Call(c.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Commands: []string{"paste"}})
	return err
}

func (c chromiumTab) upload(selector, path string) error {
	return chromedp.Do(c.ctx, chromedp.SetUploadFiles(selector, []string{path}))
}

func (c chromiumTab) resize(width, height int64) error {
	return chromedp.Do(c.ctx, chromedp.EmulateViewport(width, height))
}

func (c chromiumTab) setZone(name string) error {
	_, err := chromedp.Call(c.ctx, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: name})
	return err
}

func (c chromiumTab) front() error {
	_, err := chromedp.Call(c.ctx, page.BringToFront, struct{}{})
	return err
}

func (c chromiumTab) screenshot() ([]byte, error) {
	return chromedp.Run(c.ctx, chromedp.CaptureScreenshot())
}
