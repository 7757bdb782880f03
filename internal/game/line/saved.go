package line

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	notSaved   = text.Say(`{1} has no saved line "{2}"`, "{1}: нет сохранённой строки «{2}»")
	inSaved    = text.Say("the saved line “{1}”: {2}", "сохранённая строка «{1}»: {2}")
	notOwnPlay = text.Say("it must be an action of {1}'s own, and cannot save or press another line",
		"нужно собственное действие анкеты «{1}», и не сохранение или нажатие другой строки")
	onlyPressed = text.Say("dice, a post's link and a note are not saved; add them when it is pressed",
		"кубики, ссылка на пост и заметка не сохраняются; допишите их при нажатии")
)

// Saved returns the line that a command saves, as far as it goes. It is false for any other command.
func (c Command) Saved(r *rules.Registry, st *rules.State) (saved Command, saves bool, err error) {
	s := st.Sheet(c.Intent.Actor)
	if c.Intent.Action != rules.Save || s == nil {
		return saved, false, nil
	}
	saved, _, err = readSaved(r, st, s, c.Intent.Args[rules.CommandArg].Text())
	return saved, true, err
}

// readSaved gives a line to its sheet. It may lack required arguments, for whoever presses it to add.
func readSaved(r *rules.Registry, st *rules.State, s *rules.Sheet, typed string) (Command, Line, error) {
	l, err := Parse(typed)
	if err != nil {
		return Command{}, l, err
	}
	if l.Is(rules.Save) || l.Is(rules.Press) {
		return Command{}, l, fault.Invalid(notOwnPlay, s)
	}
	if first, rest := l.CutOperand(); l.Actor == "" && st.SheetNamed(first) == s && isNamed(r, l, s) {
		l = rest // "adjust Jazz ammo-=1"
	}
	// A copy, or a sheet that has been renamed, has lines with another name before the colon.
	l.Actor, l.actors = "#"+s.ID.String(), nil
	command, err := l.withCrowds(r, st, func(rs *resolver) error { return rs.line(l) })
	switch {
	case err != nil:
		return command, l, err
	case command.Action.Nature != rules.Play:
		return command, l, fault.Invalid(notOwnPlay, s)
	case len(command.Dice)+len(command.Forum) > 0 || command.Post != "" || l.Note != "":
		return command, l, fault.Invalid(onlyPressed)
	default:
		return command, l, nil
	}
}

func isNamed(r *rules.Registry, l Line, s *rules.Sheet) bool {
	verbs, _ := findVerbs(r, l)
	action := declaration(r, verbs, s.Kind)
	return action != nil && action.Subject == rules.Named
}

// checkSaved refuses to save what could never be pressed.
func (rs *resolver) checkSaved() error {
	in := rs.intent()
	s, typed := rs.names.st.Sheet(in.Actor), in.Args[rules.CommandArg].Text()
	if rs.action.Name != rules.Save || s == nil || typed == "" {
		return nil
	}
	_, _, err := readSaved(rs.registry, rs.names.st, s, typed)
	if l, _ := Parse(typed); err == nil && l.Actor != "" && rs.names.sheet(l.Actor) != s {
		err = fault.Invalid(notOwnPlay, s)
	}
	return withinSaved(in.Args[rules.ButtonArg].Text(), err)
}

func withinSaved(name string, err error) error {
	if err == nil {
		return nil
	}
	refusal := fault.From(err)
	return &fault.Error{Code: refusal.Code, Message: inSaved.With(name, refusal.Message)}
}

// press reads the saved line that the tokens name, with the rest of them after it. Whatever follows sees only
// that line, so it has the same permissions, dice and preview as if it had been typed.
func (rs *resolver) press(tokens []token) error {
	s := rs.actor
	at := slices.IndexFunc(tokens, func(t token) bool { return spells(t.key, rules.ButtonArg) })
	if at = max(at, 0); len(tokens) == 0 || (tokens[at].key != "" && !spells(tokens[at].key, rules.ButtonArg)) {
		return rs.checkRequired()
	}
	name, n := rs.match(tokens[at:], func(name string) bool { _, ok := s.SavedLine(name); return ok })
	saved, ok := s.SavedLine(name)
	if !ok {
		return fault.Suggesting(fault.Unknown(notSaved, s, name), name, s.SavedNames())
	}
	if len(rs.crowd) > 1 {
		return fault.Invalid(oneSheetOnly, rs.typed(rules.Press))
	}
	_, l, err := readSaved(rs.registry, rs.names.st, s, saved.Line)
	if err != nil {
		return withinSaved(saved.Name, err)
	}
	added := slices.Concat(tokens[:at], tokens[at+n:])
	if len(added) > 0 {
		added[len(added)-1].comma = ""
	}
	l.tokens, rs.crowds = slices.Concat(l.tokens, added), rs.crowds || l.mayHoldCrowd()
	return rs.line(l)
}
