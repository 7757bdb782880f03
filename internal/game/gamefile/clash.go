package gamefile

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/internal/game/gamefile/spec"
	"letopis/internal/game/line"
	"letopis/internal/game/speech"
	"letopis/rules"
)

var (
	kindClash = text.Say(`"{1}" is already a kind of sheet, in the game {2}; give this one another name`,
		"«{1}» — уже вид анкеты в игре «{2}»; назовите этот иначе")
	copyClash = text.Say(`"{1}" is already a kind of sheet, in the game {2}. To change that game, keep its id, "game: {3}". To play another in its place, take it out of play first; to play both, rename the kinds`,
		"«{1}» — уже вид анкеты в игре «{2}». Чтобы изменить её, оставьте прежнее «game: {3}». Чтобы заменить другой, сначала уберите её из кампании, а чтобы вести обе — переименуйте виды анкет")
	verbClash = text.Say(`"{1}" already means the action {2}, so lines that have it would change; give this another name`,
		"«{1}» уже означает действие «{2}», и строки с этим словом изменили бы смысл; выберите другое название")
	keyClash = text.Say(`"{1}" already means {2} in a line of {3}; give this another name`,
		"«{1}» в строке «{3}» уже означает «{2}»; выберите другое название")
	argumentClash = text.Say(`"{1}" means something of its own in any action; give this argument another name`,
		"«{1}» в любом действии означает своё; назовите аргумент иначе")
	sharedClash = text.Say(`the game {2} has given {3} "{1}" already; give this another name`,
		"игра «{2}» уже добавила виду «{3}» «{1}»; выберите другое название")
	counterClash = text.Say(`{2} has a counter "{1}"; to turn it into a field, add "was: {1}", or else choose another name`,
		"у анкеты {2} есть счётчик «{1}»; чтобы он стал полем, допишите «was: {1}», или выберите другое название")
	laterCounter = text.Say(`{2} has had a counter "{1}" under this version; turn it into a field in a new version, or choose another name`,
		"при этой версии у анкеты {2} был счётчик «{1}»; сделайте его полем в новой версии или выберите другое название")
	secretCounter = text.Say(`{2} has a secret counter "{1}", and a field cannot be secret; unveil or remove it first, or choose another name`,
		"у анкеты {2} есть тайный счётчик «{1}», а поле тайным не бывает; сначала рассекретьте или уберите его либо выберите другое название")
	sentenceClash = text.Say(`sentences about {2} already use "{1}", and would change; give this another name`,
		"слово «{1}» уже встречается во фразах о виде «{2}», и они изменили бы смысл; выберите другое название")
	homeMadeClash = text.Say(`"{1}" is a home-made condition in this campaign; give this another name`,
		"«{1}» — самодельное состояние этой кампании; назовите это иначе")
	spellingClash = text.Say(`the game {4} has "{2}" too, and there "{1}" means {3}; use another id, or another spelling`,
		"в игре «{4}» тоже есть «{2}», а «{1}» там означает «{3}»; смените название или написание")
)

// clashes holds a game against the rules and the sheets that it would join, less its own earlier version.
// A stored file is never held to this, so that a word which a later release takes cannot stop a game.
type clashes struct {
	*spec.Report
	game     *spec.Game
	before   Summary
	st       *rules.State
	registry *rules.Registry
	// told are the actions whose names have a problem already.
	told map[*spec.Action]bool
	// later means that the state comes after the file's place.
	later bool
}

func findClashes(r *rules.Registry, st *rules.State, g *spec.Game, report *spec.Report, later bool) {
	rest := *st
	old, _ := InPlay(st, string(g.ID))
	rest.Games = slices.DeleteFunc(slices.Clone(st.Games), func(f rules.GameFile) bool { return f.ID == old.ID })
	c := clashes{report, g, Summarize(r, old.Source), st, r.For(&rest), map[*spec.Action]bool{}, later}
	if c.isCopy(rest.Games) {
		return
	}
	for _, a := range g.Actions {
		c.ofAction(a)
	}
	for _, k := range g.Kinds {
		c.ofKind(k)
	}
}

// isCopy reports, once, a file that has all the kinds of a game in play. Each of its actions would clash too, for the same cause.
func (c clashes) isCopy(others []rules.GameFile) bool {
	for _, file := range others {
		other, sound := read(file.Source, c.registry.For(nil))
		if !sound {
			continue
		}
		own := slices.DeleteFunc(slices.Clone(other.Kinds), func(k *spec.Kind) bool { return k.Base != nil })
		if len(own) > 0 && !slices.ContainsFunc(own, func(k *spec.Kind) bool { return c.game.Kind(k.ID) == nil }) {
			c.Add(c.game.Kind(own[0].ID).At, copyClash, string(own[0].ID), text.Quoted(other.Title).With(), file.ID)
			return true
		}
	}
	return false
}

