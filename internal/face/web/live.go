package web

import (
	"fmt"
	"net/http"
	"time"

	"letopis/api/client"
)

// stalled is how long the stream waits for a browser that has stopped reading.
const stalled = time.Minute

// follow sends the number of the latest entry, at once and whenever it grows. A page that is
// behind fetches itself again, so after a dropped connection there is nothing to replay.
func follow(v *visit) error {
	head, started := v.outline.Head.Seq, false
	control := http.NewResponseController(v.w)
	err := v.table.Follow(v.ctx, head, func(entries []client.Entry) error {
		if !started {
			v.w.Header().Set("Content-Type", "text/event-stream")
			v.w.Header().Set("X-Accel-Buffering", "no") // or nginx holds events back
			started = true
		}
		if len(entries) > 0 {
			head = entries[len(entries)-1].Seq
		}
		// A writer without deadlines needs neither call.
		_, _ = control.SetReadDeadline(time.Time{}), control.SetWriteDeadline(time.Now().Add(stalled))
		if _, err := fmt.Fprintf(v.w, "data: %d\n\n", head); err != nil {
			return err
		}
		return control.Flush()
	})
	if started { // the page reconnects, and is then told why it cannot
		return nil
	}
	return err
}
