package table

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	owesPost = words.Word("post-due", "A post", "Пост в этом раунде")

	autoRound = rules.Param{
		Name: words.Word("auto-round", "Automatic rounds", "Автораунд"), Type: rules.Flag, Default: rules.FlagValue(false),
		Help: text.T("a new round begins by itself once everyone in the battle is done", "новый раунд начинается сам, когда все в бою закончили"),
	}

	doneAction = rules.Action{
		Name:    words.Word("done", "Done", "Готово"),
		Group:   rules.Turns,
		Suits:   takesTurns,
		Help:    text.T("Say that the sheet has nothing more to do this round.", "Сообщить, что в этом раунде анкета больше ничего не делает."),
		Example: text.T("Jazz: done", "Джаз: готово"),
		Speech: rules.Verbs("end turn, end my turn, end his turn, end her turn, finish, skip",
			"закончить, заканчивать, завершать, завершить, пропускать, пропустить, пасовать, пасую").
			Exclaims("pass, passes, end of turn, turn over, that's it, that's all",
				"готов, готова, все, у меня все, пас, конец хода, передаю ход, ход окончен, ход завершен, отходил, отходила").
			Aside("turn, with my turn, this round", "ход"),
		Subject: rules.Acting,
		Decide:  done,
	}
	awayAction = rules.Action{
		Name:    rules.Away,
		Group:   rules.Turns,
		Suits:   takesTurns,
		Help:    text.T("Skip a sheet's turns, and let no round wait for it.", "Пропускать ходы анкеты и не ждать её в раундах."),
		Example: text.T("away Grimlock", "отсутствует Гримлок"),
		Speech:  rules.Verbs("afk, absent", "отсутствовать, отсутствую, афк"),
		Subject: rules.Named,
		Params:  rules.Params{overdueParam},
		Decide:  away,
	}
	backAction = rules.Action{
		Name:    words.Word(rules.Back, "Back", "Вернуть"),
		Group:   rules.Turns,
		Title:   text.T("Back in play", "Вернуть в игру"),
		Help:    text.T("Give an absent sheet its turns again.", "Вернуть отсутствующей анкете её ходы."),
		Example: text.T("back Grimlock", "вернуть Гримлок"),
		Speech:  rules.Verbs("return", "вернуться, возвращаться, снова в игре, снова тут").DoneTo("", "bring back", "верни"),
		Subject: rules.Named,
		Decide:  back,
	}

	alreadyDone = words.Phrase("already-done", "{1} is already done with round {2}", "{1}: «готово» в раунде {2} уже сказано")
	alreadyAway = words.Phrase("already-away", "{1} is already away", "{1} уже отсутствует")
	notAway     = words.Phrase("not-away", "{1} is not away", "{1} и так в игре")
)

// Debt is something that the table waits for from a sheet.
type Debt struct {
	Scene, Sheet rules.ID
	// Owes is "post-due" for a post in this round, or else what the open roll waits for.
	Owes rules.Word
	// Since is the entry that opened the round or made the roll.
	Since rules.Seq
	// Mark is the open roll. It is zero for a post.
	Mark rules.Mark
}

// Waiting lists, scene by scene, who owes a post this round, in turn order, and
// then every open roll that waits for something.
func Waiting(r *rules.Registry, st *rules.State) []Debt {
	var debts []Debt
	for _, scene := range st.Scenes {
		for _, sheet := range owingPosts(r, st, scene.Battle) {
			debts = append(debts, Debt{Scene: scene.ID, Sheet: sheet, Owes: owesPost, Since: scene.Battle.Since})
		}
		for _, s := range st.Sheets {
			if !presentIn(scene)(s) || scene.Closed {
				continue
			}
			for _, m := range s.Marks {
				if isOwed(m) {
					debts = append(debts, Debt{Scene: scene.ID, Sheet: s.ID, Owes: m.Owes, Since: m.ID.Entry, Mark: m})
				}
			}
		}
	}
	return debts
}

func isOwed(m rules.Mark) bool { return m.Class == rules.OpenRoll && m.Owes != "" }

func owingPosts(r *rules.Registry, st *rules.State, battle *rules.Battle) []rules.ID {
	if battle == nil {
		return nil
	}
	var owing []rules.ID
	for _, seat := range battle.Seats {
		if !seat.Done && !r.Out(st, st.Sheet(seat.Sheet)) {
			owing = append(owing, seat.Sheet)
		}
	}
	return owing
}

// followUp needs somebody to have said done, or a battle of absent sheets would never stop.
func followUp(r *rules.Registry, st *rules.State, scene *rules.Scene) (rules.Intent, bool) {
	if scene.Battle == nil || !st.Setting(autoRound).Flag() || owingPosts(r, st, scene.Battle) != nil ||
		!slices.ContainsFunc(scene.Battle.Seats, func(seat rules.Seat) bool { return seat.Done }) {
		return rules.Intent{}, false
	}
	return rules.Intent{Action: roundWord, Args: rules.Values{sceneWord: rules.IDValue(scene.ID)}}, true
}

func done(d *rules.Decision) error {
	s := d.Actor()
	battle := d.Scene(s.Scene).Battle
	seat, seated := battle.Seat(s.ID)
	if !seated {
		return fault.Refused(notSeated, s)
	}
	if seat.Done {
		return fault.Refused(alreadyDone, s, battle.Round)
	}
	seat.Done = true
	d.Seat(s.Scene, seat)
	return nil
}

func away(d *rules.Decision) error {
	s := d.Actor()
	if d.Arg(rules.Overdue).Flag() {
		return missDeadline(d, s)
	}
	if s.Marks.Has(rules.Away) {
		return fault.Refused(alreadyAway, s)
	}
	d.Mark(s, rules.Mark{Kind: rules.Away, Class: rules.Condition})
	return nil
}

func back(d *rules.Decision) error {
	s := d.Actor()
	if !s.Marks.Has(rules.Away) {
		return fault.Refused(notAway, s)
	}
	d.Unmark(s, s.Marks.Of(rules.Away)...)
	return nil
}
