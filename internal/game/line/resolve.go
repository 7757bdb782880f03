package line

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

// Command is a line with its names resolved.
type Command struct {
	Action *rules.Action
	Intent rules.Intent
	// Dice and Post are the line's dice= and post=, which are no part of the intent.
	Dice []int64
	Post string
	// Forum takes the place of Dice if they were rolled on a forum.
	Forum []ForumDice
	// Note is the words that trail a formula. The line's own note comes after them.
	Note string
}

// Resolve finds a line's action and reads its arguments.
func (l Line) Resolve(r *rules.Registry, st *rules.State) (Command, error) {
	return l.withCrowds(r, st, func(rs *resolver) error {
		if err := rs.line(l); err != nil {
			return err
		}
		if err := rs.checkRequired(); err != nil {
			return err
		}
		return rs.readSteps()
	})
}

// Changes reads the line's arguments as changes to a recorded intent. The
// command's intent holds only the arguments named, and an actor and a kind only
// if the line has actor=.
func (l Line) Changes(r *rules.Registry, st *rules.State, target rules.Intent) (Command, error) {
	r = r.For(st)
	action := r.Action(target.Action, target.Kind)
	if action == nil {
		return Command{}, fault.Unknown(unknownAction, string(target.Action))
	}
	if l.Actor != "" {
		return Command{}, fault.Invalid(needsNoSheet, l.Verb, l.Actor)
	}
	return l.withCrowds(r, st, func(rs *resolver) error {
		rs.action, rs.amended = action, &target
		if err := rs.arguments(l.tokens); err != nil {
			return err
		}
		return rs.readSteps()
	})
}

// unambiguous reads a line taking the longest name at each point, and refuses
// it if taking a shorter name at any one of them also makes sense.
func unambiguous(r *rules.Registry, st *rules.State, read func(*resolver) error) (Command, error) {
	r = r.For(st)
	known := &names{st: st}
	greedy := newResolver(r, known)
	err := read(greedy)
	for _, f := range greedy.forks {
		other := newResolver(r, known)
		if other.detour = &f; read(other) == nil {
			return Command{}, fault.Invalid(ambiguous, f.longest, f.shorter)
		}
	}
	if err != nil {
		return Command{}, fault.Within(greedy.vocabulary, err)
	}
	return greedy.command(), nil
}

// resolver is one reading of a line.
type resolver struct {
	registry   *rules.Registry
	vocabulary *text.Glossary
	names      *names
	// verb is the action's name as typed. An amendment has none.
	verb   string
	action *rules.Action
	actor  *rules.Sheet
	args   rules.Values
	steps  []rules.Intent
	// crowds lets several sheets stand for one, and foundCrowd means that the line tried to.
	// Crowd has the actors then, and the line is read for the one at lead.
	crowds, foundCrowd bool
	crowd              []rules.ID
	lead               int
	// amended is the intent that the line changes, if it is an amendment.
	amended *rules.Intent
	dice    []int64
	forum   []ForumDice
	post    string
	note    string

	// declared caches the action's parameters until an argument that they may depend on is read.
	declared rules.Params
	// given holds the arguments read so far, and operands those still to come by position.
	given    map[rules.Word]bool
	operands rules.Params
	// lastName is the unquoted name just read, of which a spare word may be a part.
	lastName *namePart

	lookups int
	forks   []fork
	detour  *fork
}

func vocabularyOf(r *rules.Registry) *text.Glossary { return r.Words(rules.Intent{}) }

func newResolver(r *rules.Registry, known *names) *resolver {
	return &resolver{registry: r, vocabulary: vocabularyOf(r), names: known, args: rules.Values{}, given: map[rules.Word]bool{}}
}

func (rs *resolver) command() Command {
	in := rules.Intent{Action: rs.action.Name, Crowd: rs.crowd, Steps: rs.steps}
	if rs.actor != nil {
		in.Actor, in.Kind = rs.actor.ID, rs.actor.Kind
	}
	if len(rs.args) > 0 {
		in.Args = rs.args
	}
	return Command{Action: rs.action, Intent: in, Dice: rs.dice, Post: rs.post, Forum: rs.forum, Note: rs.note}
}

// intent is the intent as far as it is known, laid over the one being amended.
func (rs *resolver) intent() rules.Intent {
	in := rs.command().Intent
	if rs.amended == nil {
		return in
	}
	if rs.actor == nil {
		in.Actor, in.Kind = rs.amended.Actor, rs.amended.Kind
	}
	for key, v := range rs.amended.Args {
		if !in.Args.Has(key) {
			in.Args = in.Args.With(key, v)
		}
	}
	return in
}

