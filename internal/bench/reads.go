package main

import (
	"context"
	"fmt"
	"time"

	"letopis/events"
	"letopis/internal/campaign"
	"letopis/internal/journal"
	"letopis/rules"
)

// opened is a recorded campaign.
type opened struct {
	*campaign.Campaign
	engine *campaign.Engine
	length rules.Seq
}

// reads compares a long campaign with a short one, and with the bare reading of its log.
func (b bench) reads(ctx context.Context) error {
	var both []opened
	var decodeAll, decodeHalf time.Duration
	for _, length := range []rules.Seq{10 * b.small, b.small} {
		dir, err := b.record(ctx, length)
		if err == nil && length > b.small {
			decodeAll, decodeHalf, err = timeDecoding(ctx, dir, length)
		}
		if err != nil {
			return err
		}
		engine, err := openEngine(ctx, dir)
		if err != nil {
			return err
		}
		defer engine.Close()
		c, err := engine.Campaign(ctx, owner, campaignName)
		if err != nil {
			return err
		}
		both = append(both, opened{c, engine, length})
	}
	onBoth := func(label string, rounds int, work func(c opened, round int) error) ([]time.Duration, error) {
		return medians(ctx, label, rounds, func(round int) error { return work(both[0], round) }, func(round int) error { return work(both[1], round) })
	}

	rebuilds, err := onBoth("rebuild", 3, func(c opened, _ int) error {
		_, err := c.engine.Rebuild(ctx, owner, nil)
		return err
	})
	if err != nil {
		return err
	}
	compare("Rebuilding the long campaign, against reading and decoding it", rebuilds[0], decodeAll, 8)
	compare("The same, against rebuilding the short one", rebuilds[0], rebuilds[1], 12)
	for _, q := range questions(ctx) {
		times, err := onBoth(q.name, q.rounds, q.ask)
		if err != nil {
			return err
		}
		compare(q.name+", long against short", times[0], times[1], 1.5)
	}
	return farPreview(ctx, both[0], b.small, decodeHalf)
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

// rulingBack amends the last wound that has some number of entries after it.
func rulingBack(ctx context.Context, c opened, distance rules.Seq) (string, error) {
	info, err := c.Info(ctx)
	if err != nil {
		return "", err
	}
	page, err := c.Log(ctx, campaign.LogQuery{Before: info.Head.Seq - distance + 1, Action: "hurt", Status: string(events.Standing), Limit: 1})
	if err != nil {
		return "", err
	}
	wound := page.Entries[0]
	amount := wound.Changes[0].From - wound.Changes[0].To
	return fmt.Sprintf("amend %d amount=%d # misread", wound.Seq, amount%20+1), nil
}

func farPreview(ctx context.Context, c opened, distance rules.Seq, baseline time.Duration) error {
	line, err := rulingBack(ctx, c, distance)
	if err != nil {
		return err
	}
	times, err := medians(ctx, "preview", 5, func(int) error {
		_, err := do(ctx, c.Campaign, line, true)
		return err
	})
	if err == nil {
		compare(fmt.Sprintf("Previewing a ruling with %d entries after it, against decoding %d", distance, 5*distance), times[0], baseline, 1)
	}
	return err
}
