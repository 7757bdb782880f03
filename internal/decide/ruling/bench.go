package ruling

import (
	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/dice"
	"letopis/internal/game/line"
	"letopis/projections"
	"letopis/rules"
)

// Bench is what a ruling is made with.
type Bench struct {
	Registry *rules.Registry
	Reader   *projections.Reader
	// Draw draws the dice of the ruling's own entry, for a reroll or an insert.
	Draw func(roll rules.Roll, settled bool)
	// Previewed means that the GM sees the ruling's warnings before it is recorded.
	Previewed bool
}

// Proposal is a ruling, ready to be recorded or previewed.
type Proposal struct {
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

// hearing is one ruling being made.
type hearing struct {
	Bench
	Proposal
	seq  rules.Seq
	line line.Line
	args rules.Values
	// after is the latest state as the ruling leaves it, once later entries are revised.
	after *rules.State
}

var hearings = map[rules.Word]func(*hearing) error{
	void: (*hearing).void, amend: (*hearing).amend, reroll: (*hearing).reroll,
	insert: (*hearing).insert, reorder: (*hearing).reorder, rewind: (*hearing).rewind,
	overturn: (*hearing).overturn, uphold: (*hearing).settle, concede: (*hearing).settle,
}

// Is reports whether a line is a ruling.
func Is(l line.Line) bool { return verbOf(l) != "" }

func verbOf(l line.Line) rules.Word {
	for name := range hearings {
		if l.Actor == "" && l.Is(name) {
			return name
		}
	}
	return ""
}

var noEntry = text.Say("there is no entry {1}; the last is {2}", "записи {1} нет; последняя — {2}")

// Hear makes the ruling that a line asks for, with all that follows from it.
func (b Bench) Hear(l line.Line) (Proposal, error) {
	h, err := b.open(l)
	if err != nil {
		return Proposal{}, err
	}
	err = hearings[verbOf(l)](h)
	return h.Proposal, err
}

// open reads a ruling's own arguments.
func (b Bench) open(l line.Line) (*hearing, error) {
	name := verbOf(l)
	h := &hearing{Bench: b, seq: b.Reader.Head.Seq + 1, line: l}
	h.Ruling.Verb = events.Verb(name)
	if name == amend { // the rest of its line belongs to the amended action
		var number string
		if number, h.line = l.CutOperand(); number == "" {
			number, h.line = l.CutArgument(entryParam.Name)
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
	command, err := l.Resolve(b.Registry, rules.NewState())
	if err != nil {
		return nil, err
	}
	h.args, h.Post = command.Intent.Args, command.Post
	h.Ruling.Target, h.Ruling.Before = h.args[entryParam.Name].Entry(), h.args[beforeParam.Name].Entry()
	return h, nil
}

// Find returns an entry that a user named.
func Find(r *projections.Reader, seq rules.Seq) (*projections.Entry, error) {
	e, err := r.Entry(seq)
	if e == nil && err == nil {
		return nil, fault.Unknown(noEntry, seq, r.Head.Seq)
	}
	return e, err
}

var (
	wasRewound = text.Say("entry {1} was removed by a rewind", "запись {1} убрана откатом")
	notPlay    = text.Say("entry {1} is not play; a ruling is reversed with overturn, and other records stay",
		"запись {1} — не игровое действие; решение мастера отменяют командой «пересмотреть», а остальные записи остаются")
	wasVoided = text.Say("entry {1} is void; overturn that ruling first", "запись {1} отменена; сначала пересмотрите то решение")
)

// Present returns an entry that a user named, unless a rewind has removed it.
func Present(r *projections.Reader, seq rules.Seq) (*projections.Entry, error) {
	e, err := Find(r, seq)
	if err == nil && e.Status == events.Rewound {
		return nil, fault.Refused(wasRewound, seq)
	}
	return e, err
}

// targetPlay returns the play entry that the ruling changes.
func (h *hearing) targetPlay() (*projections.Entry, error) {
	e, err := Present(h.Reader, h.Ruling.Target)
	switch {
	case err != nil:
		return nil, err
	case !e.IsPlay():
		return nil, fault.Refused(notPlay, e.Seq)
	case e.Status == events.Voided:
		return nil, fault.Refused(wasVoided, e.Seq)
	default:
		return e, nil
	}
}

var fromAFile = text.Say("entry {1} came from a file and stands or falls whole; void it and import again, or correct its sheets with adjust and item",
	"запись {1} загружена из файла и действует только целиком; отмените её и загрузите заново или исправьте анкеты отдельными записями")

// targetLine is targetPlay for the rulings that look inside an entry.
func (h *hearing) targetLine() (*projections.Entry, error) {
	e, err := h.targetPlay()
	if err != nil {
		return nil, err
	}
	if action := h.Registry.Action(e.Action, e.Intent.Kind); action != nil && action.Bulk {
		return nil, fault.Refused(fromAFile, e.Seq)
	}
	return e, nil
}

// resolve reads names as they were at a point in the past. A GM may also use the
// names that the log shows, which are today's.
func (h *hearing) resolve(then *rules.State, read func(*rules.State) (line.Command, error)) (line.Command, error) {
	command, err := read(then)
	if !fault.Is(err, fault.CodeUnknown) {
		return command, err
	}
	now, err := h.Reader.State()
	if err != nil {
		return command, err
	}
	return read(now)
}
