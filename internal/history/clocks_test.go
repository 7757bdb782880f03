package history

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestAClockStandsStillThroughOutages(t *testing.T) {
	began := time.Date(2026, 3, 1, 0, 0, 0, 0, time.UTC)
	at := func(hour int) time.Time { return began.Add(time.Duration(hour) * time.Hour) }
	down := func(from, to int) Outage { return Outage{at(from), at(to)} }
	var nights []Outage
	for day := range 30 {
		nights = append(nights, down(24*day+8, 24*day+24))
	}
	for name, c := range map[string]struct {
		outages     []Outage
		remind, due int
	}{
		"none":                        {nil, 36, 48},
		"before the debt":             {[]Outage{down(-9, -1)}, 36, 48},
		"after the time ran out":      {[]Outage{down(48, 500)}, 36, 48},
		"no server ran before":        {[]Outage{{To: at(100)}}, 136, 148},
		"early":                       {[]Outage{down(1, 3), down(10, 11)}, 39, 51},
		"short, after the reminder":   {[]Outage{down(40, 41)}, 36, 49},
		"over the last hour":          {[]Outage{down(47, 50)}, 36, 53},
		"long, over the last hour":    {[]Outage{down(47, 500)}, 36, 512},
		"every night, and still ends": {nights, 100, 172},
	} {
		remind, due := Clock{Began: began, Period: 48 * time.Hour}.Times(c.outages)
		assert.Equal(t, []time.Time{at(c.remind), at(c.due)}, []time.Time{remind, due}, name)
	}
}
