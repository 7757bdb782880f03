// Package examples makes lines to try a game file with, from its own kinds and actions.
package examples

import (
	"context"
	"slices"

	"letopis/api/client"
	"letopis/internal/base/budget"
	"letopis/internal/game/gamefile"
	"letopis/internal/view"
	"letopis/rules"
)

// mostActions keeps the list short enough to look through.
const mostActions = 60

// Of lists an example of each kind, and then of each action. The presenter's state has the game in play, and no sheets.
func Of(ctx context.Context, p *view.Presenter, game gamefile.Summary) ([]client.Example, error) {
	c, all := &cast{Presenter: p, state: p.Now}, []client.Example{}
	for _, kind := range game.Kinds {
		if r, ok := c.addRole(p.Registry.Kind(kind)); ok {
			all = append(all, client.Example{Label: r.kind.Words.Label(kind, p.Lang), Setup: []string{r.actor.line}})
		}
	}
	for _, name := range game.Actions[:min(len(game.Actions), mostActions)] {
		example, err := c.example(ctx, name)
		if err != nil {
			return nil, err
		}
		if example.Line != "" {
			all = append(all, example)
		}
	}
	return all, nil
}

// example looks for an actor and another sheet with which the rules allow an action. Many actions need what a new
// sheet lacks, such as a wound to heal. Those are forced, and their entries tell what was waived.
func (c *cast) example(ctx context.Context, name rules.Word) (client.Example, error) {
	example, allowed, err := c.search(ctx, name, false)
	if allowed || err != nil {
		return example, err
	}
	if forced, allowed, err := c.search(ctx, name, true); allowed || err != nil {
		return forced, err
	}
	return example, nil
}

// search returns the first example that the rules allow, or else the first of all.
func (c *cast) search(ctx context.Context, name rules.Word, force bool) (first client.Example, allowed bool, _ error) {
	for _, actor := range c.roles {
		action := c.Registry.Action(name, actor.kind.Name)
		if action == nil || !slices.Contains(action.Kinds, actor.kind.Name) {
			continue
		}
		for _, other := range append([]role{actor}, c.roles...) {
			if err := budget.Spend(ctx); err != nil {
				return first, false, err
			}
			in, setup, ok := c.intent(action, actor, other)
			if !ok {
				continue
			}
			if force {
				in.Args[rules.ForceParam.Name] = rules.FlagValue(true)
			}
			example := client.Example{Label: action.Words.Label(name, c.Lang), Setup: setup, Line: c.format(in)}
			if c.Registry.Try(c.state, in) == nil {
				return example, true, nil
			} else if first.Line == "" {
				first = example
			}
		}
	}
	return first, false, nil
}

// intent gives an action its required arguments, and lists the lines that make what it names.
func (c *cast) intent(action *rules.Action, actor, other role) (in rules.Intent, setup []string, ok bool) {
	in = rules.Intent{Action: action.Name, Actor: actor.actor.id, Kind: actor.kind.Name, Args: rules.Values{}}
	setup = []string{actor.actor.line}
	needs := func(line string) {
		if !slices.Contains(setup, line) {
			setup = append(setup, line)
		}
	}
	for _, p := range action.Params {
		switch {
		case !p.Required:
		case p.Type == rules.SheetRef:
			fitting := append([]role{other}, c.roles...)
			i := slices.IndexFunc(fitting, func(r role) bool { return p.Kinds == nil || slices.Contains(p.Kinds, r.kind.Name) })
			if i < 0 {
				return in, nil, false
			}
			in.Args[p.Name] = rules.IDValue(fitting[i].other.id)
			needs(fitting[i].other.line)
		case p.Type == rules.ItemRef && actor.itemLine != "":
			in.Args[p.Name] = rules.ItemValue(actor.item)
			needs(actor.itemLine)
		case p.Type == rules.Number:
			in.Args[p.Name] = rules.NumberValue(max(min(someNumber, p.Max), p.Min))
		case p.Type == rules.Choice:
			in.Args[p.Name] = rules.WordValue(p.Choices[0])
		default:
			return in, nil, false
		}
	}
	return in, setup, true
}

const someNumber = 2
