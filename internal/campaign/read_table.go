package campaign

import (
	"context"
	"slices"

	"letopis/api/client"
	"letopis/internal/view"
	"letopis/internal/view/entries"
	"letopis/internal/view/forms"
	"letopis/internal/view/members"
	"letopis/internal/view/reports"
	"letopis/internal/view/sheets"
	"letopis/rules"
)

// Table is a campaign as it stands, with what it waits for and what the viewer can do about it.
type Table struct {
	client.State
	Debts []client.Debt
	// Proposals are the open ones, and the viewer's that have lately been answered.
	Proposals []client.Proposal
	// Counters are what others propose for the entries that the viewer disputes.
	Counters []client.Proposal
	// Verbs has the favourite actions that the viewer can take now for each sheet in play, by its id.
	Verbs map[string][]forms.Verb
}

// Table answers from one head, so that its parts agree, and queues once however many sheets there are.
func (c *Campaign) Table(ctx context.Context) (Table, error) {
	return withForms(ctx, c, func(ctx context.Context, f forms.Presenter) (t Table, err error) {
		p := f.Presenter
		if t.State, err = sheets.Of(p).State(Past{}); err != nil {
			return t, err
		}
		if t.Debts, err = reports.Of(p).Debts(); err != nil {
			return t, err
		}
		if t.Counters, err = reports.Of(p).Counters(); err != nil {
			return t, err
		}
		if t.Proposals, err = reports.Of(p).Proposals(); err != nil {
			return t, err
		}
		t.Verbs, err = f.Favourites(ctx)
		return t, err
	})
}

// Receipt is an entry with all that recording it brought about.
type Receipt struct {
	// Entry has in Then the one that the table made by itself after it.
	client.Entry
	// Round is the one that either of the two began, if any.
	Round *reports.NewRound
}

// Receipt tells again what the reply to a write told, as it stands now.
func (c *Campaign) Receipt(ctx context.Context, seq rules.Seq) (Receipt, error) {
	return present(ctx, c, func(p *view.Presenter) (r Receipt, err error) {
		if r.Entry, err = entries.Of(p).Entry(seq); err != nil {
			return r, err
		}
		e, err := p.Reader.Entry(seq)
		if err != nil {
			return r, err
		}
		if r.Round = reports.Of(p).RoundBegunBy(e); seq == p.Reader.Head.Seq {
			return r, nil
		}
		// It need not be the next entry: another server may have got one in between.
		then, err := p.Reader.Commanded(followUpCommand(e.Command))
		if then == nil || !then.Author.Table {
			return r, err
		}
		told, err := entries.Of(p).Entry(then.Seq)
		r.Then, r.Round = &told, reports.Of(p).RoundBegunBy(then)
		return r, err
	})
}

// Games returns the games of the rules, with their house rules.
func (c *Campaign) Games(ctx context.Context) ([]sheets.Game, error) {
	return present(ctx, c, func(p *view.Presenter) ([]sheets.Game, error) { return sheets.Of(p).Games(), nil })
}

// Setup is what a campaign has so far of the things that play needs.
type Setup struct {
	Games   []sheets.Game
	Members []client.Member
	// Unplayed are the sheets that could be handed to a player.
	Unplayed []view.Option
	// Fighting means that some scene has a battle already.
	Fighting bool
}

// Setup returns how far the campaign has been made ready.
func (c *Campaign) Setup(ctx context.Context) (Setup, error) {
	return present(ctx, c, func(p *view.Presenter) (Setup, error) {
		roster, err := members.Of(p).Roster()
		fighting := slices.ContainsFunc(p.Now.Scenes, func(s *rules.Scene) bool { return s.Battle != nil })
		return Setup{sheets.Of(p).Games(), roster.Members, sheets.Of(p).Unplayed(), fighting}, err
	})
}
