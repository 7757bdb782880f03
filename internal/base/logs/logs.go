// Package logs writes a server's log as JSON Lines that hold no token.
package logs

import (
	"bytes"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"regexp"
	"time"

	"letopis/internal/base/wire"

	"github.com/felixge/httpsnoop"
)

// secrets matches whatever follows /join/ or /card/, since a mistyped link is nearly a token,
// and a token's shape anywhere else: 26 characters of base 32.
var secrets = regexp.MustCompile(`(?is)(/join/|/card/).+|[A-Z2-7]{26,}`)

// New returns a logger that blanks tokens in every message and value, whoever logs them.
func New(w io.Writer) *slog.Logger {
	return slog.New(slog.NewJSONHandler(w, &slog.HandlerOptions{ReplaceAttr: blank}))
}

func blank(_ []string, a slog.Attr) slog.Attr {
	if kind := a.Value.Kind(); kind == slog.KindString || kind == slog.KindAny {
		return slog.String(a.Key, secrets.ReplaceAllString(fmt.Sprint(a.Value), "${1}[hidden]"))
	}
	return a
}

// WithoutHandshakes drops an [http.Server]'s line for each failed TLS handshake, of which the internet's scanners cause thousands.
func WithoutHandshakes(w io.Writer) io.Writer { return withoutHandshakes{w} }

type withoutHandshakes struct{ to io.Writer }

func (w withoutHandshakes) Write(line []byte) (int, error) {
	if bytes.Contains(line, []byte("http: TLS handshake error")) {
		return len(line), nil
	}
	return w.to.Write(line)
}

// maxPath keeps a stranger from filling the disk through the log.
const maxPath = 200

// Requests logs each request once it is answered. Queries, headers and bodies
// are left out: they hold tokens and the GMs' secrets.
func Requests(log *slog.Logger, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		path := secrets.ReplaceAllString(r.URL.Path, "${1}[hidden]") // before a cut can spoil a token's shape
		answer := httpsnoop.CaptureMetrics(next, w, r)
		level := slog.LevelInfo
		if answer.Code >= http.StatusInternalServerError && r.Context().Err() == nil { // work that stops with its client has not failed
			level = slog.LevelError
		} else if path == "/healthz" {
			level = slog.LevelDebug
		}
		log.LogAttrs(r.Context(), level, "request",
			slog.String("method", fmt.Sprintf("%.10s", r.Method)), slog.String("path", fmt.Sprintf("%.*s", maxPath, path)),
			slog.Int("status", answer.Code), slog.Int64("bytes", answer.Written),
			slog.Float64("ms", float64(answer.Duration.Microseconds())/float64(time.Millisecond/time.Microsecond)),
			slog.String("from", wire.Address(r).String()))
	})
}
