package chat

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/access"
	"letopis/internal/access/chatstore"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/journal"
	"letopis/rules"
)

// bot is the table in one service.
type bot struct {
	engine  *campaign.Engine
	store   *chatstore.Store
	service Service
	name    client.ChatService
	// origin is where members reach the web table, or empty if nobody has said.
	origin string
	log    *slog.Logger
	// holder tells this process from others on a cluster.
	holder string

	tasks   journal.Records[task]
	menus   journal.Records[menu]
	prompts journal.Records[prompt]
	moves   journal.Records[chatstore.ChatID]
}

// Start runs a bot for each service. Call stop before the engine is closed.
func Start(ctx context.Context, engine *campaign.Engine, origin string, services ...Service) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	for _, s := range services {
		shelf, name := engine.Chats.Passing, string(s.Name())
		b := &bot{
			engine: engine, store: engine.Chats, service: s, name: s.Name(), origin: origin, log: slog.With("service", name), holder: rand.Text(),
			tasks: journal.RecordsOn[task](shelf, name+"-task"), menus: journal.RecordsOn[menu](shelf, name+"-buttons"),
			moves: journal.RecordsOn[chatstore.ChatID](shelf, name+"-move"), prompts: journal.RecordsOn[prompt](shelf, name+"-prompt"),
		}
		running.Go(func() { b.hold(ctx) })
	}
	return func() {
		cancel()
		running.Wait()
	}
}

// table is a campaign as one reader has it.
type table struct {
	*campaign.Campaign
	client.Member
	id   uuid.UUID
	name string
	head rules.Seq
	lang text.Lang
	// onlooker means that the reader is a group, or somebody in one who has no seat.
	onlooker bool
	damaged  bool
	archived bool
}

var errDismissed = fault.Forbidden(text.Say("you are no longer a member of that campaign", "вы больше не участник этой кампании"))

// seated opens a campaign for a member who still has their seat.
func (b *bot) seated(ctx context.Context, m chatstore.Member, lang text.Lang) (table, error) {
	t, err := b.open(ctx, m.Campaign, access.Linked(m.Campaign, m.ID, lang))
	if fault.Is(err, fault.CodeUnknown) || (err == nil && t.ID != m.ID) { // a public campaign opens for anybody
		err = errDismissed
	}
	return t, err
}

// watched opens a campaign as a group reads it.
func (b *bot) watched(ctx context.Context, id uuid.UUID, lang text.Lang) (table, error) {
	t, err := b.open(ctx, id, access.Onlooker(id, lang))
	t.onlooker = true
	return t, err
}

func (b *bot) open(ctx context.Context, id uuid.UUID, v access.Viewer) (table, error) {
	c, err := b.engine.Campaign(ctx, v, id.String())
	if err != nil {
		return table{}, err
	}
	info, err := c.Info(ctx)
	return table{Campaign: c, Member: info.You, id: id, name: info.Name, head: info.Head.Seq, lang: v.Lang, damaged: info.Damage != "", archived: info.Archived}, err
}

// account returns nil for somebody who is not linked.
func (b *bot) account(ctx context.Context, id chatstore.AccountID) (*chatstore.Account, error) {
	kept, err := b.store.Accounts.Get(ctx, chatstore.PrivateWith(id).Key(b.name))
	return kept.Value, err
}

// group returns nil for a place that is not bound. It ends a binding whose GM is one no longer.
func (b *bot) group(ctx context.Context, place chatstore.Place) (*chatstore.Group, error) {
	kept, err := b.store.Groups.Get(ctx, place.Key(b.name))
	g := kept.Value
	if g == nil {
		return nil, err
	}
	switch t, err := b.seated(ctx, g.By, g.Lang); {
	case err == nil && t.isGM():
		return g, nil
	case err != nil && !errors.Is(err, errDismissed):
		return nil, err
	case !b.isWhole(ctx, g.By.Campaign):
		return nil, nil
	}
	return nil, b.store.Groups.Change(ctx, g.Key(), func(now journal.Kept[chatstore.Group]) (*chatstore.Group, error) {
		if now.Revision != kept.Revision {
			return now.Value, nil
		}
		return nil, nil
	})
}

// isWhole reports a campaign whose roster can be believed, as that of one being restored cannot.
func (b *bot) isWhole(ctx context.Context, id uuid.UUID) bool {
	t, err := b.watched(ctx, id, text.English)
	return err == nil && !t.damaged
}

func (t table) isGM() bool { return t.Role == events.GM }

// longer is the wait after one more failure.
func longer(last, least, most time.Duration) time.Duration { return min(max(2*last, least), most) }

// outlasting returns a context that ends a while after its parent, for work that is better finished than repeated.
func outlasting(parent context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(context.WithoutCancel(parent))
	stop := context.AfterFunc(parent, func() { time.AfterFunc(grace, cancel) })
	return ctx, func() { stop(); cancel() }
}
