package speech

import (
	"slices"
	"strings"

	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/rules"
)

// Question is a line that asks, and so records nothing.
type Question struct {
	Topic Topic
	// Sheets are whom it is about. For status, none means the whole table.
	Sheets []rules.ID
	// Keys are the values asked for, and Item the thing whose number is.
	Keys []rules.Word
	Item string
	// Actions are those that help is asked about.
	Actions []*rules.Action
	// Written is the question as it was understood. For odds it is the line whose odds they are.
	Written string
}

// Topic is what a question asks for.
type Topic string

// The topics.
const (
	Status Topic = "status"
	Value  Topic = "value"
	Why    Topic = "why"
	Turn   Topic = "turn"
	Owed   Topic = "owed"
	Odds   Topic = "odds"
	Help   Topic = "help"
)

// cues say what a question is about. The first of each is how a question is written back.
var cues = map[Topic]text.Text{
	Status: text.T("status, state, stats, sheet, character sheet, character, condition, conditions, inventory, items, gear, "+
		"how am i, how is, how are, how are things, what about, what's up with, what's wrong with, what happened to, what do i have, overview, situation, shape",
		"статус, состояние, анкета, лист, статы, характеристики, параметры, инвентарь, предметы, снаряжение, обстановка, ситуация, расклад, сводка, статусы, статусам, "+
			"как дела, как я, как там, как поживает, что с, что со, что у, что там с, что там у, что по, что происходит"),
	Why: text.T("why, how come, explain, where did, where does, what happened to, breakdown",
		"почему, отчего, откуда, куда, объясни, объясните, из чего, как считается, как получилось, за что"),
	Turn: text.T("whose turn, whose go, whose move, who's turn, who's next, who is next, who's up, who is up, who goes, who moves, who acts, who's acting, who is acting, "+
		"my turn, turn order, initiative order, order, what round, which round",
		"кто ходит, кто сейчас ходит, чей ход, чей сейчас ход, чья очередь, чья сейчас очередь, кто следующий, кто дальше, кто первый, кто действует, "+
			"мой ход, моя очередь, я хожу, когда я хожу, порядок ходов, порядок, очередность, очередь, какой раунд, какой сейчас раунд"),
	Owed: text.T("what is owed, owe, owes, owed, waiting, waiting for, waiting on, pending, outstanding, due, need to do, have to do, need to answer, need to roll, "+
		"expected, who hasn't gone, who hasn't acted, who has not acted, who hasn't posted",
		"кого ждем, ждем, ждут, ждет, должен, должна, должны, долги, за мной, висит, требуется, нужно сделать, надо сделать, от меня нужно, от меня надо, "+
			"кто не ходил, кто еще не ходил, кто не походил, кто еще не походил, кто не отписался, кто еще не отписался"),
	Help: text.T("help, commands, actions, how do i, how to, how does, how can i, what can, what do i do, options",
		"помощь, справка, хелп, помоги, помогите, подскажи, команды, действия, как, что я могу, что могу, что может, что можно, что мне делать, что делать, что умеет, что я умею"),
	Odds: text.T("odds, chance, chances, probability, how likely",
		"шансы, шанс, шансов, вероятность, вероятностью"),
}

// asking are the words that only make a sentence a question.
var asking = text.T("what, what's, whats, which, who, how much, how many, how, show, tell, give, list, is, are, am, it, was, do, does, did, has, have, got, left, remaining, "+
	"current, currently, right, still, so, only, low, high, at, of, for, on, in, to, with, about, from, i, me, we, us, there, go, gone, come, doing, "+
	"down, drop, dropped, table, everyone, everybody, anything, anyone, work, this",
	"что, кто, кого, кому, чего, сколько, какой, какая, какое, какие, каком, каков, какова, каково, каковы, покажи, показать, скажи, напомни, дай, "+
		"у, в, с, со, по, про, о, об, от, на, для, ли, а, там, есть, осталось, остался, осталась, остались, еще, уже, всего, только, так, такой, такая, такое, такие, столько, "+
		"мало, много, низкий, низкая, низкое, высокий, высокая, высокое, текущий, текущая, текущее, делось, делись, делась, ушло, ушли, ушла, упало, упала, упал, стало, "+
		"взялось, взялась, взялся, складывается, я, меня, мне, мной, мы, нас, стол, стола, столом, всех, все, сделать, делать, работает, работают, пишется, написать, писать, нужно, надо, что-то, что-нибудь")

