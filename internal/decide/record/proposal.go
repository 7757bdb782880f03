package record

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/decide/books"
	"letopis/internal/decide/ruling"
	"letopis/internal/decide/secrecy"
	"letopis/internal/game/line"
	"letopis/internal/game/speech"
	"letopis/internal/history"
	"letopis/rules"
)

// MaxProposals is how many open proposals a member may have.
const MaxProposals = 10

var (
	tooManyProposals = text.Say("you have {1} proposals waiting for the GM, which is the limit; withdraw one, or wait for an answer",
		"у вас уже {1} предложений без ответа, больше нельзя; отзовите одно или дождитесь мастера")
	proposedAlready = text.Say("you have proposed that already, in entry {1}", "вы уже предложили это в записи {1}")
	notProposable   = text.Say("“{1}” cannot be proposed; propose play, a ruling, or a change at the table such as a handover",
		"действие «{1}» предложить нельзя; предлагают игровое действие, решение или перемену за столом, например передачу анкеты")
	errQuestion = fault.Invalid(text.Say("that is a question, and needs no proposal: just ask it", "это вопрос, предлагать его не нужно: просто задайте его"))
	errSecret   = fault.Refused(text.Say("everyone can read a proposal, so it cannot hold anything secret or offstage; tell the GM in private",
		"предложение читают все, поэтому в нём не может быть ничего тайного или скрытого за кулисами; напишите мастеру лично"))
)

// proposable are the records that change something, and so can be asked for.
var proposable = []rules.Word{handover, role, dismiss, permit, reveal, post}

// Understand reads a line that another holds, which may be a sentence. In a form it may come in the quotes that a line would need.
func (d Drafter) Understand(ctx context.Context, typed string) (line.Line, error) {
	if inside, rest, quoted := line.CutQuotation(typed); quoted && rest == "" {
		typed = inside
	}
	table, err := d.Speech()
	if err != nil {
		return line.Line{}, err
	}
	meant, err := speech.Understand(ctx, table, typed)
	if err == nil && meant.Question != nil {
		err = errQuestion
	}
	return meant.Line, err
}

// Propose makes the record that puts a line to the GM. Typed is that line as it was written, if it was.
func (d Drafter) Propose(ctx context.Context, l line.Line, typed string, body *events.Body) (err error) {
	r := &events.Record{Type: events.Proposed}
	if ruling.Is(l) {
		r.Ask, err = d.askRuling(ctx, l, 0)
	} else {
		r.Ask, err = d.ask(ctx, l)
	}
	if err != nil {
		return err
	}
	if r.Ask == nil {
		if r.Proposal = strings.TrimSpace(typed); r.Proposal == "" {
			return errSecret
		}
	}
	body.Record, body.Note = r, cmp.Or(body.Note, l.Note)
	return cmp.Or(d.checkRoomFor(r), d.checkDiscreet(body))
}

func (d Drafter) askRuling(ctx context.Context, l line.Line, disputed rules.Seq) (*events.Ask, error) {
	ask, err := ruling.Propose(ctx, ruling.Input{Registry: d.Public.Rules(), History: d.Public}, l, disputed)
	if err != nil || ask == nil || ask.Inner == nil {
		return ask, err
	}
	inner := ask.Inner.Intent
	if ask.Amended != nil {
		inner.Kind = ask.Amended.Kind
	}
	return ask, d.checkOpen(inner)
}

// ask reads play or a record. Play is tried on the public state, where no secret has a say.
func (d Drafter) ask(ctx context.Context, l line.Line) (*events.Ask, error) {
	registry := d.Public.Rules()
	st, err := d.Public.State()
	if err != nil {
		return nil, err
	}
	command, err := l.Resolve(registry, st)
	switch {
	case err != nil:
		return nil, err
	case command.Action.Nature == rules.Play:
	case !slices.Contains(proposable, command.Action.Name):
		return nil, fault.Refused(notProposable, command.Action.Name)
	default:
		gm := Drafter{History: d.Public, Public: d.Public, Author: history.Member{Role: events.GM}}
		return command.Ask(), gm.Draft(ctx, command, &events.Body{})
	}
	if err := d.checkOpen(command.Intent); err != nil {
		return nil, err
	}
	q := rules.Question{Seq: d.Public.Head.Seq + 1, Intent: command.Intent, Dice: rules.Dice{Draw: rules.DrawOnes}}
	verdict, err := registry.Decide(secrecy.WithStandIns(registry, st), q)
	if err != nil && !touchesSecret(registry, st, command.Intent) {
		return nil, err
	}
	// It answers the roll that is open now, and not one that comes while it waits.
	if from := verdict.Intent.Args[rules.FromParam.Name]; from.Entry() != 0 {
		command.Intent.Args = command.Intent.Args.With(rules.FromParam.Name, from)
	}
	return command.Ask(), nil
}

// touchesSecret reports that the public state cannot tell whether the rules allow an intent.
func touchesSecret(r *rules.Registry, st *rules.State, in rules.Intent) bool {
	isBlank := func(s *rules.Sheet) bool { return s.Blank }
	for _, id := range r.Named(in) {
		if s := st.Sheet(id); s != nil && (s.Blank || slices.ContainsFunc(r.Linked(st, s), isBlank)) {
			return true
		}
	}
	return slices.ContainsFunc(in.Steps, func(step rules.Intent) bool { return touchesSecret(r, st, step) })
}

// checkOpen refuses an intent whose line would be sealed.
func (d Drafter) checkOpen(in rules.Intent) error {
	if action := d.Public.Rules().Action(in.Action, in.Kind); action != nil && (action.Secret || books.Hides(action.Params, in)) {
		return errSecret
	}
	for _, step := range in.Steps {
		if err := d.checkOpen(step); err != nil {
			return err
		}
	}
	return nil
}

func (d Drafter) checkRoomFor(r *events.Record) error {
	var own []rules.Seq
	for _, p := range d.Public.Proposals() {
		if p.EndedBy == 0 && p.Member == d.Author.ID {
			own = append(own, p.Seq)
		}
	}
	if len(own) >= MaxProposals {
		return fault.Refused(tooManyProposals, len(own))
	}
	open, err := d.Public.Entries(own)
	for _, e := range open {
		if d.proposesTheSame(e.Record, r) {
			return fault.Refused(proposedAlready, e.Seq)
		}
	}
	return err
}

// proposesTheSame compares lines in which every sheet goes by its id.
func (d Drafter) proposesTheSame(a, b *events.Record) bool {
	written := func(r *events.Record) string {
		return line.FormatProposal(d.Public.Rules(), rules.NewState(), r, text.English)
	}
	return written(a) == written(b)
}
