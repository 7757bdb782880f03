// Package stream sends replies that go on for a long time, and writes and reads server-sent events.
package stream

import (
	"net/http"
	"time"
)

// stalled is how long a stream waits for a client that has stopped reading.
const stalled = time.Minute

// Writer sends each write at once, for longer than the server's time-outs allow a reply.
// It sets no header before its first write, so an earlier failure can still be a reply of its own.
type Writer struct {
	to        http.ResponseWriter
	mediaType string
	started   bool
}

// NewWriter prepares a reply of a media type.
func NewWriter(w http.ResponseWriter, mediaType string) *Writer {
	return &Writer{to: w, mediaType: mediaType}
}

// Started reports that the status has been sent.
func (w *Writer) Started() bool { return w.started }

func (w *Writer) Write(data []byte) (int, error) {
	if !w.started {
		w.started = true
		w.to.Header().Set("Content-Type", w.mediaType)
		if w.mediaType == EventsType {
			w.to.Header().Set("X-Accel-Buffering", "no") // or nginx holds events back
		}
	}
	control := http.NewResponseController(w.to)
	// A writer without deadlines or a buffer needs none of these calls.
	_, _ = control.SetReadDeadline(time.Time{}), control.SetWriteDeadline(time.Now().Add(stalled))
	n, err := w.to.Write(data)
	_ = control.SetWriteDeadline(time.Now().Add(stalled)) // the write may have lifted it
	_ = control.Flush()
	_ = control.SetWriteDeadline(time.Time{}) // or HTTP/2 would end the stream after a quiet minute
	return n, err
}
