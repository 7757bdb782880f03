package view

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"letopis/events"
	"letopis/internal/base/sentence"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/projections"
	"letopis/rules"
)

const (
	stepsGap = "steps"
	nameArg  = "name"
	// mostListed and longestValue keep a sentence short enough to be a heading. The line has the rest.
	mostListed   = 4
	longestValue = 80
)

var (
	theGM      = text.T("The GM", "Мастер")
	byTheTable = text.T("The table", "Стол")
	lastOfList = text.Say("{1} and {2}", "{1} и {2}")
	andOthers  = text.Say("{1} and {2} more", "{1} и ещё {2}")
	setTo      = text.Say("{1} set to {2}", "{1} теперь {2}")
	// modInFull stands in for a label that Russian keeps short for typing.
	modInFull = text.T("Modifier", "Модификатор")
)

// fill knows the gaps that [rules.Sentence] lists, and those of the general sentences and of rulings.
func (t telling) fill(gap sentence.Gap) sentence.Filling {
	switch gap.Name {
	case "actor":
		actors := t.listed(t.ActorNames(t.in))
		if t.in.Crowd != nil && t.leads {
			actors.Text = t.Say(eachOf, actors.Text)
		}
		return actors
	case "author":
		return sentence.Filling{Text: t.authorName()}
	case "action":
		return sentence.Filling{Text: t.words().Label(t.in.Action, t.Lang)}
	case "about":
		return sentence.Filling{Text: t.about}
	case "others":
		return t.listed(t.others())
	case "fields":
		return t.listed(t.labelled(t.in.Args, t.fieldParams()))
	case "changes":
		return t.listed(t.changes)
	case stepsGap:
		if n := len(t.in.Steps); n > 0 {
			return counted(int64(n))
		}
	}
	key := rules.Word(gap.Name)
	if gap.Style == "translated" && t.Lang == text.Russian {
		key += "-ru"
	}
	v := t.in.Args[key]
	if n, isFact := t.outcome.Facts[key]; isFact && v.IsZero() {
		v = rules.NumberValue(n)
	}
	if n, known := t.outcome.Facts[rules.Total]; known && v.Texts() != nil && t.isTotal(key) {
		v = rules.NumberValue(n)
	}
	return t.styled(key, v, gap.Style)
}

// isTotal reports an amount whose formula gives the entry its total, as the action has no roll of its own.
func (t telling) isTotal(key rules.Word) bool {
	p, found := t.params().Find(key)
	return found && p.IsAmount() && !t.Registry.Action(t.in.Action, t.in.Kind).Rolls
}

func counted(n int64) sentence.Filling {
	return sentence.Filling{Text: strconv.FormatInt(n, 10), Count: n}
}

func (t telling) styled(key rules.Word, v rules.Value, style string) sentence.Filling {
	p, _ := t.params().Find(key)
	switch {
	case p.Type == rules.Period && !v.IsZero():
		return sentence.Filling{Text: t.Value(t.words(), p, v)}
	case isNone(p, v), style == "several" && v.Number() < 2:
		return sentence.Filling{}
	case len(v.Numbers()) == 1:
		return counted(v.Number())
	}
	parts := t.parts(p, v)
	for i, part := range parts {
		switch style {
		case "lower":
			parts[i] = lowered(part)
		case "condition":
			_, parts[i] = t.builtInCondition(part)
		case "unlike-name":
			if strings.EqualFold(part, strings.TrimRight(t.in.Args[nameArg].Text(), "0123456789- ")) {
				return sentence.Filling{}
			}
		}
	}
	return t.listed(parts)
}

var subjectViaBot = text.Say("{1} (via {2})", "{1} (через {2})")

// authorName is the subject of a sentence, where "the server's owner" would be a mouthful.
func (t telling) authorName() string {
	if t.author.Table {
		return byTheTable.In(t.Lang)
	}
	if t.author.Via != "" {
		return t.Say(subjectViaBot, t.author.Name, t.author.Via)
	}
	return cmp.Or(t.author.Name, t.Reader.Roster.OwnerName, theGM.In(t.Lang))
}

func (t telling) params() rules.Params {
	if action := t.Registry.Action(t.in.Action, t.in.Kind); action != nil {
		return action.Params
	}
	return nil
}

func (t telling) allParams() rules.Params {
	if action := t.Registry.Action(t.in.Action, t.in.Kind); action != nil {
		return action.AllParams(t.Registry, t.Names, t.in)
	}
	return nil
}

// fieldParams are an open action's further arguments, or all of any other's.
func (t telling) fieldParams() rules.Params {
	all, fixed := t.allParams(), t.params()
	if len(all) > len(fixed) {
		return all[len(fixed):]
	}
	return all
}

