package view

import (
	"strings"

	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/internal/decide/secrecy"
	"letopis/internal/game/gamefile"
	"letopis/internal/game/line"
	"letopis/projections"
	"letopis/rules"
)

// Line writes an entry as it would be typed.
func (pr *Presenter) Line(e *projections.Entry) (string, error) {
	switch {
	case e.Record != nil:
		return line.FormatRecord(pr.Registry, pr.Names, e.Record, pr.Reader.Roster.Member(e.Record.Member).Name, pr.Lang), nil
	case e.Ruling == nil:
		return pr.Played(e), nil
	case ruling.IsFix(e.Ruling):
		return gameCommand("fix", e.Ruling.Amendment.Args), nil
	case e.IsPlay():
		return pr.Format(ruling.Intent(e.Ruling, pr.Played(e))), nil
	case e.Ruling.Amendment == nil:
		return pr.Format(ruling.Intent(e.Ruling, "")), nil
	}
	target, err := ruling.Find(pr.Reader, e.Target)
	if err != nil {
		return "", err
	}
	amendment := e.Ruling.Amendment
	changes := line.Command{Intent: rules.Intent{Actor: amendment.Actor, Crowd: amendment.Crowd, Args: amendment.Args, Steps: amendment.Steps}}
	if secrecy.IsWithheld(target.Intent.Action) {
		return pr.Format(ruling.Intent(e.Ruling, "")), nil
	}
	for _, die := range amendment.Dice {
		changes.Dice = append(changes.Dice, int64(die.Face))
	}
	return pr.Format(ruling.Intent(e.Ruling, "")) + " " + line.FormatChanges(pr.Registry, pr.AsOf(target).Names, target.Intent, changes, pr.Lang), nil
}

// gameCommand stands for an entry that no line makes. It is a command of the program, which has one language.
func gameCommand(name string, args rules.Values) string {
	return text.Join(" ", string(rules.AddGame), name, args[gamefile.IDArg].Text())
}

// Format writes an intent as a line, with today's names.
func (pr *Presenter) Format(in rules.Intent) string {
	return line.Format(pr.Registry, pr.Names, in, pr.Lang)
}

// Played writes a play entry with today's names, except that a renaming keeps the name it replaced.
func (pr *Presenter) Played(e *projections.Entry) string {
	if secrecy.IsWithheld(e.Intent.Action) {
		return strings.ToLower(pr.Label(e.Intent.Action))
	}
	if e.Intent.Action == rules.AddGame {
		return gameCommand("add", e.Intent.Args)
	}
	then := pr.AsOf(e)
	return line.Format(then.Registry, withoutLaterRolls(then.namesBefore(e), e), e.Intent, pr.Lang)
}

func (pr *Presenter) namesBefore(e *projections.Entry) *rules.State {
	names := pr.Names
	for _, c := range e.Changes {
		if c.What == rules.NameChange && c.Was.Text() != c.Now.Text() {
			names = rules.Apply(names, []rules.Effect{{Op: rules.OpName, Sheet: c.Sheet, Value: c.Was}})
		}
	}
	return names
}

// withoutLaterRolls closes the rolls that an entry cannot have rested on, so that its line need not say from=none.
func withoutLaterRolls(st *rules.State, e *projections.Entry) *rules.State {
	var closing []rules.Effect
	var holders []*rules.Sheet
	if from, has := e.Intent.Args[rules.FromParam.Name]; has && from.Entry() == 0 {
		holders = st.Sheets // a pilot's blow lies on whoever struck it
	} else if actor := st.Sheet(e.Intent.Actor); actor != nil {
		holders = append(holders, actor)
	}
	for _, s := range holders {
		for _, m := range s.Marks {
			if m.Class == rules.OpenRoll && m.ID.Entry >= e.Seq {
				closing = append(closing, rules.Effect{Op: rules.OpUnmark, Sheet: s.ID, ID: m.ID})
			}
		}
	}
	return rules.Apply(st, closing)
}
