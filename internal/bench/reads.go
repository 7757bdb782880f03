package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"time"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/campaign"
	"letopis/internal/face/web"
	"letopis/internal/journal"
	"letopis/rules"
)

// opened is a recorded campaign.
type opened struct {
	*campaign.Campaign
	engine *campaign.Engine
	dir    string
	length rules.Seq
}

// pair is the long campaign and the short one.
type pair [2]opened

// openPair also returns how long the long campaign's log takes to read and decode, and half of it.
func (b bench) openPair(ctx context.Context) (both pair, decodeAll, decodeHalf time.Duration, err error) {
	for i, length := range []rules.Seq{10 * b.small, b.small} {
		c := &both[i]
		c.length = length
		if c.dir, err = b.record(ctx, length); err == nil && i == 0 {
			decodeAll, decodeHalf, err = timeDecoding(ctx, c.dir, length)
		}
		if err == nil {
			c.engine, err = openEngine(ctx, c.dir)
		}
		if err == nil {
			c.Campaign, err = c.engine.Campaign(ctx, owner, campaignName)
		}
		if err != nil {
			return both, 0, 0, errors.Join(err, both.close())
		}
	}
	return both, decodeAll, decodeHalf, nil
}

func (p pair) close() (err error) {
	for _, c := range p {
		if c.engine != nil {
			err = errors.Join(err, c.engine.Close())
		}
	}
	return err
}

func (p pair) time(ctx context.Context, label string, rounds int, work func(c opened, round int) error) ([]time.Duration, error) {
	return medians(ctx, label, rounds, func(round int) error { return work(p[0], round) }, func(round int) error { return work(p[1], round) })
}

// reads compares a long campaign with a short one.
func (b bench) reads(ctx context.Context) (err error) {
	both, _, decodeHalf, err := b.openPair(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, both.close()) }()
	for _, q := range append(questions(ctx), pages(ctx)...) {
		times, err := both.time(ctx, q.name, q.rounds, q.ask)
		if err != nil {
			return err
		}
		compare(q.name+", long against short", times[0], times[1], 1.5)
	}
	return farPreviews(ctx, both[0], b.small, decodeHalf)
}

func timeDecoding(ctx context.Context, dir string, length rules.Seq) (all, half time.Duration, err error) {
	j, err := journal.Open(ctx, dir)
	if err != nil {
		return 0, 0, err
	}
	defer j.Close()
	first := func(count rules.Seq) func(int) error {
		return func(int) error { return decode(ctx, j, count, func(*events.Entry) {}) }
	}
	times, err := medians(ctx, "decode", 3, first(length), first(length/2))
	if err != nil {
		return 0, 0, err
	}
	return times[0], times[1], nil
}

type question struct {
	name   string
	rounds int
	ask    func(c opened, round int) error
}

func questions(ctx context.Context) []question {
	const rounds = 201
	return []question{
		{"A sheet now", rounds, func(c opened, _ int) error {
			_, err := c.Sheet(ctx, "Jazz", campaign.Past{})
			return err
		}},
		{"A sheet at a past entry", rounds, func(c opened, round int) error {
			at := 100 + (c.length-100)*rules.Seq(round)/rounds
			_, err := c.Sheet(ctx, "Jazz", campaign.Past{At: at, AsSeen: round%2 == 0})
			return err
		}},
		{"A page of the log", rounds, func(c opened, round int) error {
			_, err := c.Log(ctx, campaign.LogQuery{Before: 100 + (c.length-100)*rules.Seq(round)/rounds})
			return err
		}},
		{"A ruling 100 entries back", 21, func(c opened, _ int) error {
			line, err := rulingBack(ctx, c, 100)
			if err == nil {
				_, err = do(ctx, c.Campaign, line, false)
			}
			return err
		}},
	}
}

// pages are those of the web table, as a visitor gets them.
func pages(ctx context.Context) (all []question) {
	sites := map[*campaign.Engine]http.Handler{}
	for _, page := range []struct{ name, path string }{
		{"The campaign page", "/"}, {"A search for a word in every session", "/log?q=smoke"}, {"A search that finds nothing", "/log?q=unicorn"},
	} {
		all = append(all, question{page.name, 61, func(c opened, _ int) error {
			info, err := c.Info(ctx)
			if sites[c.engine] == nil {
				sites[c.engine] = web.New(c.engine)
			}
			reply := httptest.NewRecorder()
			sites[c.engine].ServeHTTP(reply, httptest.NewRequestWithContext(ctx, http.MethodGet, "/c/"+info.ID+page.path, nil))
			if err == nil && reply.Code != http.StatusOK {
				err = fmt.Errorf("%s: status %d", page.path, reply.Code)
			}
			return err
		}})
	}
	return all
}

// lastBefore returns the last entry of an action that has some number of entries after it.
func lastBefore(ctx context.Context, c opened, distance rules.Seq, action string) (client.Entry, error) {
	info, err := c.Info(ctx)
	if err != nil {
		return client.Entry{}, err
	}
	page, err := c.Log(ctx, campaign.LogQuery{Before: info.Head.Seq - distance + 1, Action: action, Status: string(events.Standing), Limit: 1})
	if err != nil {
		return client.Entry{}, err
	}
	return page.Entries[0], nil
}

// rulingBack changes the size of a wound.
func rulingBack(ctx context.Context, c opened, distance rules.Seq) (string, error) {
	wound, err := lastBefore(ctx, c, distance, "hurt")
	if err != nil {
		return "", err
	}
	amount := wound.Changes[0].From - wound.Changes[0].To
	return fmt.Sprintf("amend %d amount=%d # misread", wound.Seq, amount%20+1), nil
}

// farPreviews times a ruling that a healing soon makes up for, and one that changes a sum for good.
func farPreviews(ctx context.Context, c opened, distance rules.Seq, baseline time.Duration) error {
	wound, err := rulingBack(ctx, c, distance)
	if err != nil {
		return err
	}
	reward, err := lastBefore(ctx, c, distance, "reward")
	if err != nil {
		return err
	}
	for _, ruling := range []struct{ work, line string }{
		{fmt.Sprintf("Previewing a ruling with %d entries after it, against decoding %d", distance, 5*distance), wound},
		{"The same, for a ruling that changes every later state", fmt.Sprintf("amend %d sum=601 # miscounted", reward.Seq)},
	} {
		times, err := medians(ctx, "preview", 5, func(int) error {
			_, err := do(ctx, c.Campaign, ruling.line, true)
			return err
		})
		if err != nil {
			return err
		}
		compare(ruling.work, times[0], baseline, 0.3)
	}
	return nil
}
