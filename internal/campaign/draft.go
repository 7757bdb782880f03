package campaign

import (
	"context"
	"errors"
	"slices"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/decide/record"
	"letopis/internal/decide/ruling"
	"letopis/internal/decide/secrecy"
	"letopis/internal/game/line"
	"letopis/internal/game/speech"
	"letopis/internal/intake/forum"
	"letopis/rules"
)

// draft is the next entry of a campaign, being written.
type draft struct {
	*Campaign
	access.Access
	// rules are those in force at the head, and rulesOf those of the entries that a ruling decides by others.
	rules   *rules.Registry
	rulesOf map[rules.Seq]*rules.Registry
	command uuid.UUID
	body    events.Body

	draw func(rules.Roll, bool)
	// drew means that the entry's own key was used, for the question in fresh.
	drew  bool
	fresh *ruling.Asked
	// stale and warnings are a ruling's. Previewed means that its author sees them before it is recorded.
	stale     []rules.Seq
	warnings  []rules.Message
	previewed bool
	// unsaid means that the line was refused for a reason that its author may not learn.
	unsaid bool
	// blind means a player's preview, which is decided as though there were no secret part, so that it finds none.
	blind bool
	// owesFollowUp means that the table will owe an entry of its own after this one.
	owesFollowUp bool
}

func (c *Campaign) newDraft(a access.Access, command uuid.UUID, draw func(rules.Roll, bool)) *draft {
	d := &draft{Campaign: c, Access: a, rules: a.Whole.Rules(), command: command}
	d.body.Author = events.Author{Member: a.Member.ID, Name: a.Member.Name}
	_, d.body.Author.Via = c.viewer.Bot()
	d.draw = func(roll rules.Roll, settled bool) {
		d.drew = true
		draw(roll, settled)
	}
	return d
}

var (
	errOnlyWatches = fault.Forbidden(text.Say("a spectator can only read", "зритель может только читать"))
	errForNobody   = fault.Forbidden(text.Say("by itself a bot can only read; name the member that it acts for in the header Letopis-Member",
		"сам по себе бот может только читать; укажите в заголовке Letopis-Member участника, за которого он действует"))
	errOnlyGMRules = fault.Forbidden(text.Say("only a GM makes rulings; to ask for one, use dispute",
		"решения выносит только мастер; попросить о решении можно командой «оспорить»"))
)

func (d *draft) onlyWatches() error {
	if d.body.Author.Via != "" && d.Member.ID == uuid.Nil {
		return errForNobody
	}
	return errOnlyWatches
}

// checkRole refuses what a role may never send. A player's void takes back their own entry.
func (d *draft) checkRole(l line.Line) error {
	switch {
	case d.Member.Role == events.Spectator:
		return d.onlyWatches()
	case !d.IsGM() && ruling.Is(l) && !l.Is(rules.Word(events.Void)):
		return errOnlyGMRules
	default:
		return nil
	}
}

// decideLine makes a line into play, a ruling or a record. Names are looked up in what
// the author may see, so that neither a match nor a suggestion gives a secret away.
func (d *draft) decideLine(ctx context.Context, l line.Line) error {
	d.body.Note = l.Note
	if err := d.checkRole(l); err != nil {
		return err
	}
	if d.IsGM() && ruling.Is(l) {
		return d.rule(ctx, l)
	}
	st, err := d.Shown.State()
	if err != nil {
		return err
	}
	command, err := l.Resolve(d.rules, st)
	if err != nil {
		return err
	}
	if err := d.checkActionInArchive(command.Action.Name); err != nil {
		return err
	}
	d.body.Post = command.Post
	named := command.Intent.Args[ruling.EntryParam().Name]
	if ruling.Is(l) || command.Action.Name == record.Undo {
		return d.takeBack(ctx, named.Entry())
	}
	switch err := d.Permit(st, command); {
	case err != nil:
		return err
	case command.Action.Name == record.Accept:
		return d.accept(ctx, named.Entry())
	case command.Action.Name == record.Propose:
		return d.propose(ctx, command.Intent.Args[line.InnerLine].Text())
	case command.Action.Nature != rules.Play:
		return d.record(ctx, command)
	}
	err = d.play(command)
	d.giveNewSheet(d.Member)
	if err != nil && d.Shown != d.Whole && d.fresh != nil {
		return secrecy.Refusal(d.rules, st, d.fresh.Question, err)
	}
	return err
}

