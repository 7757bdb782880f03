package limit

import (
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/felixge/httpsnoop"
)

const (
	// stalled is how long a transfer may make no progress.
	stalled = time.Minute
	// piece is how much of a reply a client must take in that time.
	piece = 64 << 10
)

// Transfers lets a form's file, and any reply, take as long as they keep moving.
// A server's own time-outs count from the start of a request, and suit only small ones.
func Transfers(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// HTTP/2 ends a reply at its deadline even if nothing is being written, so there is none between writes.
		control := http.NewResponseController(w)
		_ = control.SetWriteDeadline(time.Time{})
		defer func() { _ = control.SetWriteDeadline(time.Now().Add(stalled)) }() // for what is still in the buffer
		if strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/form-data") {
			r = r.WithContext(r.Context()) // a copy, since the server looks at its own request's body
			r.Body = Upload(w, r.Body)
		}
		next.ServeHTTP(httpsnoop.Wrap(w, httpsnoop.Hooks{Write: func(httpsnoop.WriteFunc) httpsnoop.WriteFunc {
			return func(data []byte) (int, error) { return writeInPieces(w, data) }
		}}), r)
	})
}

func writeInPieces(w http.ResponseWriter, data []byte) (written int, err error) {
	control := http.NewResponseController(w)
	defer func() { _ = control.SetWriteDeadline(time.Time{}) }()
	for part := range slices.Chunk(data, piece) {
		_ = control.SetWriteDeadline(time.Now().Add(stalled)) // a writer without deadlines needs none
		n, err := w.Write(part)
		if written += n; err != nil {
			return written, err
		}
	}
	return written, nil
}

// Upload waits for a client that keeps sending, and lifts the time-outs for the work that follows.
func Upload(w http.ResponseWriter, body io.ReadCloser) io.ReadCloser {
	return upload{body, http.NewResponseController(w)}
}

type upload struct {
	io.ReadCloser
	control *http.ResponseController
}

func (u upload) Read(data []byte) (int, error) {
	// A caller within the process has no deadlines.
	_, _ = u.control.SetReadDeadline(time.Now().Add(stalled)), u.control.SetWriteDeadline(time.Time{})
	n, err := u.ReadCloser.Read(data)
	if errors.Is(err, io.EOF) {
		_ = u.control.SetReadDeadline(time.Time{})
	}
	return n, err
}
