package chat

import (
	"context"
	"strconv"
	"strings"
	"time"

	"letopis/internal/access/chatstore"
	"letopis/internal/base/text"
	"letopis/internal/journal"
	"letopis/rules"
)

// prompt is the bot's last question to somebody, which they may answer by typing.
type prompt struct {
	Member  chatstore.Member `json:"member"`
	Expires time.Time        `json:"expires"`
	Choices []choice         `json:"choices,omitempty"`
	// Number is set if any whole number answers it, at the end of its line.
	Number *choice `json:"number,omitempty"`
	// UsedBy is the message that answered it, which may be handled again after a crash.
	UsedBy string `json:"used_by,omitempty"`
}

const promptLifetime = time.Hour

var (
	askNumber = text.Say("{1}? Send the number. In a group, put /do before it.", "{1}? Отправьте число. В группе поставьте перед ним /do.")
	fillIn    = text.Say("Fill in the rest, and send it with /do:", "Допишите недостающее и отправьте через /do:")
)

// askForRest asks for the next argument that a line lacks.
func (x *exchange) askForRest(ctx context.Context, t table, c choice) error {
	arg, err := t.Argument(ctx, c.Sheet, c.Action, c.Needs[0])
	if err != nil {
		return err
	}
	title, key := strings.TrimSuffix(c.Label, "…"), arg.Key+"="
	next := choice{Line: c.Line + " " + key, For: x.From, Sheet: c.Sheet, Action: c.Action}
	var values []string
	if len(c.Needs) > 1 {
		next.Needs, next.Amounts = c.Needs[1:], c.Amounts
	}
	if next.Needs == nil && c.Amounts != nil {
		for _, n := range c.Amounts {
			values = append(values, strconv.FormatInt(n, 10))
		}
	} else if values, err = t.Complete(ctx, next.Line); err != nil {
		return err
	}

	d, asked := x.own(t), prompt{Member: t.member(), Expires: time.Now().Add(promptLifetime)}
	d.Title(text.Join(": ", c.Sheet, title))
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

// answerPrompt reports whether the text was the answer to the bot's last question. Any other line ends that.
func (x *exchange) answerPrompt(ctx context.Context) (was bool, err error) {
	if x.sender == nil || (!x.Place.Private && x.bound == nil) {
		return false, nil
	}
	var c *choice
	var member chatstore.Member
	err = x.prompts.Change(ctx, x.sender.Key(), func(kept journal.Kept[prompt]) (*prompt, error) {
		p := kept.Value
		if c = nil; p == nil || (p.UsedBy != "" && p.UsedBy != x.ID) || (x.bound != nil && x.bound.By.Campaign != p.Member.Campaign) {
			return p, nil
		}
		if p.UsedBy == x.ID || time.Now().Before(p.Expires) {
			c, member = p.answer(x.Text), p.Member
		}
		if c == nil || !x.sender.Holds(member) {
			c = nil
			return nil, nil
		}
		p.UsedBy = x.ID
		return p, nil
	})
	if err != nil || c == nil {
		return false, err
	}
	t, err := x.seated(ctx, member, x.lang)
	if err == nil {
		err = x.choose(ctx, t, *c, x.lang, x.command)
	}
	return true, err
}
