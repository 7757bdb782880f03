package web

import (
	"fmt"

	"letopis/api/client"
	"letopis/internal/base/stream"
)

// follow sends the number of the latest entry, at once and whenever it grows. A page that is
// behind fetches itself again, so after a dropped connection there is nothing to replay.
func follow(req *request) error {
	head, out := req.outline.Head.Seq, stream.NewWriter(req.w, stream.EventsType)
	err := req.campaign.Follow(req.ctx, head, func(entries []client.Entry) error {
		if len(entries) > 0 {
			head = entries[len(entries)-1].Seq
		}
		return stream.WriteEvent(out, stream.Event{Data: fmt.Sprint(int64(head))})
	})
	if out.Started() { // the page reconnects, and is then told why it cannot
		return nil
	}
	return err
}
