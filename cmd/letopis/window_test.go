package main

import (
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/desktop"
	"letopis/internal/base/logs"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/face/terminal"
	"letopis/internal/game/games"
)

// inWindow runs as after a double click, with Enter already pressed, and returns all that the window showed.
func inWindow(t *testing.T, browse func(a *app, address string) error, args ...string) (status int, shown string) {
	defer slog.SetDefault(slog.Default())
	screen, err := os.Create(filepath.Join(t.TempDir(), "screen"))
	require.NoError(t, err)
	defer screen.Close()
	a := &app{stdin: strings.NewReader("\n"), stdout: screen, stderr: screen, registry: campaign.NewRegistry(games.Games()...)}
	status = a.runInWindow(args, desktop.Window{Browse: func(address string) error { return browse(a, address) }})
	written, err := os.ReadFile(screen.Name())
	require.NoError(t, err)
	return status, string(written)
}

func useOwnData(t *testing.T) {
	t.Setenv("LETOPIS_DATA", t.TempDir())
	t.Setenv("LETOPIS_LANG", "en")
	t.Setenv("NO_COLOR", "") // so that it is put back
}

// signsIn opens an address in a new browser, and expects the owner's first page.
func signsIn(t *testing.T, address string) {
	jar, err := cookiejar.New(nil)
	require.NoError(t, err)
	page, err := (&http.Client{Jar: jar}).Get(address)
	require.NoError(t, err)
	defer page.Body.Close()
	_, err = io.Copy(io.Discard, page.Body)
	require.NoError(t, err)
	assert.Equal(t, http.StatusOK, page.StatusCode)
	assert.Equal(t, "/", page.Request.URL.Path)
	assert.Len(t, jar.Cookies(page.Request.URL), 1)
}

func TestADoubleClickServesAndOpensTheBrowserSignedIn(t *testing.T) {
	useOwnData(t)
	var opened int
	var browserFault error
	again := func(_ *app, address string) error {
		opened++
		signsIn(t, address)
		return browserFault
	}
	status, shown := inWindow(t, func(first *app, address string) error {
		defer first.interrupt()
		signsIn(t, address)

		status, shown := inWindow(t, again)
		assert.Zero(t, status)
		assert.Empty(t, shown, "a second window has nothing to say")

		_, shown = inWindow(t, again, "--listen", "127.0.0.1:0")
		assert.Contains(t, shown, "keeps the settings that it started with")
		assert.Contains(t, shown, "Press Enter")

		browserFault = errors.New("none is installed")
		_, shown = inWindow(t, again)
		assert.Regexp(t, `did not open \(none is installed\).*\n  http://127\.0\.0\.1:\d+/join/\w+\n\nPress Enter`, shown)
		return nil
	}, "--listen", "127.0.0.1:0")

	assert.Zero(t, status)
	assert.Equal(t, 3, opened)
	assert.Contains(t, shown, "To stop it, close the window")
	assert.Contains(t, shown, "open only on this computer")
	assert.NotContains(t, shown, `"level"`)
	assert.NotContains(t, shown, "Press Enter")
}

func TestAWindowStaysOpenOnAFailure(t *testing.T) {
	useOwnData(t)
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer taken.Close()
	never := func(a *app, address string) error {
		t.Errorf("opened %s", address)
		a.interrupt()
		return nil
	}
	for reason, args := range map[string][]string{
		"cannot listen on " + taken.Addr().String(): {"serve", "--listen", taken.Addr().String()},
		"--lisen":                    {"--lisen", ":80"},
		"there is no command “serv”": {"serv"},
		"there is no campaign yet":   {"--lang", "en", "state"},
	} {
		status, shown := inWindow(t, never, args...)
		assert.Equal(t, 1, status)
		assert.Contains(t, shown, reason)
		assert.True(t, strings.HasSuffix(shown, "Press Enter to close this window.\n"), shown)
	}
}

func TestAWindowSaysHowPlayersGetIn(t *testing.T) {
	said := func(link string) string {
		table, err := url.Parse(link)
		require.NoError(t, err)
		p := &terminal.Page{Lang: text.English}
		sayHowToReach(p, table, []network{{"Wi-Fi", net.IPv4(192, 168, 1, 5)}})
		return p.String()
	}
	assert.Contains(t, said("http://127.0.0.1:7340/join/A"), "“Wi-Fi”:\n  --listen :7340 --url http://192.168.1.5:7340\n")
	assert.Equal(t, "Players reach it at https://dice.example.org. Send each of them a link from More → Members.\n", said("https://dice.example.org/join/A"))
}

func TestAWindowShowsOnlyTheLogsTrouble(t *testing.T) {
	var shown strings.Builder
	log := logs.New(windowLog{&shown, &app{options: options{lang: text.English}}})
	log.Info("request", "path", "/")
	log.Error("a campaign's log is damaged", "name", "Iacon\x1b[2J", "error", errors.New("entry 4 is missing"))
	assert.Equal(t, "Warning: a campaign's log is damaged: Iacon\uFFFD[2J: entry 4 is missing\n", shown.String())
}
