package chat

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"letopis/internal/access/chatstore"
	"letopis/internal/base/text"
	"letopis/rules"
)

// prompt is the bot's last question to somebody, which they may answer by typing.
type prompt struct {
	Member  chatstore.Member `json:"member"`
	Expires time.Time        `json:"expires"`
	Choices []choice         `json:"choices,omitempty"`
	// Number is set if any whole number answers it, at the end of its line.
	Number *choice `json:"number,omitempty"`
}

const promptLifetime = time.Hour

var (
	askNumber = text.Say("{1}? Send the number. In a group, put /do before it.", "{1}? Отправьте число. В группе поставьте перед ним /do.")
	fillIn    = text.Say("Fill in the rest, and send it with /do:", "Допишите недостающее и отправьте через /do:")
)

// askForRest asks for the next argument that a line lacks.
func (x *exchange) askForRest(ctx context.Context, t table, c choice) error {
	arg, err := t.Argument(ctx, c.Offer.Sheet, c.Offer.Action, c.Needs[0])
	if err != nil {
		return err
	}
	title, key := strings.TrimSuffix(c.Label, "…"), arg.Key+"="
	next := choice{Line: c.Line + " " + key, For: x.From, Offer: c.Offer, Command: c.Command}
	var values []string
	if len(c.Needs) > 1 {
		next.Needs, next.Amounts = c.Needs[1:], c.Amounts
	}
	if next.Needs == nil && c.Amounts != nil {
		next.Fixed = true
		for _, n := range c.Amounts {
			values = append(values, strconv.FormatInt(n, 10))
		}
	} else if values, err = t.Complete(ctx, next.Line); err != nil {
		return err
	}

	d, asked := x.own(t), prompt{Member: t.member(), Expires: time.Now().Add(promptLifetime)}
	d.Title(fmt.Sprintf("%s: %s (#%d)", c.Offer.Sheet, title, c.Offer.Entry))
	switch {
	case len(values) > 0:
		d.Lines(arg.Label + ":")
		for _, value := range values {
			one := next
			value = strings.TrimPrefix(value, key)
			if one.Label, one.Line = value, next.Line+value; arg.Type == rules.Choice {
				one.Label = strings.ReplaceAll(value, "-", " ")
			}
			d.add(one)
		}
		asked.Choices = d.choices
	case arg.Type == rules.Number:
		d.Say(askNumber, arg.Label)
		asked.Number = &next
	default:
		d.Say(fillIn)
		if d.Lines(next.Line); d.place.Private && !x.sender.Uses(t.id) { // or the line would go to another
			return x.switchTo(ctx, t.id)
		}
	}
	return x.prompts.Put(ctx, x.sender.Key(), &asked)
}

// answer returns the choice that a text stands for, or nil.
func (p *prompt) answer(typed string) *choice {
	if _, err := strconv.Atoi(typed); err == nil && p.Number != nil {
		c := *p.Number
		c.Label, c.Line = typed, c.Line+typed
		return &c
	}
	if c, found := text.Named(p.Choices, typed, func(c choice) string { return c.Label }); found {
		return &c
	}
	return nil
}

// answerPrompt reports whether a message was the answer to the bot's last question. Any other ends that.
func (x *exchange) answerPrompt(ctx context.Context) (was bool, err error) {
	if x.sender == nil {
		return false, nil
	}
	kept, err := x.prompts.Get(ctx, x.sender.Key())
	p := kept.Value
	if p == nil {
		return false, err
	}
	c := p.answer(x.Text)
	here := x.Place.Private || (x.bound != nil && x.bound.By.Campaign == p.Member.Campaign)
	if c == nil || !here || cmp.Or(x.Command, doCommand) != doCommand || time.Now().After(p.Expires) || !x.sender.Holds(p.Member) {
		return false, x.prompts.Put(ctx, x.sender.Key(), nil)
	}
	t, err := x.seated(ctx, p.Member, x.lang)
	if err == nil {
		err = x.choose(ctx, t, *c)
	}
	return true, err
}
