package campaign

import (
	"context"
	"sync/atomic"
	"time"

	"letopis/internal/history"
	"letopis/internal/journal"
)

// mostOutages outlasts the longest deadline at a server that restarts twice a day.
const mostOutages = 256

// uptimeRecord is what the servers of one log know of when players could answer.
type uptimeRecord struct {
	// Seen is the last time that one of them was known to run.
	Seen    time.Time        `json:"seen"`
	Outages []history.Outage `json:"outages,omitempty"`
}

// uptime keeps that record in the key-value store, so that it outlasts a server and all of a cluster tell the same times.
type uptime struct {
	records journal.Records[uptimeRecord]
	known   atomic.Pointer[uptimeRecord]
}

func newUptime(j *journal.Journal) *uptime {
	u := &uptime{records: journal.RecordsOn[uptimeRecord](j.Shelf("letopis-uptime", 0), "uptime")}
	u.known.Store(&uptimeRecord{})
	return u
}

// outages are as of this server's last report. Without a server there are none.
func (u *uptime) outages() []history.Outage { return u.known.Load().Outages }

// report says that this server has been taking entries since it woke. If no server was seen until then, that was an outage.
func (u *uptime) report(ctx context.Context, woke, now time.Time) error {
	var record uptimeRecord
	err := u.records.Change(ctx, "", func(kept journal.Kept[uptimeRecord]) (*uptimeRecord, error) {
		if record = (uptimeRecord{}); kept.Value != nil {
			record = *kept.Value
		}
		if record.Seen.Before(woke) {
			all := append(record.Outages, history.Outage{From: record.Seen, To: woke})
			record.Outages = all[max(len(all)-mostOutages, 0):]
		}
		if record.Seen.Before(now) {
			record.Seen = now
		}
		return &record, nil
	})
	if err == nil {
		u.known.Store(&record)
	}
	return err
}
