package ruling

import (
	"context"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/base/dice"
	"letopis/internal/base/fault"
	"letopis/internal/game/line"
	"letopis/internal/history"
	"letopis/internal/intake/forum"
	"letopis/rules"
)

// History is what a ruling reads of a campaign.
type History interface {
	Finder
	forum.History
	Corrected(through events.Place) (*rules.State, error)
	Original(seq rules.Seq) (*history.Entry, error)
	Plays(from events.Place) ([]*history.Entry, error)
	Earliest(seqs []rules.Seq) (events.Place, error)
	PlayedAfter(seq rules.Seq, scene rules.ID) (*history.Entry, error)
	Rulings(verb events.Verb, from rules.Seq) ([]*history.Entry, error)
	GamesAt(latest []rules.GameFile, place events.Place) ([]rules.GameFile, error)
	Mentions(seq rules.Seq) ([]*history.Entry, error)
}

// Input is what a ruling is made with.
type Input struct {
	Registry *rules.Registry
	History  History
	// Draw draws the dice of the ruling's own entry, for a reroll or an insert.
	Draw func(roll rules.Roll, settled bool)
	// Previewed means that the GM sees the ruling's warnings before it is recorded.
	Previewed bool
}

// Result is a ruling, ready to be recorded or previewed.
type Result struct {
	Ruling events.Ruling
	// Play is what an insert adds.
	Play *events.Play
	Post string
	// Stale are the revised entries that differ because the rules have changed since.
	Stale []rules.Seq
	// Warnings are what the GM may not expect of the ruling.
	Warnings []rules.Message
	// Fresh is the question that a reroll or an insert draws new dice for.
	Fresh *Asked
	// RulesOf has the entries that are decided by other games, or other versions, than those at the head.
	RulesOf map[rules.Seq]*rules.Registry
}

// Asked is a question with the state that it is put to.
type Asked struct {
	State    *rules.State
	Question rules.Question
}

// Drawer draws an entry's dice from its key.
func Drawer(key dice.Key, campaign, command uuid.UUID) func(rules.Roll, bool) {
	return func(roll rules.Roll, _ bool) {
		for i, face := range roll.Faces {
			if face == 0 {
				roll.Faces[i] = key.Face(campaign.String(), command.String(), roll.Address(i))
			}
		}
	}
}

// decision is one ruling being made.
type decision struct {
	Input
	Result
	ctx  context.Context
	seq  rules.Seq
	line line.Line
	args rules.Values
	// proposed takes the place of an insert's line or an amendment's, whose names were looked up when it was proposed.
	proposed *line.Command
	// after is the latest state as the ruling leaves it, once later entries are revised.
	after *rules.State
	// inForce are the rules at the entry that is being revised.
	inForce *rules.Registry
}

var deciders = map[rules.Word]func(*decision) error{
	void: (*decision).void, amend: (*decision).amend, reroll: (*decision).reroll,
	insert: (*decision).insert, reorder: (*decision).reorder, rewind: (*decision).rewind,
	overturn: (*decision).overturn, uphold: (*decision).settle, concede: (*decision).settle,
}

// Is reports whether a line is a ruling.
func Is(l line.Line) bool { return verbOf(l) != "" }

func verbOf(l line.Line) rules.Word {
	for name := range deciders {
		if l.Actor == "" && l.Is(name) {
			return name
		}
	}
	return ""
}

// Decide makes the ruling that a line asks for, with all that follows from it.
func Decide(ctx context.Context, in Input, l line.Line) (Result, error) {
	d, err := in.open(l)
	if err != nil {
		return Result{}, err
	}
	d.ctx = ctx
	err = deciders[verbOf(l)](d)
	return d.Result, err
}

// open reads a ruling's own arguments.
func (in Input) open(l line.Line) (*decision, error) {
	name := verbOf(l)
	rest := l
	if name == amend { // the rest of its line belongs to the amended action
		var number string
		if number, rest = l.CutOperand(); number == "" {
			number, rest = l.CutArgument(entryParam.Name)
		}
		args := map[string][]string{}
		if number != "" {
			args[string(entryParam.Name)] = []string{number}
		}
		var err error
		if l, err = line.Compose("", string(amend), args, l.Note); err != nil {
			return nil, err
		}
	}
	command, err := l.Resolve(in.Registry, rules.NewState())
	if err != nil {
		return nil, err
	}
	d := in.begin(command)
	d.line = rest
	return d, nil
}

func (in Input) begin(command line.Command) *decision {
	d := &decision{Input: in, seq: in.History.Summary().Head.Seq + 1, args: command.Intent.Args}
	d.Ruling.Verb, d.Post = events.Verb(command.Intent.Action), command.Post
	d.Ruling.Target, d.Ruling.Before = d.args[entryParam.Name].Entry(), d.args[beforeParam.Name].Entry()
	return d
}

// resolve reads names as they were at a point in the past. A GM may also use the
// names that the log shows, which are today's. The games are those of that time either way.
func (d *decision) resolve(then *rules.State, read func(*rules.State) (line.Command, error)) (line.Command, error) {
	if d.proposed != nil {
		return *d.proposed, nil
	}
	command, err := read(then)
	if !fault.Is(err, fault.CodeUnknown) {
		return command, err
	}
	now, err := d.History.State()
	if err != nil {
		return command, err
	}
	names := *now
	names.Games = then.Games
	return read(&names)
}
