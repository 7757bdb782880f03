package speech

import (
	"strings"

	"letopis/internal/base/text"
)

// cues say what a question is about.
var cues = map[Topic]text.Text{
	Status: text.T("status, state, stats, sheet, character sheet, character, condition, conditions, inventory, items, gear, "+
		"how am i, how is, how are, how are things, what about, what's up with, what's wrong with, what happened to, what do i have, what does, overview, situation, shape",
		"статус, состояние, анкета, лист, статы, характеристики, параметры, инвентарь, предметы, снаряжение, обстановка, ситуация, расклад, сводка, статусы, статусам, "+
			"как дела, как я, как там, как поживает, что с, что со, что у, что там с, что там у, что по, что происходит"),
	Why: text.T("why, how come, explain, where did, where does, what happened to, breakdown",
		"почему, отчего, откуда, куда, объясни, объясните, из чего, как считается, как получилось, за что"),
	Turn: text.T("whose turn, whose go, whose move, who's turn, who's next, who is next, who's up, who is up, who goes, who moves, who acts, who's acting, who is acting, "+
		"my turn, turn order, initiative order, order, what round, which round",
		"кто ходит, кто сейчас ходит, чей ход, чей сейчас ход, чья очередь, чья сейчас очередь, кто следующий, кто дальше, кто первый, кто действует, "+
			"мой ход, моя очередь, я хожу, когда я хожу, порядок ходов, порядок, очередность, очередь, какой раунд, какой сейчас раунд"),
	Owed: text.T("what is owed, owe, owes, owed, waiting, waiting for, waiting on, pending, outstanding, due, need to do, have to do, need to answer, need to roll, "+
		"expected, who hasn't gone, who hasn't acted, who has not acted, who hasn't posted, deadline, deadlines, time left, how much time, how long",
		"кого ждём, ждем, ждут, ждет, должен, должна, должны, долги, за мной, висит, требуется, нужно сделать, надо сделать, от меня нужно, от меня надо, "+
			"кто не ходил, кто еще не ходил, кто не походил, кто еще не походил, кто не отписался, кто еще не отписался, "+
			"срок, сроки, дедлайн, времени"),
	Help: text.T("help, commands, actions, how do i, how to, how does, how can i, what can, what do i do, options, what does",
		"помощь, справка, хелп, помоги, помогите, подскажи, команды, действия, как, что я могу, что могу, что может, что можно, что мне делать, что делать, что умеет, что я умею, что такое, что значит, что делает"),
	Odds: text.T("odds, chance, chances, probability, how likely",
		"шансы, шанс, шансов, вероятность, вероятностью"),
}

// cueOf is the word that a question is written back with.
func cueOf(topic Topic, lang text.Lang) string {
	first, _, _ := strings.Cut(cues[topic].In(lang), ",")
	return first
}

// asking are the words that only make a sentence a question.
var asking = text.T("what, what's, whats, when, which, who, how much, how many, how, show, tell, give, list, is, are, am, it, was, do, does, did, has, have, got, left, remaining, "+
	"current, currently, right, still, so, only, low, high, at, of, for, on, in, to, with, about, from, i, me, we, us, there, go, gone, come, doing, "+
	"down, drop, dropped, table, everyone, everybody, anything, anyone, work, this, cost, costs, price, mean",
	"стоит, стоят, цена, цену, почем, когда, что, кто, кого, кому, чего, сколько, какой, какая, какое, какие, каком, каков, какова, каково, каковы, покажи, показать, скажи, напомни, дай, "+
		"у, в, с, со, по, про, о, об, от, на, для, ли, а, там, есть, осталось, остался, осталась, остались, еще, уже, всего, только, так, такой, такая, такое, такие, столько, "+
		"мало, много, низкий, низкая, низкое, высокий, высокая, высокое, текущий, текущая, текущее, делось, делись, делась, ушло, ушли, ушла, упало, упала, упал, стало, "+
		"взялось, взялась, взялся, складывается, я, меня, мне, мной, мы, нас, стол, стола, столом, всех, все, сделать, делать, работает, работают, пишется, написать, писать, нужно, надо, что-то, что-нибудь")

// ofAnyone widens a question from the speaker's sheets to all.
var ofAnyone = text.T("how much is, who, anyone, everyone, everybody, cost, costs, price", "кто, кого, всех, стоит, стоят, цена, цену, почем")

// openers make a question of a sentence that has no question mark.
var openers = text.T("what, what's, whats, which, how, show, tell, list, who, price", "что, сколько, какой, какая, какое, какие, каков, какова, покажи, показать, скажи, напомни, а сколько, цена, почем, у кого")