func (t telling) others() (names []string) {
	for _, p := range t.params() {
		if p.Type == rules.SheetRef && !p.Hidden {
			names = append(names, t.parts(p, t.in.Args[p.Name])...)
		}
	}
	return names
}

// parts writes each of a value's texts for reading, or else the whole of it.
func (t telling) parts(p rules.Param, v rules.Value) (parts []string) {
	switch {
	case isNone(p, v):
		return nil
	case p.Type == rules.SceneRef:
		return []string{t.SceneName(t.Names, v.ID())}
	case p.TakesFormula() && v.Texts() != nil:
		return []string{text.Excerpt(v.Formula().Signed(t.Names), longestValue)}
	case p.Type == rules.ItemRef || len(v.Texts()) == 0:
		return []string{t.Value(t.words(), p, v)}
	}
	for _, s := range v.Texts() {
		parts = append(parts, text.Excerpt(t.Value(t.words(), p, rules.TextValue(s)), longestValue))
	}
	return parts
}

// builtInCondition reads a condition's name, which is stored as typed. A home-made one has no word, and is its own label.
func (t telling) builtInCondition(name string) (w rules.Word, label string) {
	for _, kind := range t.Registry.Kinds() {
		if t.in.Kind == "" || t.in.Kind == kind.Name {
			if w, found := kind.Words.Find(slices.Concat(kind.Conditions, kind.Earned), name); found {
				return w, kind.Words.Label(w, t.Lang)
			}
		}
	}
	return "", name
}

// labelled writes the arguments that are among some parameters, such as "Money +50", "Money set to 50" or "Target — Bee".
func (t telling) labelled(args rules.Values, among rules.Params) (fields []string) {
	for _, key := range slices.Sorted(maps.Keys(args)) {
		name, relative := strings.CutSuffix(string(key), string(rules.Delta("")))
		p, found := among.Find(rules.Word(name))
		if !found || p.Hidden {
			continue
		}
		label, v := t.words().Label(p.Name, t.Lang), args[key]
		if p.Name == rules.ModParam.Name {
			label = modInFull.In(t.Lang)
		}
		value := cmp.Or(strings.Join(t.parts(p, v), ", "), lowered(t.Label(rules.None)))
		switch {
		case relative && !strings.HasPrefix(value, "-"):
			fields = append(fields, label+" +"+value)
		case relative:
			fields = append(fields, label+" "+value)
		case p.Type == rules.Number && !v.IsZero():
			fields = append(fields, t.Say(setTo, label, value))
		default:
			fields = append(fields, label+" — "+value)
		}
	}
	return fields
}

// amended writes what an amendment changes in an entry, and tells the entry without those
// arguments, so that nothing is said twice and a preview reads as the recorded ruling will.
func (pr *Presenter) amended(target *projections.Entry, a *events.Amendment) (about string, changes []string) {
	t, args := pr.tellingOfPlay(target), a.Args
	if !a.Actor.IsZero() {
		t.in.Actor, t.in.Kind, t.in.Crowd = a.Actor, a.Kind, a.Crowd
		args = args.With(line.ActorParam.Name, rules.IDValue(t.in.Actors()...))
	}
	for _, die := range a.Dice {
		args = args.With(rules.DiceParam.Name, rules.NumberValue(append(args[rules.DiceParam.Name].Numbers(), int64(die.Face))...))
	}
	changes = t.labelled(args, t.allParams().And(line.ActorParam))
	t.in.Args, t.withheld = maps.Clone(t.in.Args), true
	maps.DeleteFunc(t.in.Args, func(key rules.Word, _ rules.Value) bool { return a.Args.Has(key) || slices.Contains(a.Drop, key) })
	return t.say(), changes
}

// listed counts any list of several as five, since a verb agrees with them all and not with the last digit.
func (t telling) listed(parts []string) sentence.Filling {
	const several = 5
	switch last := len(parts) - 1; {
	case last < 0:
		return sentence.Filling{}
	case last == 0:
		return sentence.Filling{Text: parts[0], Count: 1}
	case last < mostListed:
		return sentence.Filling{Text: t.Say(lastOfList, parts[:last], parts[last]), Count: several}
	default:
		return sentence.Filling{Text: t.Say(andOthers, parts[:mostListed-1], len(parts)-mostListed+1), Count: several}
	}
}

// lowered fits a label into a sentence. An abbreviation stays as it is.
func lowered(label string) string {
	letters := []rune(label)
	if len(letters) < 2 || unicode.IsUpper(letters[1]) {
		return label
	}
	return string(unicode.ToLower(letters[0])) + string(letters[1:])
}