// meeting returns a spelling of an id that already means one of some words, with that word.
func (c clashes) meeting(id rules.Word, taken []rules.Word) (spelling string, meant rules.Word, found bool) {
	for _, spelling := range c.game.Spellings(id) {
		if meant, found := c.registry.Words(rules.Intent{}).Find(taken, spelling); found {
			return spelling, meant, true
		}
	}
	return "", "", false
}

func titleOf(g *rules.Game) rules.Message {
	if g.Title == (text.Text{}) {
		return g.Words.Labelled(g.Name)
	}
	return text.Quoted(g.Title).With()
}

func (c clashes) ofKind(k *spec.Kind) {
	for _, other := range c.registry.Games() {
		for _, kind := range other.Kinds {
			if spelling, _, found := c.meeting(k.ID, []rules.Word{kind.Name}); found && k.Base == nil {
				c.Add(c.game.SpeltAt(k.Thing, spelling), kindClash, spelling, titleOf(&other))
			}
		}
	}
	for _, key := range k.Keys {
		if key.IsField() {
			c.inLines(key.Thing, k, "add", "adjust")
		}
		c.inLines(key.Thing, k, "condition")
		c.withCounters(key.Thing, k)
	}
	for _, key := range k.Items {
		c.inLines(key.Thing, k, rules.ItemSource)
	}
	for _, condition := range k.Conditions {
		c.withHomeMade(condition, k)
	}
	if k.Base != nil {
		c.ofExtension(k)
		c.inSentences(k)
	}
}

// inLines keeps a key from the table's own arguments in the lines that take it.
func (c clashes) inLines(t spec.Thing, k *spec.Kind, verbs ...rules.Word) {
	c.withGlossaries(t)
	for _, verb := range verbs {
		taken := []rules.Word{line.PostParam.Name, line.ActorParam.Name}
		for _, kind := range []rules.Word{"", k.ID} {
			if a := c.registry.Action(verb, kind); a != nil {
				taken = append(taken, a.Params.Names()...)
			}
		}
		if verb == rules.ItemSource {
			taken = append(taken, rules.UseFields.Names()...)
		}
		if spelling, meant, found := c.meeting(t.ID, taken); found {
			c.Add(c.game.SpeltAt(t, spelling), keyClash, spelling, meant, text.Typed(verb))
		}
	}
}

func (c clashes) withCounters(t spec.Thing, k *spec.Kind) {
	for _, s := range c.st.Sheets {
		for i := 0; s.Kind == k.ID && i < len(s.Marks); i++ {
			switch m := &s.Marks[i]; {
			case m.Class != rules.Counter || !slices.Contains(c.game.Spellings(t.ID), string(m.Kind)):
			case c.later:
				c.Add(c.game.SpeltAt(t, string(m.Kind)), laterCounter, m.Name, s)
			case m.Secret:
				c.Add(c.game.SpeltAt(t, string(m.Kind)), secretCounter, m.Name, s)
			case t.Was == nil || text.FoldWord(string(t.Was[len(t.Was)-1])) != string(m.Kind):
				c.Add(c.game.SpeltAt(t, string(m.Kind)), counterClash, m.Name, s)
			}
		}
	}
}

// withGlossaries matters where another game has the same id: all spellings of an id are read in every game.
func (c clashes) withGlossaries(t spec.Thing) {
	vocabulary := c.registry.Words(rules.Intent{})
	if !vocabulary.Knows(t.ID) {
		return
	}
	for _, other := range c.registry.Games() {
		for _, rivals := range rivalsIn(&other, t.ID) {
			for _, spelling := range c.game.Spellings(t.ID) {
				if meant, found := vocabulary.Find(rivals, spelling); found && !vocabulary.SpeltAs(spelling)(t.ID) {
					c.Add(c.game.SpeltAt(t, spelling), spellingClash, spelling, string(t.ID), string(meant), titleOf(&other))
				}
			}
		}
	}
}

// rivalsIn lists the sets of a game's words that have an id, and from which a line picks one.
func rivalsIn(g *rules.Game, id rules.Word) (sets [][]rules.Word) {
	verbs := make([]rules.Word, len(g.Actions))
	for i := range g.Actions {
		verbs[i] = g.Actions[i].Name
	}
	sets = append(sets, verbs)
	for i := range g.Kinds {
		k := &g.Kinds[i]
		sets = append(sets, slices.Concat(k.Fields.Names(), k.Modifiable, k.ItemFields.Names()))
	}
	return slices.DeleteFunc(sets, func(set []rules.Word) bool { return !slices.Contains(set, id) })
}

