package chat

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"letopis/events"
	"letopis/internal/access/chatstore"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/game/line"
)

// refusal says why not, and offers its author the lines that they may have meant.
func (d *draft) refusal(err error, author chatstore.AccountID) {
	if h, is := errors.AsType[*hint](err); is {
		d.Say(h.say)
		return
	}
	d.Lines(text.Capital(fault.From(err).Message.In(d.table.lang)))
	d.suggest(fault.Suggestions(err), author)
}

var (
	oneLine        = text.Say("Send one action to a message, on one line.", "В одном сообщении — одно действие, в одну строку.")
	restAsNote     = text.T("The first line, the rest as a note", "Первая строка, остальное — примечанием")
	asNarration    = text.T("Tell it as story, with no roll", "Записать как рассказ, без броска")
	seeHelp        = text.Say("/help says how to play here.", "Как здесь играть, расскажет /help.")
	waitsElsewhere = text.Say("“{1}” is waiting for you. Did you mean to write there?", "Вас ждут в кампании «{1}». Может быть, вы хотели написать туда?")
)

// storyWords is the length from which a line that means nothing to the rules may be meant as story.
const storyWords = 5

// refuse says why a line was not played, with the ways on that a chat needs more than the web does.
func (x *exchange) refuse(ctx context.Context, t table, req campaign.Request, why error) {
	d, typed := x.own(t), req.Typed
	unclear := fault.Is(why, fault.CodeUnknown) || fault.Is(why, fault.CodeInvalid)
	if first, rest, broken := strings.Cut(typed, "\n"); broken && unclear && x.Button == "" {
		d.Say(oneLine)
		if !strings.Contains(first, " #") {
			first += " #"
		}
		noted := first + " " + strings.Join(strings.Fields(strings.TrimLeft(rest, "# \n")), " ")
		if _, err := t.Understand(ctx, noted); err == nil {
			d.add(choice{Label: restAsNote.In(t.lang), Fixed: true, Line: noted, Preview: true, For: x.From}) // the rest may have been meant to keep it secret
		}
	} else {
		d.refusal(why, x.From)
	}
	switch plays := t.Role == events.Player || t.isGM(); {
	case !unclear || x.Button != "":
	case plays && len(strings.Fields(typed)) >= storyWords && cmp.Or(x.Command, doCommand) == doCommand && !strings.Contains(typed, "="):
		d.add(choice{Label: asNarration.In(t.lang), Fixed: true, Line: "narrate " + line.Quote(typed, text.English), Preview: t.isGM(), For: x.From})
	case d.choices == nil:
		d.Say(seeHelp)
	}
	for i := range d.choices {
		d.choices[i].Preview = d.choices[i].Preview || req.Preview
	}
	x.pointElsewhere(ctx, t, d)
}

// pointElsewhere is for somebody in private whom another of their campaigns has nudged.
func (x *exchange) pointElsewhere(ctx context.Context, t table, d *draft) {
	if !x.Place.Private {
		return
	}
	for _, seat := range x.sender.Seats {
		if seat.Campaign == t.id || seat.Told == nil {
			continue
		}
		if other, err := x.seated(ctx, seat.Member, x.lang); err == nil {
			d.Say(waitsElsewhere, other.name)
			d.add(choice{Label: text.Excerpt(other.name, MaxLabel), Fixed: true, Use: other.id})
		}
	}
}
