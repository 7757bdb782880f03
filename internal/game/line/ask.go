package line

import (
	"fmt"
	"strconv"
	"strings"

	"letopis/events"
	"letopis/internal/base/text"
	"letopis/rules"
)

// InnerLine is the argument in which one line holds another.
const InnerLine rules.Word = "line"

// Ask returns the command as a proposal stores it.
func (c Command) Ask() *events.Ask {
	ask := &events.Ask{Intent: c.Intent, Dice: c.Dice, Post: c.Post}
	for _, f := range c.Forum {
		ask.Forum = append(ask.Forum, events.ForumDice{Tag: f.Tag, Scramblable: f.Tag.Scramblable, Entry: f.Entry, Number: f.Number})
	}
	return ask
}

// Asked undoes [Command.Ask]. The command has no Action if the rules no longer have it.
func Asked(r *rules.Registry, ask *events.Ask) Command {
	c := Command{Action: r.Action(ask.Intent.Action, ask.Intent.Kind), Intent: ask.Intent, Dice: ask.Dice, Post: ask.Post}
	for _, f := range ask.Forum {
		f.Tag.Scramblable = f.Scramblable
		c.Forum = append(c.Forum, ForumDice{Tag: f.Tag, Entry: f.Entry, Number: f.Number})
	}
	return c
}

// FormatProposal writes the line that a record proposes, with the names that a state has.
func FormatProposal(registry *rules.Registry, st *rules.State, r *events.Record, lang text.Lang) string {
	if r.Ask == nil {
		return r.Proposal
	}
	return formatAsk(registry, st, r.Ask, lang)
}

func formatAsk(r *rules.Registry, st *rules.State, ask *events.Ask, lang text.Lang) string {
	in, changes := ask.Intent, ""
	switch {
	case ask.Inner == nil:
	case ask.Amended == nil:
		in.Args = in.Args.With(InnerLine, rules.TextValue(formatAsk(r, st, ask.Inner, lang)))
	default:
		changes = text.Join(" ", FormatChanges(r, st, *ask.Amended, Command{Intent: ask.Inner.Intent}, lang), besideIntent(r, ask.Inner, lang))
	}
	return text.Join(" ", Format(r, st, in, lang), changes, besideIntent(r, ask, lang))
}

// besideIntent writes dice= and post=. A pasted tag is written as its faces.
func besideIntent(r *rules.Registry, ask *events.Ask, lang text.Lang) string {
	var faces, pairs []string
	for _, face := range ask.Dice {
		faces = append(faces, strconv.FormatInt(face, 10))
	}
	for _, f := range ask.Forum {
		if f.Entry != 0 {
			faces = append(faces, fmt.Sprintf("%d/%d", f.Entry, f.Number))
		}
		for _, face := range f.Tag.Faces {
			faces = append(faces, strconv.Itoa(face))
		}
	}
	if faces != nil {
		pairs = append(pairs, vocabularyOf(r).Spell(rules.DiceParam.Name, lang)+"="+strings.Join(faces, ","))
	}
	if ask.Post != "" {
		pairs = append(pairs, vocabularyOf(r).Spell(PostParam.Name, lang)+"="+ask.Post)
	}
	return strings.Join(pairs, " ")
}