// openers make a question of a sentence that has no question mark.
var openers = text.T("what, what's, whats, which, how, show, tell, list, is, am, do", "что, сколько, какой, какая, какое, какие, каков, какова, покажи, показать, скажи, напомни, а сколько")

// oddsLinks may come between the word for odds and the action.
var oddsLinks = text.T("of, to, for, on, that, if, are, is, it, is it", "на, что, того что, если, при, у меня, для")

// asker is a search for what a sentence asks.
type asker struct {
	*hearer
	readings map[rules.ID]rules.Reading
}

// questions finds every reading of the sentence as a question, other than one about odds.
func (h *hearer) questions() (all []Question) {
	a := asker{h, map[rules.ID]rules.Reading{}}
	add := func(found []Question) {
		for _, q := range found {
			if q.Written = a.written(q); !slices.ContainsFunc(all, func(other Question) bool { return other.Written == q.Written }) {
				all = append(all, q)
			}
		}
	}
	for _, topic := range []Topic{Why, Value, Turn, Owed, Status, Help} {
		found := []span{{}}
		if topic != Value {
			found = h.say(cues[topic], asWritten)
		} else if !a.surelyAsks() && slices.ContainsFunc(h.candidates, isOrder) {
			continue
		}
		for _, cue := range found {
			add(a.about(topic, cue.cover()))
		}
		if all != nil {
			return all
		}
	}
	// "Jazz?" and "show Jazz" need no word for status.
	if a.surelyAsks() {
		add(slices.DeleteFunc(a.about(Status, 0), func(q Question) bool { return q.Sheets == nil || len(h.sheets) == 0 }))
	}
	return all
}

// isOrder makes "ремонт" an action before it is a skill, and "Starscream attacks" one that lacks its target.
func isOrder(c candidate) bool { return c.refusal == nil || !c.verb.noun }

func (a asker) surelyAsks() bool { return a.asks || from(0, a.say(openers, asWritten)) != nil }

// about reads a question whose cue has been found, with each sheet that it names or else with none.
func (a asker) about(topic Topic, cue cover) (all []Question) {
	for _, partial := range []bool{false, true} {
		for _, m := range a.sheets {
			if m.partial == partial && !m.shorter && m.cover()&cue == 0 {
				all = append(all, a.aboutSheets(topic, cue|m.cover(), []*rules.Sheet{m.sheet}, !a.isSelf(m.span))...)
			}
		}
		if all = append(all, a.aboutSheets(topic, cue, a.own(), false)...); all != nil {
			break
		}
	}
	// Whoever says "my" means all their sheets at once.
	if len(all) > 1 && !slices.ContainsFunc(a.sheets, func(m sheetMention) bool { return !a.isSelf(m.span) }) {
		return a.aboutSheets(topic, cue, a.own(), false)
	}
	return all
}

func (a asker) isSelf(s span) bool {
	return slices.ContainsFunc(slices.Concat(a.say(selfSubject, asWritten), a.say(selfObject, asWritten)), func(self span) bool { return self.at == s.at })
}

func (a asker) aboutSheets(topic Topic, used cover, sheets []*rules.Sheet, named bool) (all []Question) {
	q := Question{Topic: topic}
	if named || topic == Status || topic == Help {
		q.Sheets = idsOf(sheets)
	}
	if topic == Value || topic == Why {
		return a.valuesOf(q, used, sheets)
	}
	if a.covered(used, false) {
		return []Question{q}
	}
	if topic == Help {
		return a.helpWith(q, used, sheets)
	}
	return nil
}

func idsOf(sheets []*rules.Sheet) (ids []rules.ID) {
	for _, s := range sheets {
		ids = append(ids, s.ID)
	}
	return ids
}

