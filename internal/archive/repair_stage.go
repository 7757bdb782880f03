package archive

import (
	"context"
	"errors"
	"slices"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/internal/base/swap"
	"letopis/internal/journal"
	"letopis/internal/storage"
)

// stage makes the new stores, and checks every chain in them.
func (r *repair) stage(ctx context.Context, stage *swap.Stage) (err error) {
	values, err := r.log.Values(ctx)
	if err != nil {
		return err
	}
	chains := make([]chain, len(r.plans))
	for i, plan := range r.plans {
		if chains[i] = plan.entries; plan.head.Seq == 0 {
			values = append(values, journal.NewOwnSecret(plan.id))
		}
	}
	if err := writeLog(ctx, stage.New, values, chains); err != nil {
		return err
	}
	fresh, err := r.openStaged(ctx, stage)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, fresh.Close()) }()
	for i, plan := range r.plans {
		if err := checkCopy(ctx, fresh, plan.id, plan.head); err != nil {
			return err
		}
		if err := r.giveKey(ctx, fresh, plan, &r.report.Campaigns[i]); err != nil {
			return err
		}
	}
	if err := r.recoverAccess(ctx, fresh, values); err != nil {
		return err
	}
	return r.describe(ctx, fresh)
}

// giveKey gives a campaign a new dice key if it has none, or if a lost entry may have disclosed its next.
// An import that was cut short stays unfinished, so that it can go on.
func (r *repair) giveKey(ctx context.Context, fresh *storage.Storage, plan mending, report *client.RepairedCampaign) error {
	c, err := fresh.Find(ctx, plan.id.String())
	if c == nil || !report.Mended || storage.TroubleOf(c) == storage.Damaged {
		return err
	}
	keyLost := plan.newSecret && storage.TroubleOf(c) == storage.Unfinished
	r.secretLost = r.secretLost || keyLost
	if report.Rekeyed = keyLost || report.Lost > 0 || report.Unsure; !report.Rekeyed {
		return nil
	}
	return New(fresh).rekey(ctx, c, journal.Position(c.Position))
}

func (r *repair) wasErased(campaign uuid.UUID) bool { return r.log.OwnSecrets().Of(campaign) != nil }

// recoverAccess takes from the last backup the tokens and links that a damaged store has no word of, not even that
// they were revoked. A sound store is left alone, since any backup may have some that were revoked before a restore.
func (r *repair) recoverAccess(ctx context.Context, fresh *storage.Storage, salvaged []journal.Value) error {
	empty := !slices.ContainsFunc(salvaged, journal.Value.IsAccess)
	if !empty && !r.accessDamaged && !r.secretLost {
		return nil
	}
	r.report.AccessLost = r.accessDamaged || (empty && r.secretLost)
	stands := func(id uuid.UUID) bool {
		return !r.wasErased(id) && slices.ContainsFunc(r.plans, func(p mending) bool { return p.id == id && p.head.Seq > 0 })
	}
	ours := slices.DeleteFunc(slices.Clone(r.backups), func(b namedBackup) bool { return !slices.ContainsFunc(b.contents.Campaigns, stands) })
	if len(ours) == 0 {
		return nil
	}
	last := slices.MaxFunc(ours, func(a, b namedBackup) int { return a.Made().Compare(b.Made()) })
	contents := last.contents
	for _, id := range last.contents.Campaigns {
		if !stands(id) {
			contents = contents.without(id)
		}
	}
	before, err := fresh.Journal.Credentials(ctx)
	if err == nil {
		err = storeAccess(ctx, fresh.Journal, contents)
	}
	if err != nil {
		return err
	}
	after, err := fresh.Journal.Credentials(ctx)
	if r.report.Tokens = len(after) - len(before); r.report.Tokens > 0 {
		r.report.TokensFrom, r.report.AccessLost = last.path, true
	}
	return err
}
