package telegram

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/access/chatstore"
	"letopis/internal/face/chat"
	"letopis/internal/testkit/telegramtest"
)

var hello = chat.Outgoing{Place: chatstore.PrivateWith("1"), Text: "hello"}

func TestAWrongToken(t *testing.T) {
	tb := newTable(t)
	for _, bad := range []string{"1:madeUpSecret", "", "madeUpSecret", "1:madeUp\nSecret", "1:madeUp%Secret", "1:madeUp/../x?", `"1:madeUpSecret"`} {
		err := New(tb.URL, bad).Listen(t.Context(), tb.inbox)
		assert.Equal(t, chat.BadToken, failure(t, err).Kind, bad)
		assert.NotContains(t, err.Error(), "madeUp")
	}
	assert.Equal(t, 1, tb.Calls("getMe"), "a malformed one is sent nowhere")
	assert.Equal(t, chat.BadToken, refusal{Code: http.StatusNotFound}.kind(getMe))
}

func TestAProxyNeitherLeaksTheTokenNorSpeaksForTelegram(t *testing.T) {
	t.Parallel()
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a redirect was followed") }))
	defer elsewhere.Close()
	page := func(status int) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) { http.Error(w, "<h1>No "+r.URL.Path+"</h1>", status) }
	}
	echo := func(change func(string) string) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) {
			fmt.Fprintf(w, `{"ok":false,"error_code":502,"description":%q}`, change(r.URL.Path))
		}
	}
	eachByte := func(format string) http.HandlerFunc {
		return echo(func(path string) (escaped string) {
			for _, c := range []byte(path) {
				escaped += fmt.Sprintf(format, c)
			}
			return escaped
		})
	}
	redirect := func(to string) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Location", to+r.URL.Path)
			w.WriteHeader(http.StatusTemporaryRedirect)
		}
	}
	for i, c := range []struct {
		proxy http.HandlerFunc
		says  string
	}{
		{page(http.StatusOK), "status 200, is not from Telegram"},
		{page(http.StatusForbidden), "status 403, is not from Telegram"},
		{page(http.StatusNotFound), "status 404, is not from Telegram"},
		{echo(strings.Clone), withheld},
		{echo(url.QueryEscape), withheld},
		{echo(strings.ToUpper), withheld},
		{echo(func(path string) string { return path[:30] }), withheld},
		{eachByte("%%%02X"), withheld},
		{eachByte("&#%d;"), withheld},
		{echo(func(string) string { return "Bad\nGateway" }), "error 502: Bad Gateway"},
		{redirect(elsewhere.URL), "status 307"},
		{redirect(elsewhere.URL + "/%zz"), withheld},
		{func(w http.ResponseWriter, r *http.Request) {
			if conn, _, err := http.NewResponseController(w).Hijack(); assert.NoError(t, err) {
				fmt.Fprintf(conn, "%s\r\n\r\n", r.URL.Path)
				conn.Close()
			}
		}, withheld},
		{func(w http.ResponseWriter, _ *http.Request) {
			for err := error(nil); err == nil; {
				_, err = w.Write(make([]byte, 1<<16))
			}
		}, "over 8 MiB"},
	} {
		proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			_, _ = io.Copy(io.Discard, r.Body)
			c.proxy(w, r)
		}))
		err := New(proxy.URL, telegramtest.Token).Send(t.Context(), hello)
		proxy.Close()
		require.ErrorContains(t, err, c.says, i)
		assert.NotContains(t, strings.ToLower(err.Error()), "made_up", i)
		require.NoError(t, errors.Unwrap(err), i)
		assert.NotErrorAs(t, err, new(*chat.Failure), i)
	}

	err := New(elsewhere.URL+"port", telegramtest.Token).Send(t.Context(), hello)
	require.ErrorContains(t, err, "invalid port")
	assert.NotContains(t, err.Error(), "made_up")
}

// silence is a network that never replies.
type silence struct{}

func (silence) RoundTrip(r *http.Request) (*http.Response, error) {
	<-r.Context().Done()
	return nil, r.Context().Err()
}

func TestEveryCallEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := New("http://telegram.invalid", telegramtest.Token)
		s.http.Transport = silence{}
		require.EqualError(t, s.Send(t.Context(), hello), "sendMessage: no reply in 20s")
		_, err := call[[]update](t.Context(), s, getUpdates, poll{})
		require.EqualError(t, err, "getUpdates: no reply in 45s")
	})
}
