package chat

import (
	"context"
	"fmt"

	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/rules"
)

// mostAsks are shown at once, since each is a message and a preview.
const mostAsks = 5

var (
	emptyDocket  = text.Say("No dispute or proposal waits for you.", "Споров и предложений нет.")
	moreAsks     = text.Say("{1} more {1|waits|wait}. Send /docket again once these are settled.", "Ждут ещё: {1}. Разберите эти и снова отправьте /docket.")
	ifAccepted   = text.Say("If you accept:", "Если принять:")
	cannotAccept = text.Say("It cannot be accepted now: {1}", "Сейчас это нельзя принять: {1}")
	ruleYourself = text.Say("It proposes nothing. You can rule by yourself, as in: /preview correct {1} mod=0 # why",
		"В споре ничего не предложено. Можно вынести своё решение, например: /preview исправить {1} мод=0 # причина")
	accept  = text.T("Accept", "Принять")
	decline = text.T("Decline", "Отклонить")
)

func (x *exchange) docket(ctx context.Context) error {
	t, err := x.table(ctx)
	if err != nil {
		return err
	}
	if !t.isGM() {
		return access.ErrOnlyGM
	}
	duties, err := t.Duties(ctx, t.head)
	if err != nil {
		return err
	}
	for _, seq := range duties.Asked[:min(len(duties.Asked), mostAsks)] {
		if err := x.private(t).asked(ctx, seq); err != nil {
			return err
		}
	}
	if duties.Asked == nil {
		x.private(t).Say(emptyDocket)
	} else if left := len(duties.Asked) - mostAsks; left > 0 {
		x.private(t).Say(moreAsks, left)
	}
	return nil
}

// asked shows a GM a dispute or a proposal with all that accepting it would change. The button records that and nothing else.
func (d *draft) asked(ctx context.Context, seq rules.Seq) error {
	t := d.table
	e, err := t.Entry(ctx, seq)
	if err != nil {
		return err
	}
	if d.Entry(e); e.Target != 0 {
		disputed, err := t.Entry(ctx, e.Target)
		if err != nil {
			return err
		}
		d.Entry(disputed)
	}
	line := fmt.Sprint("accept ", seq)
	switch preview, err := t.Do(ctx, campaign.Request{Typed: line, Preview: true}); {
	case err == nil:
		d.Say(ifAccepted)
		d.Entry(preview)
		d.add(choice{Label: accept.In(t.lang), Fixed: true, Line: line, Expect: preview.Expect()})
	case !isRefusal(err):
		return err
	case e.Proposal != nil && e.Proposal.Line == "":
		d.Say(ruleYourself, e.Target)
	default:
		d.Say(cannotAccept, fault.From(err).Message.In(t.lang))
	}
	d.add(choice{Label: decline.In(t.lang), Fixed: true, Line: fmt.Sprint("decline ", seq)})
	d.closed = true
	return nil
}
