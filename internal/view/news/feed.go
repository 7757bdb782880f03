package news

import (
	"slices"

	"letopis/api/client"
	"letopis/internal/decide/ruling"
	"letopis/internal/view/entries"
	"letopis/projections"
	"letopis/rules"
)

// Feed is what has been recorded since a group was last told.
type Feed struct {
	Entries []client.Entry
	// Missed counts the entries before those, which were too many to tell.
	Missed int
	// Through is the last entry that was looked at, and More means that there are later ones.
	Through rules.Seq
	More    bool
}

const (
	// mostTold fill a few messages. A ruling is never left out, so a longer run comes in several feeds.
	mostTold = 30
	// mostRead keeps one look short after an import or a long silence.
	mostRead = 1000
)

// Feed tells the entries after one, in one scene or with zero in all, but for some that are known.
func (pr Presenter) Feed(after rules.Seq, scene rules.ID, known []rules.Seq) (feed Feed, err error) {
	var picked []*projections.Entry
	rulings, head := 0, pr.Reader.Head.Seq
	for feed.Through = min(after, head); feed.Through < min(head, after+mostRead) && rulings < mostTold; {
		feed.Through++
		e, err := ruling.Find(pr.Reader, feed.Through)
		if err != nil {
			return feed, err
		}
		if concerns, err := pr.concerns(e, scene); err != nil {
			return feed, err
		} else if !concerns || slices.Contains(known, e.Seq) {
			continue
		}
		if picked = append(picked, e); e.Ruling != nil {
			rulings++
		}
	}
	feed.More = feed.Through < head
	for i, e := range picked {
		if e.Ruling == nil && (feed.More || i < len(picked)-mostTold) {
			feed.Missed++
			continue
		}
		told, err := entries.Of(pr.Presenter).Entry(e.Seq)
		if err != nil {
			return feed, err
		}
		feed.Entries = append(feed.Entries, told)
	}
	return feed, nil
}

// concerns reports an entry of a scene or of the whole campaign, or a ruling that reaches into the scene.
func (pr Presenter) concerns(e *projections.Entry, scene rules.ID) (bool, error) {
	if scene.IsZero() || e.Scene.IsZero() || e.Scene == scene {
		return true, nil
	}
	for _, r := range e.Consequences.Revised {
		if revised, err := ruling.Find(pr.Reader, r.Seq); err != nil || revised.Scene == scene {
			return err == nil, err
		}
	}
	return false, nil
}
