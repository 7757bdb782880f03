package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
)

// rebuild compares the projections with the log that they are made from, in size and in time.
func (b bench) rebuild(ctx context.Context) (err error) {
	both, decodeAll, _, err := b.openPair(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, both.close()) }()
	index, indexErr := sizeOf(filepath.Join(both[0].dir, "projections.db"))
	log, logErr := sizeOf(filepath.Join(both[0].dir, "jetstream"))
	if err := errors.Join(indexErr, logErr); err != nil {
		return err
	}
	report("SQLite's size, against the log's", fmt.Sprint(index>>20, " MiB"), fmt.Sprint(log>>20, " MiB"),
		fmt.Sprintf("%.2f", float64(index)/float64(log)), "≤ 2", index <= 2*log)

	times, err := both.time(ctx, "rebuild", 3, func(c opened, _ int) error {
		_, err := c.engine.Rebuild(ctx, owner, nil)
		return err
	})
	if err != nil {
		return err
	}
	compare("Rebuilding the long campaign, against reading and decoding it", times[0], decodeAll, 3)
	compare("The same, against rebuilding the short one", times[0], times[1], 12)
	return nil
}

func sizeOf(path string) (size int64, err error) {
	err = filepath.Walk(path, func(_ string, info fs.FileInfo, err error) error {
		if err == nil && !info.IsDir() {
			size += info.Size()
		}
		return err
	})
	return size, err
}
