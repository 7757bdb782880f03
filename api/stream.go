package api

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
)

const (
	jsonLines = "application/x-ndjson"
	// stalled is how long a stream waits for a client that has stopped reading.
	stalled = time.Minute
)

// stream replies with JSON Lines. A failure after the first line, when the
// status has been sent, becomes the last line.
func stream(produce func(io.Writer) error) *huma.StreamResponse {
	return &huma.StreamResponse{Body: func(ctx huma.Context) {
		_, w := humago.Unwrap(ctx)
		w.Header().Set("Content-Type", jsonLines)
		out := &lineWriter{to: w}
		err := produce(out)
		switch {
		case err == nil:
		case out.started:
			out.partial = nil
			_ = json.NewEncoder(out).Encode(fail(err, langOf(ctx.Context()))) // nobody is left to tell
		default:
			fail(err, langOf(ctx.Context())).write(w)
		}
	}}
}

// lineWriter sends only whole lines, so that a failure never lands inside one.
type lineWriter struct {
	to      http.ResponseWriter
	partial []byte
	started bool
}

func (l *lineWriter) Write(data []byte) (int, error) {
	end := bytes.LastIndexByte(data, '\n') + 1
	if end > 0 {
		l.started = true
		control := http.NewResponseController(l.to)
		// A long stream outlives the server's time-out. A writer without deadlines or a buffer needs neither call.
		_ = control.SetWriteDeadline(time.Now().Add(stalled))
		if _, err := l.to.Write(append(l.partial, data[:end]...)); err != nil {
			return 0, err
		}
		_ = control.Flush()
		l.partial = l.partial[:0]
	}
	l.partial = append(l.partial, data[end:]...)
	return len(data), nil
}
