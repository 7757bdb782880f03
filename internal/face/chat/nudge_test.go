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
