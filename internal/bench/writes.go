package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"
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
	site, err := openSite(ctx, filepath.Join(dir, "letopis"))
	if err != nil {
		return err
	}
	defer site.close()

	for _, who := range []struct {
		name    string
		players bool
	}{{"the owner", false}, {"players", true}} {
		actions, publishes := make([]func() error, writers), make([]func() error, writers)
		var tables []*table
		for i := range writers {
			name := who.name + " " + strconv.Itoa(i)
			t, err := newTable(ctx, site.URL, name, who.players)
			if err != nil {
				return err
			}
			tables, actions[i] = append(tables, t), func() error { return t.playTo(t.head + 1) }
			if publishes[i], err = baseline.publisher(ctx, uuid.NewString()); err != nil {
				return err
			}
		}
		// The work is not done until SQLite has caught up.
		indexed := func(round int) error { return errors.Join(together(actions)(round), site.engine.Flush(ctx)) }
		times, err := medians(ctx, "writers", writeRounds, indexed, together(publishes))
		if err != nil {
			return err
		}
		rate := func(d time.Duration) string { return fmt.Sprintf("%.0f/s", writers*writesEach/d.Seconds()) }
		ratio := float64(times[1]) / float64(times[0])
		report("Durable actions through HTTP by "+who.name+", 16 clients", rate(times[0]), rate(times[1]), fmt.Sprintf("%.2f", ratio), "≥ 0.5", ratio >= 0.5)
		if err := oneWriter(ctx, who.name, tables[0], publishes[0]); err != nil {
			return err
		}
	}
	return nil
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

func oneWriter(ctx context.Context, who string, t *table, publish func() error) error {
	var actions, publishes []time.Duration
	for range writeRounds {
		took, err := t.timeActions(ctx, "writer", 2*writesEach)
		if err != nil {
			return err
		}
		actions = append(actions, took...)
		for range 2 * writesEach {
			took, err := timed(ctx, "publish", publish)
			if err != nil {
				return err
			}
			publishes = append(publishes, took)
		}
	}
	compare("One durable action by "+who+", median", median(actions), median(publishes), 3)
	return nil
}
