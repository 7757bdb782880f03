package examples

import (
	"fmt"

	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/internal/view"
	"letopis/rules"
)

// mostKinds bounds the pairs of kinds that each action is tried on.
const mostKinds = 12

// cast is the sheets that examples name, in a state of their own.
type cast struct {
	*view.Presenter
	state *rules.State
	roles []role
	last  rules.Seq
}

// role is two sheets of one kind: one that acts and holds an item, and one to act on.
type role struct {
	kind         *rules.Kind
	actor, other sheet
	item         rules.Item
	itemLine     string
}

// sheet is one of the cast, with the line that makes it.
type sheet struct {
	id   rules.ID
	line string
}

var someItem = text.T("Gear", "Вещь")

func (c *cast) addRole(kind *rules.Kind) (r role, ok bool) {
	if kind == nil || len(c.roles) == mostKinds {
		return r, false
	}
	r.kind = kind
	if r.actor, ok = c.addSheet(kind, 1); !ok {
		return r, false
	}
	if r.other, ok = c.addSheet(kind, 2); !ok {
		return r, false
	}
	holder := c.state.Sheet(r.actor.id).Name
	if r.itemLine = c.play(holder, rules.ItemSource, map[string][]string{"name": {someItem.In(c.Lang)}}); r.itemLine != "" {
		r.item = c.state.Sheet(r.actor.id).Items[0]
	}
	c.roles = append(c.roles, r)
	return r, true
}

// addSheet names it after its kind, since a kind may as well be a ship or a clock as a person.
func (c *cast) addSheet(kind *rules.Kind, number int) (sheet, bool) {
	label := []rune(kind.Words.Label(kind.Name, c.Lang))
	name := fmt.Sprint(string(label[:min(len(label), rules.MaxName-1)]), number)
	made := c.play("", "add", map[string][]string{"kind": {string(kind.Name)}, "name": {name}})
	if made == "" {
		return sheet{}, false
	}
	return sheet{c.state.Sheets[len(c.state.Sheets)-1].ID, made}, true
}

// play returns the line as a user would type it, or nothing if it is refused.
func (c *cast) play(actor string, verb rules.Word, args map[string][]string) string {
	l, err := line.Compose(actor, string(verb), args, "")
	if err != nil {
		return ""
	}
	command, err := l.Resolve(c.Registry, c.state)
	if err != nil {
		return ""
	}
	c.last++
	verdict, err := c.Registry.Decide(c.state, rules.Question{Seq: c.Reader.Head.Seq + c.last, Intent: command.Intent, Dice: rules.Dice{Draw: rules.DrawOnes}})
	if err != nil {
		return ""
	}
	typed := c.format(command.Intent)
	c.state = verdict.State
	return typed
}

func (c *cast) format(in rules.Intent) string { return line.Format(c.Registry, c.state, in, c.Lang) }
