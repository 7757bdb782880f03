package archive

import (
	"cmp"
	"context"
	"io"
	"slices"
	"sort"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/access"
	"letopis/internal/base/text"
	"letopis/internal/history"
	"letopis/projections"
	"letopis/rules"
)

// Version is a campaign on one side of a comparison. The zero Version means that it is not there.
type Version struct {
	Name    string
	Entries rules.Seq
}

// Difference is what restoring a backup would do to one campaign.
type Difference struct {
	Here, InBackup Version
	// Shared counts the entries that both have.
	Shared rules.Seq
	// Partial means that the backup is known to lack some.
	Partial bool
}

// Lost counts the entries that only the data directory has.
func (d Difference) Lost() rules.Seq { return d.Here.Entries - d.Shared }

// Gained counts those that only the backup has.
func (d Difference) Gained() rules.Seq { return d.InBackup.Entries - d.Shared }

// Compare sets a backup against the campaigns here, and returns the heads that these had.
// It works while the stores do not: an entry that cannot be read counts as one that differs.
func (ar *Archive) Compare(ctx context.Context, v access.Viewer, backup Zip) (all []Difference, present Heads, err error) {
	if !v.IsOwner() {
		return nil, nil, access.ErrOnlyOwner
	}
	here, err := ar.storage.Known(ctx)
	if err != nil {
		return nil, nil, err
	}
	for _, c := range here {
		all = append(all, Difference{Here: Version{cmp.Or(c.Name, c.ID.String()), c.Head.Seq}})
	}
	err = backup.eachExport(ctx, func(id uuid.UUID, export io.Reader) error {
		name, chain, err := nameAndChain(export)
		at := slices.IndexFunc(here, func(c *projections.Campaign) bool { return c.ID == id })
		if at < 0 {
			at, all = len(all), append(all, Difference{})
		}
		d := &all[at]
		d.InBackup = Version{name, rules.Seq(len(chain))}
		d.Shared = ar.shared(ctx, id, chain[:min(d.InBackup.Entries, d.Here.Entries)])
		d.Partial = slices.ContainsFunc(backup.contents.Damaged, func(r Rescue) bool { return r.ID == id && !r.Whole })
		return err
	})
	return all, headsOf(here), err
}

func nameAndChain(export io.Reader) (name string, chain []events.Hash, err error) {
	err = events.ReadExport(export, func(e *events.Entry) error {
		if record := e.Body.Record; record != nil {
			name = history.NameAfter(name, record)
		}
		chain = append(chain, e.Head().Hash)
		return nil
	})
	return name, chain, err
}

// shared finds where two chains part. Once they have, no later hash is the same.
func (ar *Archive) shared(ctx context.Context, campaign uuid.UUID, chain []events.Hash) rules.Seq {
	return rules.Seq(sort.Search(len(chain), func(i int) bool {
		var stored *events.Entry
		err := ar.storage.Read(ctx, campaign, func(r *projections.Reader) (err error) {
			stored, err = r.Recorded(rules.Seq(i + 1))
			return err
		})
		return err != nil || stored.Head().Hash != chain[i]
	}))
}

// HeadsToSave returns those that a backup begun now must reach.
func (ar *Archive) HeadsToSave(ctx context.Context) (Heads, error) {
	here, err := ar.storage.Known(ctx)
	return headsOf(here), err
}

func headsOf(all []*projections.Campaign) Heads {
	heads := Heads{}
	for _, c := range all {
		if c.Head.Seq > 0 {
			heads[c.ID] = c.Head
		}
	}
	return heads
}

// WouldBePartial reports that a backup begun now is known to lack entries.
func (ar *Archive) WouldBePartial(ctx context.Context) (bool, error) {
	here, err := ar.storage.Known(ctx)
	if err != nil {
		return false, err
	}
	damaged, err := ar.rescues(ctx, here, text.English)
	return anyPartial(damaged), err
}
