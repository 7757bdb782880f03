package table

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/period"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

var (
	periodParam = rules.Param{
		Name: words.Word("period", "Period", "Время"), Type: rules.Period, Operand: true, Required: true, Max: int64(90 * period.Day),
		Help: text.T("from 1s to 90d, such as 48h or 2 days; off removes the deadline", "от 1с до 90д, например 48ч или 2 дня; «нет» снимает срок"),
		Form: &rules.Form{
			Title: text.T("Time to answer", "Время на ответ"), Open: true, Options: usualPeriods,
			Help: text.T("or type another, such as 36 hours; at most 90 days", "или впишите своё, например 36 часов; не больше 90 дней"),
		},
	}
	deadlineAction = rules.Action{
		Name:  words.Word("deadline", "Deadline", "Срок", "дедлайн"),
		Group: rules.Turns,
		Help: text.T("Give players a time for each post and answer in a scene. A sheet that lets it run out is marked away.",
			"Дать игрокам время на каждый пост и ответ в сцене. Анкета, которая не уложилась, отмечается как отсутствующая."),
		Example: text.T("deadline 48h", "срок 48ч"),
		Speech: rules.Verbs("time limit, extend deadline to, extend the deadline to, shorten the deadline to",
			"продли срок до, продлить срок до, сократи срок до, сократить срок до, продли дедлайн до, продлить дедлайн до").
			Or("to post, to answer, to reply", "на пост, на ответ, на ход").OnlyWith(periodParam.Name, "", "").
			Implying(periodParam.Name, periodValue(period.Off),
				"no deadline, remove deadline, remove the deadline, cancel deadline, cancel the deadline, turn off the deadline, "+
					"clear deadline, clear the deadline, lift the deadline, disable the deadline",
				"без срока, без дедлайна, убрать срок, убери срок, снять срок, сними срок, отменить срок, убрать дедлайн, убери дедлайн, "+
					"отмени срок, отключить срок, отключи срок, снять дедлайн, сними дедлайн, отменить дедлайн, отмени дедлайн, отключить дедлайн, отключи дедлайн").
			Aside("set, change, scene, give everyone, give players, players have, everyone has, to post, to answer, to reply",
				"даю, дать, дай, на ответ, на пост, на ход, поставить, поставь, ставлю, установить, установи, назначить, назначь, изменить, сцена").
			Before(periodParam.Name, "of, to, is, in", "в, на, через").
			Before(sceneWord, "in, at, on, for", "в, во, на, для"),
		Subject: rules.Table, GM: true, Overt: []rules.Word{periodParam.Name},
		Params: rules.Params{periodParam, param.Operand(sceneParam)},
		Decide: setDeadline,
	}
	// overdueParam marks the away that the table records by itself. An amendment cannot make it anything else.
	overdueParam = rules.Param{Name: rules.Overdue, Type: rules.Flag, Hidden: true, Outdated: func(_, _ rules.Intent) bool { return false }}

	deadlineStory = rules.Story{
		rules.Tell("deadline", "{author} lifts the deadline", "{author} снимает срок").If(periodParam.Name, "0"),
		rules.Tell("deadline", "{author} sets a deadline[: {period}]", "{author} назначает срок[: {period}]"),
		rules.Tell("away", "{actor} misses the deadline, and is marked away", "{actor} не успевает к сроку и теперь пропускает ходы").With(rules.Overdue).NoEnding(),
	}

	sameDeadline = words.Phrase("same-deadline", "scene {1} has that deadline already", "в сцене «{1}» уже такой срок")
	noDeadline   = words.Phrase("no-deadline", "scene {1} has no deadline", "в сцене «{1}» нет срока")
	owesNothing  = words.Phrase("owes-nothing", "{1} owes nothing, and so has missed no deadline", "{1}: стол ничего не ждёт, поэтому срок не пропущен")
	forPlayers   = words.Phrase("deadline-for-players",
		"It holds for the sheets that have been handed to a player.", "Срок действует для анкет, которые поручены игрокам.")
)

func periodValue(p period.Period) rules.Value { return rules.NumberValue(int64(p)) }

func usualPeriods(rules.Filling) (all []rules.Option) {
	for _, p := range []period.Period{period.Day, 2 * period.Day, 3 * period.Day, period.Week, period.Off} {
		all = append(all, rules.Option{Value: periodValue(p)})
	}
	return all
}

func setDeadline(d *rules.Decision) error {
	scene, err := anyScene(d)
	if err != nil {
		return err
	}
	seconds := d.Arg(periodParam.Name).Number()
	switch {
	case seconds == 0 && scene.Deadline == 0:
		return fault.Refused(noDeadline, scene)
	case seconds == scene.Deadline:
		return fault.Refused(sameDeadline, scene)
	case scene.Deadline == 0:
		d.Note(forPlayers)
	}
	d.Emit(rules.Effect{Op: rules.OpDeadline, Scene: scene.ID, N: seconds})
	return nil
}

// UnderDeadline lists the debts for which time counts. A secret sheet has none, since players cannot tell whether it can act.
func UnderDeadline(r *rules.Registry, st *rules.State) []Debt {
	return slices.DeleteFunc(Waiting(r, st), func(d Debt) bool {
		scene, s := st.Scene(d.Scene), st.Sheet(d.Sheet)
		return scene.Deadline == 0 || s.Secret || s.Marks.Has(rules.Away) || (d.Owes == owesPost && movedOn(st, scene.Battle, s))
	})
}

// movedOn reports that the GM has closed a sheet's turn, and no round waits for its done.
func movedOn(st *rules.State, battle *rules.Battle, s *rules.Sheet) bool {
	seat, _ := battle.Seat(s.ID)
	return seat.Played() && battle.Acting != s.ID && !st.Setting(autoRound).Flag()
}

// MissedDeadline is the entry that marks a silent sheet away. The rules have no clock, so whoever records it answers for the time.
func MissedDeadline(s *rules.Sheet) rules.Intent {
	return rules.Intent{Action: rules.Away, Actor: s.ID, Kind: s.Kind, Args: rules.Values{rules.Overdue: rules.FlagValue(true)}}
}

// missDeadline lapses once a ruling takes away the deadline or the debt. It leaves open rolls as they are, so silence dodges no hit.
// It does not ask whether the sheet can act, which may turn on a secret that its player was never shown.
func missDeadline(d *rules.Decision, s *rules.Sheet) error {
	scene := d.Scene(s.Scene)
	seat, seated := scene.Battle.Seat(s.ID)
	switch {
	case scene.Deadline == 0:
		return fault.Refused(noDeadline, scene)
	case s.WithoutSecretParts().Marks.Has(rules.Away):
		return fault.Refused(alreadyAway, s)
	case (!seated || seat.Done) && !slices.ContainsFunc(s.Marks, isOwed):
		return fault.Refused(owesNothing, s)
	}
	d.Result(rules.Overdue)
	d.Mark(s, rules.Mark{Kind: rules.Away, Class: rules.Condition, Traits: rules.Values{rules.Overdue: rules.FlagValue(true)}})
	return nil
}
