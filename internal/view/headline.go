package view

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"letopis/events"
	"letopis/internal/base/sentence"
	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/internal/game/line"
	"letopis/internal/intake/spreadsheet"
	"letopis/projections"
	"letopis/rules"
)

// Headline tells an entry in a sentence. A ruling's or a record's names the entry that it is about.
func (pr *Presenter) Headline(e *projections.Entry) (string, error) {
	if e.Verb == "" {
		return pr.Event(e), nil
	}
	t := pr.tellingOf(e)
	if e.IsPlay() {
		t.about = pr.Deed(e)
	} else if e.Target != 0 && !ruling.IsFix(e.Ruling) {
		target, err := ruling.Find(pr.Reader, e.Target)
		if err != nil {
			return "", err
		}
		if e.Ruling != nil && e.Ruling.Amendment != nil {
			t.about, t.changes = pr.amended(target, e.Ruling.Amendment)
		} else {
			t.about = pr.Deed(target)
		}
	}
	return t.say(), nil
}

// Event tells a play entry, with how it came out if it stands.
func (pr *Presenter) Event(e *projections.Entry) string {
	t := pr.tellingOfPlay(e)
	if e.Status == events.Standing {
		t.outcome = e.Outcome
	}
	return t.say()
}

// Deed tells what an entry set out to do, which stays true whatever rulings make of its outcome.
func (pr *Presenter) Deed(e *projections.Entry) string {
	if e.IsPlay() {
		return pr.tellingOfPlay(e).say()
	}
	return pr.tellingOf(e).say()
}

// telling is all that one sentence can be made of.
type telling struct {
	*Presenter
	in      rules.Intent
	outcome rules.Outcome
	author  events.Author
	// withheld means that a secret may have taken arguments out of the intent.
	withheld bool
	// leads means that the sentence starts with its actor, so that its verb is singular.
	leads bool
	// about is the sentence of the entry that a ruling or a record concerns, and changes are an amendment's.
	about   string
	changes []string
}

func (pr *Presenter) tellingOfPlay(e *projections.Entry) telling {
	then := *pr.AsOf(e)
	then.Names = then.namesBefore(e)
	withheld := e.Veil != "" && !e.Revealed && (!pr.IsGM() || pr.Reader.IsPublic())
	in := e.Intent
	if in.Action == rules.Load {
		in.Steps = slices.DeleteFunc(slices.Clone(in.Steps), spreadsheet.IsPartOfRow)
	}
	return telling{Presenter: &then, in: in, author: e.Author, withheld: withheld}
}

// tellingOf takes a ruling or a record.
func (pr *Presenter) tellingOf(e *projections.Entry) telling {
	t := telling{Presenter: pr, author: e.Author}
	if e.Record != nil {
		t.in = line.RecordIntent(pr.Names, e.Record, pr.Reader.Roster.Member(e.Record.Member).Name)
		t.about = pr.ProposedDeed(e.Record)
	} else if t.in = ruling.Intent(e.Ruling, ""); ruling.IsFix(e.Ruling) {
		t.in.Args = e.Ruling.Amendment.Args
	}
	return t
}

// generalSentences tell an action that its game has no sentence for. The last fits any.
var generalSentences = rules.Story{
	rules.Tell("", "{actor} takes the action “{action}”[ on {others}]", "{actor} выполняет действие «{action}»[, {others|цель|цели} — {others}]"),
	rules.Tell("", "{author} takes the action “{action}”[ on {others}]", "{author} выполняет действие «{action}»[, {others|цель|цели} — {others}]"),
}

func (t telling) say() string {
	for _, s := range slices.Concat(t.Registry.Sentences(t.in.Action, t.kind()), generalSentences) {
		if !t.holds(s.When) {
			continue
		}
		t.leads = strings.HasPrefix(s.Text.In(t.Lang), "{actor}")
		if said, fits := sentence.Fill(s.Text.In(t.Lang), t.Lang, t.fill); fits {
			return said + t.ending(s)
		}
	}
	return string(t.in.Action)
}

// kind is the actor's, or for a load that of all its steps' sheets.
func (t telling) kind() rules.Word {
	return cmp.Or(t.in.Kind, sharedBy(t.in.Steps, func(step rules.Intent) rules.Word { return step.Kind }))
}

func sharedBy(steps []rules.Intent, part func(rules.Intent) rules.Word) rules.Word {
	if len(steps) == 0 || slices.ContainsFunc(steps, func(step rules.Intent) bool { return part(step) != part(steps[0]) }) {
		return ""
	}
	return part(steps[0])
}

func (t telling) holds(when rules.When) bool {
	if when.Arg == "" {
		return true
	}
	v := t.in.Args[when.Arg]
	given := v.Word()
	if len(t.in.Steps) > 0 && when.Arg == stepsGap {
		given = sharedBy(t.in.Steps, func(step rules.Intent) rules.Word { return step.Action })
	} else if len(v.Numbers()) > 0 && (when.Is != "" || v.Flag()) {
		given = rules.Word(strconv.FormatInt(v.Number(), 10))
	}
	if condition, _ := t.builtInCondition(v.Text()); condition != "" && condition == when.Is {
		given = condition
	}
	met := given != "" && (when.Is == "" || given == when.Is)
	if when.Not {
		return !met && !t.withheld
	}
	return met
}

func (t telling) ending(s rules.Sentence) string {
	if s.Unended {
		return ""
	}
	result, _ := t.outcome.Result.Cut()
	ending, own := s.Endings[result]
	said := ending.In(t.Lang)
	if !own {
		said = lowered(t.words().Label(t.outcome.Result, t.Lang))
	}
	if said == "" {
		return ""
	}
	return ": " + said
}

func (t telling) words() *text.Glossary { return t.Registry.Words(t.in) }