// ofExtension looks at what other files have added to a built-in kind. Its own words were checked in reading.
func (c clashes) ofExtension(k *spec.Kind) {
	for _, file := range c.st.Games {
		other, sound := read(file.Source, c.registry.For(nil))
		if !sound || text.FoldWord(file.ID) == text.FoldWord(string(c.game.ID)) || other.Kind(k.ID) == nil {
			continue
		}
		check := func(t spec.Thing, taken func(spelling string) bool) {
			if i := slices.IndexFunc(c.game.Spellings(t.ID), taken); i >= 0 {
				spelling := c.game.Spellings(t.ID)[i]
				c.Add(c.game.SpeltAt(t, spelling), sharedClash, spelling, text.Quoted(other.Title).With(), k.ID)
			}
		}
		theirs := other.Kind(k.ID)
		for _, key := range k.Keys {
			check(key.Thing, func(spelling string) bool { return theirs.Key(spelling) != nil })
		}
		for _, key := range k.Items {
			check(key.Thing, func(spelling string) bool { return theirs.ItemKey(spelling) != nil })
		}
		for _, condition := range k.Conditions {
			check(condition.Thing, func(spelling string) bool {
				return slices.ContainsFunc(theirs.Conditions, func(o *spec.Condition) bool { return slices.Contains(other.Spellings(o.ID), spelling) })
			})
		}
	}
}

// withHomeMade passes a condition that the game has already, and a kind that has no sheet for a line to name.
func (c clashes) withHomeMade(condition *spec.Condition, k *spec.Kind) {
	played := k.Base != nil || slices.ContainsFunc(c.st.Sheets, func(s *rules.Sheet) bool { return s.Kind == k.ID })
	if !played || condition.When != nil || condition.Mark.Class != rules.Condition || slices.Contains(c.before.Conditions, condition.ID) {
		return
	}
	for _, def := range c.st.Definitions {
		if def.Action == "condition" && slices.Contains(c.game.Spellings(condition.ID), text.FoldWord(def.Name)) {
			c.Add(c.game.SpeltAt(condition.Thing, text.FoldWord(def.Name)), homeMadeClash, def.Name)
		}
	}
}

// ownArguments mean something to the table, or to the chronicle, whatever action has them.
var ownArguments = []rules.Word{
	rules.FromParam.Name, rules.LinesParam.Name, rules.OffstageParam.Name, rules.NotationParam.Name, rolledParam.Name, amountsParam.Name,
	"action", "author", "about", "others", "fields", "changes", "steps",
}

// inSentences matters only for a built-in kind, as no sentence is about a file's own kind before the file is.
func (c clashes) inSentences(k *spec.Kind) {
	inUse, counters := speech.InUse(c.registry, k.ID), map[string]bool{}
	for _, s := range c.st.Sheets {
		for _, m := range s.Marks {
			counters[string(m.Kind)] = counters[string(m.Kind)] || (m.Class == rules.Counter && s.Kind == k.ID)
		}
	}
	// A key or a counter by itself asks for that number.
	taken := func(spelling string) bool {
		key := k.Key(spelling)
		return (key != nil && key.Index < 0) || counters[spelling] || inUse(spelling)
	}
	for _, a := range c.game.Actions {
		if !slices.Contains(a.For, k) || c.told[a] || slices.Contains(c.before.Actions, a.ID) {
			continue
		}
		if i := slices.IndexFunc(c.game.Spellings(a.ID), taken); i >= 0 {
			spelling := c.game.Spellings(a.ID)[i]
			c.told[a] = true
			c.Add(c.game.SpeltAt(a.Thing, spelling), sentenceClash, spelling, k.ID)
		}
	}
}

func (c clashes) ofAction(a *spec.Action) {
	c.withGlossaries(a.Thing)
	var taken []rules.Word
	for _, other := range c.registry.Actions() {
		if len(other.Kinds) == 0 || slices.ContainsFunc(a.For, func(k *spec.Kind) bool { return slices.Contains(other.Kinds, k.ID) }) {
			taken = append(taken, other.Name)
		}
	}
	if spelling, meant, found := c.meeting(a.ID, taken); found {
		c.Add(c.game.SpeltAt(a.Thing, spelling), verbClash, spelling, text.Typed(meant))
		c.told[a] = true
	}
	for _, id := range append([]rules.Word{a.ID}, a.Was...) {
		if slices.Contains([]rules.Word{rules.AddGame, rules.Load, rules.ForumImport}, id) {
			c.Add(a.At, verbClash, string(id), text.Typed(id))
		}
	}
	common := rules.Params{rules.ModParam, rules.DiceParam, rules.SecretParam, rules.GuestParam, rules.ForceParam, line.PostParam, line.ActorParam}.Names()
	for _, arg := range a.Args {
		if spelling, _, found := c.meeting(arg.ID, common); found {
			c.Add(c.game.SpeltAt(arg.Thing, spelling), argumentClash, spelling)
		} else if slices.Contains(ownArguments, arg.ID) {
			c.Add(arg.At, argumentClash, string(arg.ID))
		}
	}
}
