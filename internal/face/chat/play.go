package chat

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/game/speech"
)

var (
	errNoLine = &hint{text.Say("Say what happens, as in: /do I shoot at the drone. /help has more.",
		"Напишите, что происходит, например: /do стреляю в дрона. Подробнее — в /help.")}
	errNoDice  = &hint{text.Say("Say which dice, as in: /r 2d6+3", "Укажите кубики, например: /r 2d6+3")}
	hasChanged = text.Say("Nothing was recorded: things have changed since that preview.",
		"Ничего не записано: после предпросмотра кое-что изменилось.")
)

func (x *exchange) do(ctx context.Context) error      { return x.line(ctx, "", errNoLine, false) }
func (x *exchange) roll(ctx context.Context) error    { return x.line(ctx, "roll", errNoDice, false) }
func (x *exchange) preview(ctx context.Context) error { return x.line(ctx, "", errNoLine, true) }

// line plays what was typed after a verb.
func (x *exchange) line(ctx context.Context, verb string, ifEmpty error, preview bool) error {
	t, err := x.table(ctx)
	switch {
	case err != nil:
		return err
	case x.Text == "":
		return ifEmpty
	default:
		return x.play(ctx, t, campaign.Request{Typed: text.Join(" ", verb, x.Text), Command: x.command, Preview: preview})
	}
}

func (x *exchange) waiting(ctx context.Context) error {
	t, err := x.table(ctx)
	if err != nil {
		return err
	}
	return x.ask(ctx, t, "what is owed?")
}

// ask puts a question, which records nothing whatever was typed into it.
func (x *exchange) ask(ctx context.Context, t table, question string) error {
	return x.play(ctx, t, campaign.Request{Typed: question, Preview: true})
}

func (x *exchange) state(ctx context.Context) error {
	t, err := x.table(ctx)
	if err != nil {
		return err
	}
	question := text.Join(" ", "status", x.Text)
	if _, unclear := t.Understand(ctx, question); unclear != nil { // it would be refused for its first word, which nobody typed
		if _, err := t.Sheet(ctx, x.Text, client.Past{}); isRefusal(err) {
			x.own(t).refusal(err, x.From)
			return nil
		}
	}
	return x.ask(ctx, t, question)
}

// play answers a line as the sender, and shows each reader as much of the answer as they may see.
func (x *exchange) play(ctx context.Context, t table, req campaign.Request) error {
	e, err := x.try(ctx, t, req)
	switch {
	case errors.Is(err, campaign.ErrChanged), errors.Is(err, campaign.ErrOnlyOdds):
		x.own(t).Say(hasChanged)
		return x.play(ctx, t, campaign.Request{Typed: req.Typed, Preview: true})
	case t.onlooker && fault.Is(err, fault.CodeForbidden):
		return x.stranger()
	case isRefusal(err):
		x.refuse(ctx, t, req, err)
	case err != nil:
		return err
	case e.Answer != nil && e.Answer.Question == string(speech.Odds):
		x.own(t).preview(e, e.Answer.Suggestions[0], x.From)
	case e.Answer != nil:
		return x.showAnswer(ctx, t, req.Typed, *e.Answer)
	case e.Preview:
		x.own(t).preview(e, req.Typed, x.From)
	case x.Place.Private:
		d := x.reply(t)
		d.recorded(e)
		return x.noteShown(ctx, t, d)
	default:
		return x.showInGroup(ctx, t, e)
	}
	return nil
}

// try does a line, in the sender's own scene if it names none and could mean several.
func (x *exchange) try(ctx context.Context, t table, req campaign.Request) (client.Entry, error) {
	e, err := t.Do(ctx, req)
	if fault.Is(err, fault.CodeConflict) && req.Command != uuid.Nil { // it was recorded with its scene before a crash
		if seq, _ := t.Commanded(ctx, req.Command); seq != 0 {
			return t.Entry(ctx, seq)
		}
	}
	if err == nil || fault.From(err).Message.ID != severalScenes {
		return e, err
	}
	state, unread := t.State(ctx, client.Past{})
	scenes := slices.DeleteFunc(state.Scenes, func(s client.Scene) bool {
		if !x.scene.IsZero() {
			return s.ID != x.scene.String()
		}
		return t.isGM() || !slices.ContainsFunc(s.Sheets, func(s client.Sheet) bool { return s.Mine && !s.Archived })
	})
	if len(scenes) != 1 {
		return e, cmp.Or(unread, err)
	}
	meant, unclear := t.Understand(ctx, req.Typed)
	if unclear != nil || meant.Question != nil {
		return e, err
	}
	req.Line = meant.Line.WithArgument("scene", scenes[0].Name)
	if placed, again := t.Do(ctx, req); !fault.Is(again, fault.CodeUnknown) { // a line that holds another has no scene of its own
		return placed, again
	}
	return e, err
}

// severalScenes is the id of the rules' refusal, which like every stored id never changes.
const severalScenes = "table.several-scenes"
