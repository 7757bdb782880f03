package archive

import (
	"context"
	"errors"
	"path/filepath"
	"slices"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/swap"
	"letopis/internal/journal"
	"letopis/internal/storage"
	"letopis/projections"
)

// repair is one under way.
type repair struct {
	Closed
	*survey
	backups []namedBackup
	plans   []mending
	report  client.Repaired
	// secretLost means that a campaign has proved the dice secret to be a new one.
	secretLost bool
}

// mending is what one campaign's new log is to be.
type mending struct {
	id      uuid.UUID
	entries chain
	head    events.Head
	// newSecret means that the secret of its dice may be lost.
	newSecret bool
}

// RepairCopies is how many copies of the stores a repair makes: one to read, and the new ones.
const RepairCopies = 2

// Repair makes a new log of all that the directory and its backups still have, and keeps the old files aside.
// It works on a directory that does not open, and changes nothing if nothing is damaged.
func (d Closed) Repair(ctx context.Context, options client.RepairOptions) (client.Repaired, error) {
	if journal.OnCluster(d.Dir) {
		return client.Repaired{}, ErrOnCluster
	}
	if err := d.CheckRoom(RepairCopies); err != nil {
		return client.Repaired{}, err
	}
	unlock, err := journal.Lock(d.Dir)
	if err != nil {
		return client.Repaired{}, err
	}
	r := &repair{Closed: d, report: client.Repaired{Preview: options.Preview, Campaigns: []client.RepairedCampaign{}}}
	if err := errors.Join(r.run(ctx, options), unlock()); err != nil {
		return client.Repaired{}, err
	}
	if !r.report.Mended {
		err = r.describeSound(ctx)
	}
	return r.report, err
}

func (r *repair) run(ctx context.Context, options client.RepairOptions) (err error) {
	defer func() {
		for _, backup := range r.backups {
			_ = backup.Close() // it was only read
		}
	}()
	if err := r.listBackups(options.Backups); err != nil {
		return err
	}
	stage, err := swap.Begin(r.Dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, stage.Close()) }()
	if r.survey, err = r.Closed.survey(ctx, stage.Spare); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, r.log.Close()) }()
	if err := r.plan(ctx); err != nil || !r.report.Mended {
		return err
	}
	if err := r.stage(ctx, stage); err != nil || options.Preview {
		return err
	}
	copies, err := r.named(storage.IsOldCopy)
	if err != nil {
		return err
	}
	aside := newAside()
	r.report.Aside = filepath.Join(r.Dir, aside)
	return r.commit(stage, swap.Plan{Out: copies, Aside: aside})
}

func (r *repair) plan(ctx context.Context) error {
	// With nothing else to say which campaigns there were, the last backup does, but for those that were erased since.
	if len(r.damaged) > 0 && len(r.backups) > 0 && !slices.ContainsFunc(r.campaigns, func(c *surveyed) bool { return len(c.known()) > 0 }) {
		for _, id := range r.backups[0].contents.Campaigns {
			if !r.wasErased(id) {
				r.campaign(id)
			}
		}
	}
	for _, c := range r.campaigns {
		plan, report, err := r.planCampaign(ctx, c)
		if err != nil {
			return err
		}
		r.plans, r.report.Campaigns = append(r.plans, plan), append(r.report.Campaigns, report)
		r.report.Mended = r.report.Mended || report.Mended
	}
	r.report.Damaged, r.report.Mended = r.damaged, r.report.Mended || len(r.damaged) > 0
	return nil
}

func (r *repair) planCampaign(ctx context.Context, c *surveyed) (plan mending, report client.RepairedCampaign, err error) {
	plan = mending{id: c.id, entries: logged(ctx, r.log, c.id), head: c.logged}
	if plan.newSecret, err = r.log.SecretIsNewer(ctx, c.id); err != nil {
		return plan, report, err
	}
	report = client.RepairedCampaign{ID: c.id.String(), Entries: c.logged.Seq, Mended: plan.newSecret}
	if c.sound() && len(c.known()) > 0 {
		return plan, report, nil
	}
	found, err := r.gather(ctx, c)
	if err != nil {
		return plan, report, err
	}
	pieces := found.chain()
	if c.sound() && len(pieces) <= int(c.logged.Seq) { // nothing shows that it ever went further
		return plan, report, nil
	}
	plan.head, plan.entries = events.Head{}, func(each func(*events.Entry) error) (err error) {
		for i := 0; i < len(pieces) && err == nil; i++ {
			err = each(pieces[i].Entry)
		}
		return err
	}
	if len(pieces) > 0 {
		plan.head = pieces[len(pieces)-1].Head()
	}
	report.Mended, report.Entries, report.Lost, report.Unsure = true, plan.head.Seq, int(found.reached-plan.head.Seq), len(c.known()) == 0
	countSources(&report, pieces)
	return plan, report, nil
}

// describe adds what only the projections know.
func (r *repair) describe(ctx context.Context, s *storage.Storage) error {
	all, err := s.Campaigns(ctx)
	for i, report := range r.report.Campaigns {
		at := slices.IndexFunc(all, func(c *projections.Campaign) bool { return c.ID.String() == report.ID })
		if at < 0 {
			continue
		}
		if r.report.Campaigns[i].Name = all[at].Name; all[at].Damage != nil {
			r.report.Campaigns[i].Damage = all[at].Damage.In(r.Lang)
		}
	}
	return err
}

// describeSound also clears a mark of damage that the log no longer bears out.
func (r *repair) describeSound(ctx context.Context) (err error) {
	s, err := storage.Open(ctx, r.Dir, storage.Options{Registry: r.Options.Registry})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.Close()) }()
	all, err := s.Campaigns(ctx)
	if !r.report.Preview && slices.ContainsFunc(all, func(c *projections.Campaign) bool { return storage.TroubleOf(c) == storage.Damaged }) {
		err = s.Rebuild(ctx, r.Options.Progress)
	}
	if err != nil {
		return err
	}
	return r.describe(ctx, s)
}
