package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"path/filepath"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/access"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/game/games"
	"letopis/internal/game/line"
	"letopis/internal/journal"
	"letopis/rules"
)

const campaignName = "Bench"

var (
	registry = campaign.NewRegistry(games.Games()...)
	owner    = access.Owner(text.English)
)

func openEngine(ctx context.Context, dir string) (*campaign.Engine, error) {
	return campaign.Open(ctx, dir, campaign.Options{Registry: registry})
}

func do(ctx context.Context, c *campaign.Campaign, typed string, preview bool) (client.Entry, error) {
	l, err := line.Parse(typed)
	if err != nil {
		return client.Entry{}, err
	}
	return c.Do(ctx, campaign.Request{Line: l, Preview: preview})
}

// record returns a data directory with one campaign, played to a length unless an earlier run has.
func (b bench) record(ctx context.Context, length rules.Seq) (dir string, err error) {
	dir = filepath.Join(b.dir, fmt.Sprint(length))
	engine, err := openEngine(ctx, dir)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, engine.Close()) }()
	if all, err := engine.Campaigns(ctx, owner); err != nil || len(all) > 0 {
		return dir, err
	}
	log.Printf("playing %d entries", length)
	if _, err := engine.CreateCampaign(ctx, owner, campaignName, uuid.Nil); err != nil {
		return "", err
	}
	c, err := engine.Campaign(ctx, owner, campaignName)
	if err != nil {
		return "", err
	}
	play, err := newPlaybook(func(typed string) (client.Entry, error) { return do(ctx, c, typed, false) })
	if err != nil {
		return "", err
	}
	// Both campaigns end with a session, so that their pages have the same things to show.
	err = play.playTo(length)
	for err == nil && play.next%len(sessionLines) != 0 {
		_, err = play.try()
	}
	return dir, err
}

var errEnough = errors.New("enough entries")

// decode reads a log's first entries from JetStream and decodes them.
func decode(ctx context.Context, j *journal.Journal, count rules.Seq, each func(*events.Entry)) error {
	err := j.Read(ctx, 0, func(stored journal.Stored) error {
		e, err := events.Decode(stored.Message)
		if err != nil {
			return err
		}
		if each(e); e.Seq == count {
			return errEnough
		}
		return nil
	})
	if errors.Is(err, errEnough) {
		return nil
	}
	return errors.Join(err, fmt.Errorf("the log has fewer than %d entries", count))
}
