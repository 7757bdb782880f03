package reports

import (
	"cmp"
	"context"
	"slices"

	"letopis/api/client"
	"letopis/internal/base/budget"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/internal/view"
	"letopis/rules"
)

var (
	noBasket     = text.Say("{1} has no basket that you can fill", "{1}: корзины, которую вы могли бы собрать, здесь нет")
	basketIsFull = text.Say("a basket holds at most {1} lines; record these, and start another", "в корзине может быть не больше {1} строк; запишите эти и начните новую")
	lineAtFault  = text.Say("line {1} cannot be done, so the basket cannot be recorded", "строку {1} выполнить нельзя, поэтому корзину не записать")
	plainLine    = text.Say("a line of a basket is one plain action, with no dice and no note", "строка корзины — одно простое действие, без кубиков и заметки")
)

// packing is a basket being priced line by line. An impossible line is told and passed over, so that all such lines show at once.
type packing struct {
	Presenter
	*rules.Basket
	sheet *rules.Sheet
	// after is the state that the lines so far would leave.
	after *rules.State
	steps []rules.Intent
	told  client.Basket
}

// basketLine is a line as it was typed, and what it means or why it means nothing.
type basketLine struct {
	typed string
	step  rules.Intent
	err   error
}

// pack returns the priced basket and the state that it would leave.
func (pr Presenter) pack(ctx context.Context, s *rules.Sheet, basket *rules.Basket, q client.BasketQuery) (*client.Basket, *rules.State, error) {
	if len(q.Lines) > 2*rules.MaxBasket { // a few too many are shown, so that the pilot can take some out
		return nil, nil, fault.Invalid(basketIsFull, rules.MaxBasket)
	}
	money := s.Numbers[rules.Money]
	p := &packing{Presenter: pr, Basket: basket, sheet: s, after: pr.Now, told: client.Basket{Lines: []client.BasketLine{}, Money: money, Balance: money}}
	err := p.add(ctx, p.read(q.Lines))
	if q.Fill && err == nil {
		err = p.add(ctx, p.filling())
	}
	if lines := p.filling(); len(lines) > 0 && pr.Registry.Try(p.after, lines[0].step) == nil {
		p.told.Fill = pr.Message(basket.FillTitle)
	}
	if p.told.Total = p.told.Balance - money; len(p.told.Lines) > rules.MaxBasket {
		p.told.Problem = pr.Say(basketIsFull, rules.MaxBasket)
	}
	if p.told.Problem == "" && p.steps != nil {
		p.told.Line = pr.Format(rules.Intent{Action: basket.Action, Actor: s.ID, Kind: s.Kind, Steps: p.steps})
	}
	return &p.told, p.after, err
}

func (p *packing) filling() (lines []basketLine) {
	for _, step := range p.Fill(p.after) {
		lines = append(lines, basketLine{step: step})
	}
	return lines
}

func (p *packing) read(all []string) (lines []basketLine) {
	for _, typed := range all {
		step, err := p.resolve(typed)
		if last := len(lines) - 1; err == nil && last >= 0 && lines[last].err == nil {
			if both, joined := p.Join(lines[last].step, step); joined {
				lines[last].step = both
				continue
			}
		}
		lines = append(lines, basketLine{typed, step, err})
	}
	return lines
}

func (p *packing) resolve(typed string) (rules.Intent, error) {
	l, err := line.Parse(typed)
	if err != nil {
		return rules.Intent{}, err
	}
	l.Actor = cmp.Or(l.Actor, "#"+p.sheet.ID.String())
	command, err := l.Resolve(p.Registry, p.Now)
	switch {
	case err != nil:
		return rules.Intent{}, err
	case l.Note != "" || command.Post != "" || len(command.Dice)+len(command.Forum) > 0 || p.Registry.IsCrowd(command.Intent):
		return rules.Intent{}, fault.Invalid(plainLine)
	default:
		return command.Intent, p.Admit(command.Intent)
	}
}

func (p *packing) add(ctx context.Context, lines []basketLine) error {
	for _, l := range lines {
		if err := budget.Spend(ctx); err != nil {
			return err
		}
		told := client.BasketLine{Line: l.typed, Label: l.typed}
		if l.err == nil {
			told.Line = p.Format(l.step)
			l.err = p.take(l.step, &told)
		}
		if l.err != nil {
			told.Problem = view.FailureOf(l.err, p.Lang).Error.Message
			p.told.Problem = cmp.Or(p.told.Problem, p.Say(lineAtFault, len(p.told.Lines)+1))
		}
		told.Balance = p.after.Sheet(p.sheet.ID).Numbers[rules.Money]
		told.Change, p.told.Balance = told.Balance-p.told.Balance, told.Balance
		p.told.Lines = append(p.told.Lines, told)
	}
	return nil
}

func (p *packing) take(step rules.Intent, told *client.BasketLine) error {
	told.Label = told.Line
	for _, o := range p.Offered([]rules.Offer{{Intent: step}}) {
		told.Label = o.Label
	}
	// Each line gets a number of its own, from which the ids of what it makes derive.
	seq := rules.Seq(rules.MaxNumber) - rules.Seq(1+len(p.steps))
	verdict, err := p.Registry.Decide(p.after, rules.Question{Seq: seq, Intent: step, Dice: rules.Dice{Draw: rules.DrawOnes}})
	if err == nil {
		p.after, p.steps, told.Notes = verdict.State, append(p.steps, step), p.Messages(verdict.Outcome.Notes)
	}
	return err
}

// menu sorts a report's offers into what can be done at once and what can go into the basket.
type menu struct {
	Presenter
	// basket is nil for a viewer who has none here.
	basket *rules.Basket
	// packed means that the report is of a state that the basket would leave.
	packed bool
}

func (m menu) sort(offers []rules.Offer) (now, additions []client.Offer) {
	for _, o := range offers {
		told, admitted := m.Offered([]rules.Offer{o}), m.basket != nil && m.basket.Admit(o.Intent) == nil
		if m.takesFromOthers(o.Intent) {
			continue
		}
		if admitted {
			additions = append(additions, told...)
		}
		if !m.packed || (!admitted && m.Registry.Try(m.Now, o.Intent) == nil) {
			now = append(now, told...)
		}
	}
	return now, additions
}

// takesFromOthers reports that the rules allow an offer, but only a GM may take it up.
func (m menu) takesFromOthers(in rules.Intent) bool {
	takesFrom := m.Registry.Action(in.Action, in.Kind).TakesFrom
	return takesFrom != nil && slices.ContainsFunc(takesFrom(m.Now, in), func(s *rules.Sheet) bool { return m.PlayerOf(s.ID) != "" && !m.Plays(s.ID) })
}
