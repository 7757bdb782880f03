// Package recorder plays a GM's lines into a campaign that lives only in memory, for the
// tests of the packages below the write path.
package recorder

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/require"

	"letopis/events"
	"letopis/internal/base/dice"
	"letopis/internal/decide/record"
	"letopis/internal/decide/ruling"
	"letopis/internal/decide/secrecy"
	"letopis/internal/game/games"
	"letopis/internal/game/line"
	"letopis/internal/history"
	"letopis/rules"
)

// Registry has every game, with the rulings and records.
var Registry = rules.NewRegistry(append(games.Games(), ruling.Game(), record.Game())...)

// Recorder is one campaign. Its dice depend only on its name and on each entry's number.
type Recorder struct {
	Entries []*events.Entry

	t    testing.TB
	head *history.Head
}

// New founds a campaign and plays some lines.
func New(t testing.TB, name string, lines ...string) *Recorder {
	r := &Recorder{t: t, head: &history.Head{Campaign: history.Campaign{ID: uuid.NewSHA1(uuid.Nil, []byte(name))}}}
	var err error
	r.head, err = r.Reader().Load()
	require.NoError(t, err)
	require.NoError(t, r.Record(events.Body{Record: &events.Record{Type: events.Founded, Name: name}}))
	r.Do(lines...)
	return r
}

// Reader reads the campaign as it stands.
func (r *Recorder) Reader() *history.Reader {
	return history.NewReader(r.t.Context(), Registry, r.head, nothingStored{})
}

// Do plays lines that must be accepted, and returns the last entry.
func (r *Recorder) Do(lines ...string) *events.Entry {
	r.t.Helper()
	for _, typed := range lines {
		require.NoError(r.t, r.Try(typed), typed)
	}
	return r.Entries[len(r.Entries)-1]
}

// Try plays a line, or returns its refusal.
func (r *Recorder) Try(typed string) error {
	body, err := r.Decide(r.t.Context(), typed)
	if err != nil {
		return err
	}
	return r.Record(body)
}

// Decide returns the whole body that a line would have.
func (r *Recorder) Decide(ctx context.Context, typed string) (body events.Body, err error) {
	l, err := line.Parse(typed)
	if err != nil {
		return body, err
	}
	now := r.Reader()
	body.Note, body.Key = l.Note, dice.NewKey(nil, now.ID.String(), fmt.Sprint(now.Head.Seq))
	draw := ruling.Drawer(body.Key, now.ID, r.command())
	if ruling.Is(l) {
		made, err := ruling.Decide(ctx, ruling.Input{Registry: Registry, History: now, Draw: draw}, l)
		body.Ruling, body.Play = &made.Ruling, made.Play
		return body, err
	}
	st, _ := now.State() // a head has it
	command, err := l.Resolve(Registry, st)
	if err != nil {
		return body, err
	}
	if command.Action.Nature != rules.Play {
		return body, record.Drafter{History: now, Public: now.Public(), Author: history.Member{Role: events.GM}}.Draft(ctx, command, &body)
	}
	verdict, err := Registry.Decide(st, rules.Question{
		Seq: now.Head.Seq + 1, Intent: command.Intent, Dice: rules.Dice{Loose: command.Dice, LooseSource: rules.Entered, Draw: draw},
	})
	body.Play = &events.Play{Intent: verdict.Intent, Given: verdict.Bound, Outcome: verdict.Outcome}
	return body, err
}

func (r *Recorder) command() uuid.UUID {
	return uuid.NewSHA1(r.head.ID, fmt.Append(nil, r.head.Head.Seq))
}

// Entry seals a body as the next entry, without applying it.
func (r *Recorder) Entry(whole events.Body) (*events.Entry, error) {
	public, sealed, err := secrecy.Seal(Registry, r.Reader(), whole)
	if err != nil {
		return nil, err
	}
	return events.NewEntry(events.Header{Campaign: r.head.ID, Seq: r.head.Head.Seq + 1, Command: r.command(), Prev: r.head.Head.Hash}, public, sealed...)
}

// Record seals a body and applies it.
func (r *Recorder) Record(whole events.Body) error {
	e, err := r.Entry(whole)
	if err != nil {
		return err
	}
	next, err := r.Reader().Apply(e)
	if err == nil {
		r.head, r.Entries = next, append(r.Entries, e)
	}
	return err
}

// Value returns a sheet's stored number in what a reader reads.
func Value(t testing.TB, r *history.Reader, sheet string, key rules.Word) int64 {
	st, err := r.State()
	require.NoError(t, err)
	return st.SheetNamed(sheet).Numbers[key]
}

// nothingStored makes a head keep all its entries.
type nothingStored struct{}

var errNotStored = errors.New("the head should have had that entry")

func (nothingStored) Stored() rules.Seq { return 0 }

func (nothingStored) Entries([]rules.Seq) ([]history.Views[*history.Entry], error) {
	return nil, errNotStored
}

func (nothingStored) Recorded(rules.Seq) (*events.Entry, error) {
	return nil, errNotStored
}

func (nothingStored) Snapshot(bool, bool, events.Place) (*rules.State, events.Place, error) {
	return nil, 0, nil
}
