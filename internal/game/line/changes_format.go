package line

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"letopis/internal/base/text"
	"letopis/rules"
)

// FormatChanges writes what [Line.Changes] reads: every argument by name. Target is
// the amended intent, which says what the arguments are.
func FormatChanges(r *rules.Registry, st *rules.State, target rules.Intent, changes Command, lang text.Lang) string {
	f := newFormatter(r, st, target, lang)
	f.params = f.params.And(ActorParam, rules.DiceParam)
	args := f.withSteps(changes.Intent.Args, changes.Intent.Steps)
	if !changes.Intent.Actor.IsZero() {
		args = args.With(ActorParam.Name, rules.IDValue(changes.Intent.Actors()...))
	}
	if changes.Dice != nil {
		args = args.With(rules.DiceParam.Name, rules.NumberValue(changes.Dice...))
	}
	var pairs []string
	for _, key := range slices.Sorted(maps.Keys(args)) {
		name := rules.Word(strings.TrimSuffix(string(key), "+"))
		p, declared := f.params.Find(name)
		if !declared {
			p = rules.Param{Name: name, Type: rules.Prose}
		}
		switch {
		case p.Hidden:
		case name != key:
			pairs = append(pairs, f.key(p)+f.change(args[key]))
		default:
			pairs = append(pairs, f.key(p)+"="+strings.Join(f.values(p, args[key]), ","))
		}
	}
	return strings.Join(pairs, " ")
}

// Fingerprint is the same for two lines just when they ask for the same in the same words.
// Entries store its digest, so its form must not change.
func (l Line) Fingerprint() string {
	parts := []string{l.Actor, l.Verb, l.Note}
	for _, t := range l.tokens {
		parts = append(parts, fmt.Sprintf("%q %d %q %t %t", t.key, t.sign, t.text, t.quoted, t.comma != ""))
	}
	return strings.Join(parts, "\n")
}
