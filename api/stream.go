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
		out := &lineWriter{streamWriter: startStream(w, jsonLines)}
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

// streamWriter sends each write at once, for longer than the server's time-outs allow a reply.
type streamWriter struct {
	to      http.ResponseWriter
	started bool
}

func startStream(w http.ResponseWriter, mediaType string) *streamWriter {
	w.Header().Set("Content-Type", mediaType)
	return &streamWriter{to: w}
}

func (s *streamWriter) Write(data []byte) (int, error) {
	s.started = true
	control := http.NewResponseController(s.to)
	// A writer without deadlines or a buffer needs none of these calls.
	_, _ = control.SetReadDeadline(time.Time{}), control.SetWriteDeadline(time.Now().Add(stalled))
	n, err := s.to.Write(data)
	_ = control.Flush()
	return n, err
}

// lineWriter sends only whole lines, so that a failure never lands inside one.
type lineWriter struct {
	*streamWriter
	partial []byte
}

func (l *lineWriter) Write(data []byte) (int, error) {
	end := bytes.LastIndexByte(data, '\n') + 1
	if end > 0 {
		if _, err := l.streamWriter.Write(append(l.partial, data[:end]...)); err != nil {
			return 0, err
		}
		l.partial = l.partial[:0]
	}
	l.partial = append(l.partial, data[end:]...)
	return len(data), nil
}