func (d *draft) play(command line.Command) error {
	st, err := d.Whole.State()
	if err != nil {
		return err
	}
	if d.blind {
		st = st.WithoutSecretParts()
	}
	q := rules.Question{Seq: d.Whole.Head.Seq + 1, Intent: command.Intent}
	if q.Dice, err = forum.Dice(d.Whole, command, rules.Entered, 0); err != nil {
		return err
	}
	if q.Dice.Draw = d.draw; d.body.Note == "" && len(command.Forum) > 0 {
		d.body.Note = command.Forum[0].Tag.Reason
	}
	verdict, err := d.rules.Decide(st, q)
	d.body.Play = &events.Play{Intent: verdict.Intent, Given: verdict.Bound, Outcome: verdict.Outcome}
	d.fresh = &ruling.Asked{State: st, Question: q}
	if err == nil && verdict.Outcome.Backstage && !d.IsGM() && command.Action.GM { // a player's own books end where the GM's secrets begin
		return secrecy.ErrUnsaid
	}
	if err == nil {
		_, d.owesFollowUp = d.rules.FollowUp(verdict.State, verdict.Outcome.Scene)
	}
	return err
}

func (d *draft) rule(ctx context.Context, l line.Line) error {
	if d.Whole.Roster.Archived {
		return record.ErrArchived
	}
	return d.ruled(ruling.Decide(ctx, d.rulingInput(), l))
}

func (d *draft) rulingInput() ruling.Input {
	return ruling.Input{Registry: d.rules, History: d.Whole, Draw: d.draw, Previewed: d.previewed}
}

func (d *draft) ruled(p ruling.Result, err error) error {
	d.body.Ruling, d.body.Play, d.body.Post = &p.Ruling, p.Play, p.Post
	d.fresh, d.stale, d.warnings, d.rulesOf = p.Fresh, p.Stale, p.Warnings, p.RulesOf
	if err != nil {
		return err
	}
	return d.checkRuledSaves()
}

// checkRuledSaves holds a saved line that a ruling inserts or corrects to what holds for one that is played.
func (d *draft) checkRuledSaves() error {
	var in *rules.Intent
	if d.body.Play != nil {
		in = &d.body.Play.Intent
	}
	for _, revision := range d.body.Ruling.Revisions {
		if revision.Seq == d.body.Ruling.Target && d.body.Ruling.Amendment != nil {
			in = revision.Intent
		}
	}
	if in == nil || in.Action != rules.Save {
		return nil
	}
	st, err := d.Whole.State()
	if err != nil {
		return err
	}
	return d.Permit(st, line.Command{Action: d.rules.Action(in.Action, in.Kind), Intent: *in})
}

// notForBots change who may come in, as what, or what they come to.
var notForBots = []events.RecordType{events.Recast, events.Dismissed, events.Permitted, events.Renamed, events.Archived, events.Unarchived}

func (d *draft) record(ctx context.Context, command line.Command) error {
	if err := d.records().Draft(ctx, command, &d.body); err != nil {
		return err
	}
	if err := d.viewer.InPerson(); err != nil && slices.Contains(notForBots, d.body.Record.Type) {
		return err
	}
	return d.checkNewName(ctx)
}

func (d *draft) records() record.Drafter {
	public := d.Access
	public.Shown = d.Whole.Public()
	return record.Drafter{
		History: d.Shown.Reader, Public: public.Shown.Reader, Author: d.Member,
		Speech: func() (speech.Table, error) { return d.speechTable(public) },
	}
}

// seal splits the body into what all may see and what only a GM may, and encodes the entry.
func (d *draft) seal() (*events.Entry, error) {
	if err := d.checkEntryInArchive(); err != nil {
		return nil, err
	}
	public, sealed, err := secrecy.SealRevised(d.rules, d.rulesOf, d.Whole, d.body)
	if err != nil {
		return nil, err
	}
	e, err := events.NewEntry(d.engine.storage.Keys.Header(d.Whole.Campaign, d.command), public, sealed...)
	if errors.Is(err, events.ErrTooLarge) && d.body.Ruling != nil {
		return nil, ruling.TooLarge()
	}
	return e, err
}
