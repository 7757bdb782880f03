package spec

import (
	"cmp"
	"slices"
	"strings"

	"letopis/internal/base/formula"
	"letopis/internal/base/text"
	"letopis/rules"
)

// key links a key of the actor's, of an argument's sheet or of an item.
func (s *scope) key(owner, typed string, at where) Link {
	who, arg := s.argument(owner)
	switch dotted := owner + "." + typed; {
	case owner == "" || (arg == nil && formula.IsSelf(owner)):
		return s.ownKey(typed, at)
	case arg.isRefused():
		return Link{}
	case arg != nil && arg.Type == Sheet:
		return s.othersKey(who, typed, at)
	case arg != nil && arg.Type == Item:
		return s.itemKey(who, typed, at)
	case s.kinds != nil && s.kinds[0].keys[text.FoldWord(dotted)] != nil: // a slot or a segment
		return s.ownKey(dotted, at)
	default:
		s.unknown(at(), owner, func() []string { return s.argumentNames(Sheet, Item) }, noSuchSheet, quoted(owner))
		return Link{}
	}
}

func (s *scope) ownKey(typed string, at where) Link {
	l, failed := Link{To: ToKey, Key: KeyName{Folded: text.FoldWord(typed)}}, false
	for _, k := range s.kinds {
		switch key := k.keys[l.Key.Folded]; {
		case key != nil:
			l.Key.ID = cmp.Or(l.Key.ID, key.ID)
		case k.hasOnlyCounters() || failed:
		case s.narrow(at, noSuchKey.With(string(k.ID), quoted(typed)), func(other *Kind) bool { return other.keys[l.Key.Folded] != nil }):
		case s.game.tables[l.Key.Folded] != nil:
			s.Add(at(), isATable, quoted(typed))
		case s.game.conditions[l.Key.Folded] != nil:
			s.Add(at(), isACondition, quoted(typed), theActor.With())
		case len(s.kinds) > 1:
			s.unknown(at(), typed, func() []string { return s.namesFor(k) }, noSuchKey, string(k.ID), quoted(typed))
		default:
			s.unknown(at(), typed, func() []string { return s.namesFor(k) }, noSuchName, quoted(typed))
		}
		failed = failed || (k.keys[l.Key.Folded] == nil && !k.hasOnlyCounters())
	}
	l.Key.ID = cmp.Or(l.Key.ID, rules.Word(l.Key.Folded))
	return l
}

var theActor = text.Say("self", "сам")

// narrow reports whether some of an action's kinds have what another lacks. It tells so once, as one line mends it all.
func (s *scope) narrow(at where, lack rules.Message, has func(*Kind) bool) bool {
	if s.action == nil {
		return false
	}
	var ids []string
	for _, k := range s.kinds {
		if has(k) {
			ids = append(ids, string(k.ID))
		}
	}
	if ids != nil && !s.tooWide {
		whose := strings.Join(ids, ", ")
		if len(ids) > 1 {
			whose = "[" + whose + "]"
		}
		s.Add(at(), notForAll, lack, whose)
		s.tooWide = true
	}
	return ids != nil
}

func (s *scope) namesFor(k *Kind) []string {
	if s.onlyKeys {
		return idsIn(k.keys)
	}
	names := append(s.rollNames(), s.argumentNames(Number, Flag, OneOf, Choice)[1:]...)
	for _, let := range s.amounts {
		names = append(names, inFormula(let.ID))
	}
	return append(names, idsIn(k.keys)...)
}

// kindsOf lists what a sheet may be: the kinds that its argument names, or else any of the file's or built in.
func (s *scope) kindsOf(who Who) (all []*Kind) {
	if who == Actor {
		return s.kinds
	}
	only := s.action.Args[who-1].Kinds
	for _, k := range slices.Concat(s.game.Kinds, s.foreignKinds()) {
		if slices.Contains(only, k.ID) || (only == nil && (k.game != nil || !k.hasOnlyCounters())) {
			all = append(all, k)
		}
	}
	return all
}

func (s *scope) othersKey(who Who, typed string, at where) Link {
	l, kinds := Link{To: ToKey, Who: who, Key: KeyName{Folded: text.FoldWord(typed)}}, s.kindsOf(who)
	l.Key.ID = rules.Word(l.Key.Folded)
	if keys := s.keysOf(l); keys != nil {
		l.Key.ID = keys[0].ID
	} else if s.game.conditions[l.Key.Folded] != nil && !slices.ContainsFunc(kinds, (*Kind).hasOnlyCounters) {
		s.Add(at(), isACondition, quoted(typed), inFormula(s.action.Args[who-1].ID))
	} else if kinds != nil && !slices.ContainsFunc(kinds, (*Kind).hasOnlyCounters) {
		s.unknown(at(), typed, func() (names []string) {
			for _, k := range kinds {
				if k.game != nil || s.action.Args[who-1].Kinds != nil {
					names = append(names, idsIn(k.keys)...)
				}
			}
			return slices.Compact(slices.Sorted(slices.Values(names)))
		}, nobodyHas, string(s.action.Args[who-1].ID), quoted(typed))
	}
	return l
}

// keysOf lists the keys that a link may turn out to be.
func (s *scope) keysOf(l Link) (keys []*Key) {
	if l.To != ToKey {
		return nil
	}
	for _, k := range s.kindsOf(l.Who) {
		if key := k.keys[l.Key.Folded]; key != nil {
			keys = append(keys, key)
		}
	}
	return keys
}

func (s *scope) itemKey(who Who, typed string, at where) Link {
	l := Link{To: ToItemKey, Who: who, Key: KeyName{Folded: text.FoldWord(typed)}}
	for _, k := range s.kinds {
		if key := k.items[l.Key.Folded]; key != nil {
			l.Key.ID = key.ID
			continue
		}
		if !s.narrow(at, noItemKey.With(string(k.ID), quoted(typed)), func(other *Kind) bool { return other.items[l.Key.Folded] != nil }) {
			s.unknown(at(), typed, func() []string { return idsIn(k.items) }, noItemKey, string(k.ID), quoted(typed))
		}
		break
	}
	return l
}