// covered reports that every word outside used only makes the sentence a question. Why may also repeat the number that it asks about.
func (a asker) covered(used cover, numbers bool) bool {
	reached := make([]bool, len(a.words)+1)
	reached[0] = true
	for at, w := range a.words {
		if !reached[at] {
			continue
		}
		if used&(1<<at) != 0 || (numbers && (w.class == unsigned || w.class == signed)) {
			reached[at+1] = true
		}
		for _, s := range from(at, a.say(asking, asWritten), a.say(fillers, asWritten)) {
			reached[s.end] = reached[s.end] || s.slips == 0
		}
	}
	return reached[len(a.words)]
}

func (a asker) helpWith(q Question, used cover, sheets []*rules.Sheet) []Question {
	var suiting []*rules.Action
	for _, v := range a.verbs() {
		if !v.unspoken && v.cover()&used == 0 && a.covered(used|v.cover(), false) && !slices.Contains(q.Actions, v.action) {
			q.Actions = append(q.Actions, v.action)
			if slices.ContainsFunc(sheets, func(s *rules.Sheet) bool { return a.can(s, v.action) }) {
				suiting = append(suiting, v.action)
			}
		}
	}
	if suiting != nil {
		q.Actions = suiting
	}
	if q.Actions == nil {
		return nil
	}
	return []Question{q}
}

// written gives a question in the words that mean just it.
func (a asker) written(q Question) string {
	cue, _, _ := strings.Cut(cues[q.Topic].In(a.Lang), ",")
	parts := []string{cue}
	var words *text.Glossary
	if len(q.Sheets) == 1 && q.Topic != Help {
		s := a.State.Sheet(q.Sheets[0])
		parts, words = append(parts, line.Quote(s.Name, a.Lang)), a.Registry.Kind(s.Kind).Words
	}
	switch {
	case len(q.Keys) == 1:
		parts = append(parts, strings.ReplaceAll(words.Spell(q.Keys[0], a.Lang), ".", " "))
	case q.Keys != nil:
		first, _ := q.Keys[0].Cut()
		parts = append(parts, words.Spell(first, a.Lang))
	case q.Item != "":
		parts = append(parts, line.Quote(q.Item, a.Lang))
	case q.Actions != nil:
		parts = append(parts, q.Actions[0].Words.Spell(q.Actions[0].Name, a.Lang))
	}
	return strings.TrimSpace(strings.Join(parts, " ")) + "?"
}

// oddsOf returns the action whose odds a sentence asks for, if it does. What comes before the cue may name its subject.
func (h *hearer) oddsOf() (action sentence, asked bool) {
	a := asker{hearer: h}
	for _, cue := range h.say(cues[Odds], asWritten) {
		rest := cue.end
		for next := from(rest, h.say(oddsLinks, asWritten)); next != nil; next = from(rest, h.say(oddsLinks, asWritten)) {
			rest = next[len(next)-1].end
		}
		if rest == len(h.words) {
			continue
		}
		tail := span{at: cue.at, end: len(h.words)}.cover()
		if a.covered(tail, false) {
			return h.withSubject(rest), true
		}
		for _, m := range h.sheets {
			if m.end <= cue.at && a.covered(tail|m.cover(), false) {
				return split(line.Quote(m.sheet.Name, h.Lang) + " " + h.between(rest, len(h.words))), true
			}
		}
	}
	return sentence{}, false
}

// withSubject returns the sentence from a word on. A name there is the subject in any case: "шансы Джаза попасть".
func (h *hearer) withSubject(at int) sentence {
	for _, start := range slices.Backward(slices.Concat([]int{at}, endsOf(from(at, h.say(ownerMarks, asWritten))))) {
		for _, m := range h.sheets {
			if m.at == start && m.form == genitive && !m.shorter && m.end < len(h.words) {
				rest := slices.Max(append(endsOf(from(m.end, h.say(oddsLinks, asWritten))), m.end))
				return split(line.Quote(m.sheet.Name, h.Lang) + " " + h.between(min(rest, len(h.words)-1), len(h.words)))
			}
		}
	}
	return split(h.between(at, len(h.words)))
}

func endsOf(spans []span) (ends []int) {
	for _, s := range spans {
		ends = append(ends, s.end)
	}
	return ends
}
