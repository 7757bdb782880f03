package main

import (
	"context"
	"fmt"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"letopis/api"
	"letopis/api/client"
)

const (
	writers = 16
	// Each round has this many writes by each writer.
	writeRounds, writesEach = 5, 100
)

// writes compares actions through HTTP with bare synced publishes, in alternate rounds.
func (b bench) writes(ctx context.Context) error {
	dir := filepath.Join(b.dir, "writes")
	defer os.RemoveAll(dir)
	baseline, err := startBare(filepath.Join(dir, "bare"), true)
	if err != nil {
		return err
	}
	defer baseline.stop()
	engine, err := openEngine(ctx, filepath.Join(dir, "letopis"))
	if err != nil {
		return err
	}
	defer engine.Close()
	site := httptest.NewServer(api.New(engine, "owner"))
	defer site.Close()

	actions, publishes := make([]func() error, writers), make([]func() error, writers)
	var plays []*playbook
	for i := range writers {
		play, err := remotePlaybook(ctx, site.URL, "Campaign "+strconv.Itoa(i))
		if err != nil {
			return err
		}
		plays, actions[i] = append(plays, play), func() error { return play.playTo(play.head + 1) }
		if publishes[i], err = baseline.publisher(ctx, strconv.Itoa(i)); err != nil {
			return err
		}
	}
	times, err := medians(ctx, "writers", writeRounds, together(actions), together(publishes))
	if err != nil {
		return err
	}
	rate := func(d time.Duration) string { return fmt.Sprintf("%.0f/s", writers*writesEach/d.Seconds()) }
	ratio := float64(times[1]) / float64(times[0])
	report("Durable actions through HTTP, 16 clients", rate(times[0]), rate(times[1]), fmt.Sprintf("%.2f", ratio), "≥ 0.5", ratio >= 0.5)
	return oneWriter(ctx, plays[0], publishes[0])
}

func remotePlaybook(ctx context.Context, url, name string) (*playbook, error) {
	c, err := client.Remote(url, "owner", client.English)
	if err != nil {
		return nil, err
	}
	founded, err := c.CreateCampaign(ctx, name)
	if err != nil {
		return nil, err
	}
	return newPlaybook(func(line string) (client.Entry, error) {
		return c.Campaign(founded.ID).Do(ctx, client.Submission{Line: line}, uuid.Nil)
	})
}

func together(writes []func() error) func(int) error {
	return func(int) error {
		var all errgroup.Group
		for _, write := range writes {
			all.Go(func() (err error) {
				for i := 0; i < writesEach && err == nil; i++ {
					err = write()
				}
				return err
			})
		}
		return all.Wait()
	}
}

// oneWriter leaves refusals out: they write nothing, and would flatter the median.
func oneWriter(ctx context.Context, play *playbook, publish func() error) error {
	var actions, publishes []time.Duration
	for range writeRounds {
		for range 2 * writesEach {
			var recorded bool
			took, err := timed(ctx, "writer", func() (err error) {
				recorded, err = play.try()
				return err
			})
			if err != nil {
				return err
			} else if recorded {
				actions = append(actions, took)
			}
		}
		for range 2 * writesEach {
			took, err := timed(ctx, "publish", publish)
			if err != nil {
				return err
			}
			publishes = append(publishes, took)
		}
	}
	compare("One durable action, median", median(actions), median(publishes), 3)
	return nil
}
