package api

import (
	"bytes"
	"encoding/json"
	"io"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"letopis/internal/base/stream"
)

const jsonLines = "application/x-ndjson"

// streamLines replies with JSON Lines. A failure after the first line, when the
// status has been sent, becomes the last line.
func streamLines(produce func(io.Writer) error) *huma.StreamResponse {
	return &huma.StreamResponse{Body: func(ctx huma.Context) {
		_, w := humago.Unwrap(ctx)
		out := &lineWriter{Writer: stream.NewWriter(w, jsonLines)}
		err := produce(out)
		switch {
		case err == nil:
		case out.Started():
			out.partial = nil
			_ = json.NewEncoder(out).Encode(fail(err, langOf(ctx.Context()))) // nobody is left to tell
		default:
			fail(err, langOf(ctx.Context())).write(w)
		}
	}}
}

// lineWriter sends only whole lines, so that a failure never lands inside one.
type lineWriter struct {
	*stream.Writer
	partial []byte
}

func (l *lineWriter) Write(data []byte) (int, error) {
	end := bytes.LastIndexByte(data, '\n') + 1
	if end > 0 {
		if _, err := l.Writer.Write(append(l.partial, data[:end]...)); err != nil {
			return 0, err
		}
		l.partial = l.partial[:0]
	}
	l.partial = append(l.partial, data[end:]...)
	return len(data), nil
}
