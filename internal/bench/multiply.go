package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/base/dice"
	"letopis/internal/journal"
)

// multiply fills a data directory with copies of the short campaign. Playing a million
// entries would take an hour, so they are chained anew and stored without syncing. A copy's
// old dice do not verify, which serving it never checks.
func (b bench) multiply(ctx context.Context, dir string) error {
	if _, err := os.Stat(dir); err == nil {
		return nil
	}
	source, err := b.record(ctx, b.small)
	if err != nil {
		return err
	}
	var entries []*events.Entry
	var secret []byte
	err = errors.Join(
		inJournal(ctx, source, func(j *journal.Journal) error {
			return decode(ctx, j, b.small, func(e *events.Entry) { entries = append(entries, e) })
		}),
		inJournal(ctx, dir, func(j *journal.Journal) error {
			secret = j.Secret()
			return nil
		}))
	if err != nil {
		return err
	}
	log.Printf("copying %d campaigns", campaigns)
	if err := storeCopies(ctx, dir, entries, secret); err != nil {
		return err
	}
	log.Print("projecting them")
	engine, err := openEngine(ctx, dir)
	if err != nil {
		return err
	}
	return engine.Close()
}

func inJournal(ctx context.Context, dir string, work func(*journal.Journal) error) error {
	j, err := journal.Open(ctx, dir)
	if err != nil {
		return err
	}
	return errors.Join(work(j), j.Close())
}

func storeCopies(ctx context.Context, dir string, entries []*events.Entry, secret []byte) error {
	store, err := startBare(dir, false)
	if err != nil {
		return err
	}
	defer store.stop()
	for i := range campaigns {
		id, head := uuid.New(), events.Head{}
		for _, e := range entries {
			header, body := e.Header, e.Body
			header.Campaign, header.Prev = id, head.Hash
			header.Next.Key = events.Hash(dice.NewKey(secret, id.String(), header.Next.Salt).Hash())
			if e.Seq == 1 {
				body.Record = &events.Record{Type: events.Founded, Name: fmt.Sprint("Copy ", i)}
			}
			copied, err := events.NewEntry(header, body, e.Sealed...)
			if err != nil {
				return err
			}
			if _, err := store.Publish(ctx, "letopis.entries."+id.String(), copied.Message()); err != nil {
				return err
			}
			head = copied.Head()
		}
	}
	return nil
}
