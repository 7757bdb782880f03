package chat

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"letopis/api/client"
	"letopis/internal/access/chatstore"
	"letopis/internal/view/news"
)

func TestAReminderThatQuietHoursWouldSwallowComesBeforeThem(t *testing.T) {
	at := func(hour float64) time.Time {
		return time.Date(2026, 3, 1, 0, 0, 0, 0, time.UTC).Add(time.Duration(hour * float64(time.Hour)))
	}
	night := chatstore.Quiet{From: 23 * 60, To: 8 * 60, Zone: "UTC"}
	for _, c := range []struct{ remind, due, want float64 }{{12, 24, 12}, {24, 36, 24}, {24, 30, 22.5}, {24, 32.2, 22.5}} {
		debt := news.Debt{Debt: client.Debt{Remind: at(c.remind), Due: at(c.due)}}
		assert.WithinDuration(t, at(c.want), remindAt(debt, night), 0, c)
	}
	assert.Zero(t, remindAt(news.Debt{}, night))
}

func TestAReminderIsRepeatedOnlyForAClockThatStartsAnew(t *testing.T) {
	now := time.Now()
	look := func(remind time.Duration, told []string) untold {
		debt := news.Debt{Key: "post", Debt: client.Debt{Remind: now.Add(remind), Due: now.Add(remind + 12*time.Hour)}}
		return compare(news.Duties{Debts: []news.Debt{debt}}, told, chatstore.Quiet{}, now)
	}
	first := look(-2*time.Hour, []string{"post"})
	assert.Len(t, first.late, 1)
	told := append(first.told, first.names["post"]...)
	assert.Empty(t, look(-time.Hour, told).late, "an outage has moved it")
	assert.Len(t, look(-time.Hour, look(36*time.Hour, told).told).late, 1)
}