func (rs *resolver) line(l Line) error {
	verbs, tokens := rs.verbsMeant(l)
	if len(verbs) == 0 {
		return fault.Suggesting(fault.Unknown(unknownAction, l.Verb), l.Verb, verbSpellings(rs.registry))
	}
	return rs.lineAs(l, verbs, tokens)
}

// lineAs reads the tokens after a line's verb.
func (rs *resolver) lineAs(l Line, verbs []rules.Word, tokens []token) error {
	rs.verb = text.Join(" ", l.Verb, join(l.tokens[:len(l.tokens)-len(tokens)]))
	table := declaration(rs.registry, verbs, "")
	if l.Actor != "" {
		actors, err := rs.beforeColon(verbs, l)
		if err != nil {
			return err
		}
		return rs.sheetLine(verbs, actors, tokens)
	}
	if len(tokens) == 0 || tokens[0].key != "" {
		if table == nil {
			return fault.Invalid(needsSheet, l.Verb)
		}
	} else if len(sheetForms(rs.registry, verbs)) > 0 {
		actors, n, err := rs.subjects(verbs, tokens)
		switch {
		case err != nil && (table == nil || rs.foundCrowd):
			return err
		case err != nil:
			return rs.tableOrSlip(table, tokens, err)
		case table == nil || declaration(rs.registry, verbs, actors[0].Kind) != nil:
			return rs.sheetLine(verbs, actors, tokens[n:])
		}
	}
	rs.action = table
	return rs.arguments(tokens)
}

// tableOrSlip reads the table form of a verb that also has a sheet form. If
// that fails on what looks like a misspelt sheet, it reports the sheet.
func (rs *resolver) tableOrSlip(table *rules.Action, tokens []token, noSheet error) error {
	rs.action = table
	err := rs.arguments(tokens)
	if err != nil && (len(tokens) == 1 || tokens[1].key == "") && len(text.Suggest(tokens[0].text, rs.names.st.SheetNames())) > 0 {
		return noSheet
	}
	return err
}

func (rs *resolver) sheetLine(verbs []rules.Word, actors []*rules.Sheet, tokens []token) error {
	if err := rs.setActors(verbs, actors); err != nil {
		return err
	}
	return rs.arguments(tokens)
}

var kindIsGone = text.Say("{1} is of kind {2}, which no game in play has now, so it has only the actions that every sheet has",
	"{1}: вида «{2}» сейчас нет ни в одной игре кампании, поэтому анкете доступны только общие действия")

func (rs *resolver) setActors(verbs []rules.Word, actors []*rules.Sheet) error {
	actor := actors[rs.lead]
	if len(actors) > 1 {
		for _, s := range actors {
			rs.crowd = append(rs.crowd, s.ID)
		}
	}
	if action := declaration(rs.registry, rs.ownVerbs(verbs, actor.Kind), actor.Kind); action != nil {
		rs.action, rs.actor, rs.declared = action, actor, nil
		return nil
	}
	forms := sheetForms(rs.registry, verbs)
	if len(forms) == 0 {
		return fault.Invalid(needsNoSheet, typed(rs.registry.Action(verbs[0], "").Words, verbs[0]), actor)
	}
	if !rs.registry.Declares(actor.Kind) {
		return fault.Refused(kindIsGone, actor, string(actor.Kind))
	}
	var kinds []rules.Word
	for _, a := range forms {
		if rs.spells(a) {
			kinds = append(kinds, a.Kinds...)
		}
	}
	// Those of the sheet's own game are the likely ones.
	if own := rs.kindredOf(actor.Kind, kinds); own != nil {
		kinds = own
	}
	return fault.Refused(notForKind, actor, typed(rs.vocabulary, actor.Kind), typed(forms[0].Words, forms[0].Name), typed(rs.vocabulary, kinds...))
}

// kindredOf picks the kinds that one game declares together with a given one.
func (rs *resolver) kindredOf(kind rules.Word, among []rules.Word) (kindred []rules.Word) {
	for _, game := range rs.registry.Games() {
		if slices.ContainsFunc(game.Kinds, func(k rules.Kind) bool { return k.Name == kind }) {
			for _, k := range game.Kinds {
				if slices.Contains(among, k.Name) {
					kindred = append(kindred, k.Name)
				}
			}
		}
	}
	return kindred
}
