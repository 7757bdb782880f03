package entries

import (
	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/internal/view"
	"letopis/rules"
)

// Log tells the latest entries that a query picks.
func (pr Presenter) Log(q view.LogQuery) (client.Log, error) {
	f, err := pr.Filter(q)
	if err != nil {
		return client.Log{}, err
	}
	entries, earlier, err := pr.Page(f)
	if err != nil {
		return client.Log{}, err
	}
	page := client.Log{Entries: []client.Entry{}, Earlier: earlier}
	for _, e := range entries {
		told, err := pr.Brief(e, nil)
		if err == nil && q.Rulings {
			err = pr.compareFiles(&told, e)
		}
		if err != nil {
			return client.Log{}, err
		}
		pr.abridge(&told)
		page.Entries = append(page.Entries, told)
	}
	return page, nil
}

// Later is a run of entries in the order recorded.
type Later struct {
	Entries []client.Entry
	// More means that the campaign goes on after them.
	More bool
}

// After tells the entries recorded after one, a page at most.
func (pr Presenter) After(seq rules.Seq) (Later, error) {
	if seq != 0 && seq != pr.Reader.Head.Seq {
		if _, err := ruling.Find(pr.Reader, seq); err != nil {
			return Later{}, err
		}
	}
	later := Later{More: pr.Reader.Head.Seq > seq+view.DefaultPage}
	for next := seq + 1; next <= min(seq+view.DefaultPage, pr.Reader.Head.Seq); next++ {
		told, err := pr.Entry(next)
		if err != nil {
			return later, err
		}
		later.Entries = append(later.Entries, told)
	}
	return later, nil
}

// inBrief is how many rolls or changes of an entry from a file a page of the log shows.
const inBrief = 10

var andMore = text.Say("…and {1} more, in the entry itself", "…и ещё {1}, в самой записи")

// abridge keeps an entry from a file from filling a page of the log.
func (pr Presenter) abridge(told *client.Entry) {
	more := max(len(told.Rolls), len(told.Changes)) - inBrief
	if more > 0 && told.FromFile() {
		told.Rolls, told.Changes = told.Rolls[:min(len(told.Rolls), inBrief)], told.Changes[:min(len(told.Changes), inBrief)]
		told.Notes = append(told.Notes, pr.Say(andMore, more))
	}
}
