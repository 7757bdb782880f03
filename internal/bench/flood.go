package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"

	"letopis/internal/base/wire"
)

const visitors = 24

// costly is what the visitors ask for, each in turn.
var costly = []string{"/csv/rolls", "/fairness", "/entries?limit=500", "/csv/ledger"}

// flood times the actions of one campaign while visitors ask for the costliest reads of another.
func (b bench) flood(ctx context.Context) error {
	recorded, err := b.record(ctx, b.small)
	if err != nil {
		return err
	}
	dir := filepath.Join(b.dir, "flood")
	defer os.RemoveAll(dir)
	if err := os.CopyFS(dir, os.DirFS(recorded)); err != nil {
		return err
	}
	site, err := openSite(ctx, dir)
	if err != nil {
		return err
	}
	defer site.close()
	t, err := newTable(ctx, site.URL, "Quiet", false)
	if err != nil {
		return err
	}
	var quiet, flooded []time.Duration
	for range 3 {
		took, err := t.timeActions(ctx, "quiet", 1000)
		if err != nil {
			return err
		}
		quiet = append(quiet, took...)
		if took, err = duringFlood(ctx, site.URL, t); err != nil {
			return err
		}
		flooded = append(flooded, took...)
	}
	compare(fmt.Sprintf("An action's 99th percentile while %d visitors flood another campaign, against a quiet server", visitors),
		percentile(flooded, 99), percentile(quiet, 99), 10)
	return nil
}

func duringFlood(ctx context.Context, url string, t *table) ([]time.Duration, error) {
	flooding, stop := context.WithCancel(ctx)
	var all errgroup.Group
	for i := range visitors {
		all.Go(func() error {
			for ; flooding.Err() == nil; i++ {
				if err := fetch(flooding, url+wire.Prefix+"/campaigns/"+campaignName+costly[i%len(costly)]); err != nil && flooding.Err() == nil {
					return err
				}
			}
			return nil
		})
	}
	took, err := t.timeActions(ctx, "flooded", 1000)
	stop()
	return took, errors.Join(err, all.Wait())
}

func fetch(ctx context.Context, url string) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return err
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", url, resp.Status)
	}
	_, err = io.Copy(io.Discard, resp.Body)
	return err
}
