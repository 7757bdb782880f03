package view

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/internal/decide/secrecy"
	"letopis/internal/game/line"
	"letopis/projections"
	"letopis/rules"
)

var (
	statusLabels = map[events.Status]text.Text{
		events.Standing: text.T("standing", "в силе"),
		events.Voided:   text.T("voided", "отменена"),
		events.Lapsed:   text.T("lapsed", "утратила силу"),
		events.Rewound:  text.T("rewound", "убрана откатом"),
	}
	overturned = text.T("overturned", "пересмотрено")
	theOwner   = text.T("the server's owner", "владелец сервера")
	theTable   = text.T("the table", "стол")
	veilLabels = map[events.Veil]text.Text{
		events.Partly: text.T("partly sealed", "частично закрыта"),
		events.Closed: text.T("sealed", "закрыта"),
		events.Secret: text.T("secret", "тайная"),
	}
	revealed = text.T("revealed", "раскрыта")
)

// Entry tells one entry in full.
func (pr *Presenter) Entry(seq rules.Seq) (client.Entry, error) {
	e, err := ruling.Find(pr.reader, seq)
	if err != nil {
		return client.Entry{}, err
	}
	told, err := pr.entry(e, nil)
	if err != nil {
		return client.Entry{}, err
	}
	told.Offers = pr.offersAfter(pr.now, seq)
	if from := e.Intent.Args[rules.FromParam.Name].Entry(); from != 0 && e.Status == events.Standing {
		told.Offers = append(told.Offers, pr.offersAfter(pr.now, from)...) // such as the attack that a dodge failed to stop
	}
	told.Offers = append(told.Offers, pr.offerToTakeBack(e)...)
	told.History, err = pr.history(e)
	return told, err
}

// entry takes the revised entries of a preview from foreseen, since the reader does not have them yet.
func (pr *Presenter) entry(e *projections.Entry, foreseen []*projections.Entry) (told client.Entry, err error) {
	told = client.Entry{
		Seq: e.Seq, Time: e.Time, Hash: e.Hash, Type: client.PlayEntry, Action: cmp.Or(e.Verb, e.Action),
		Author: pr.author(e), Note: e.Note, Post: e.Post, Target: e.Target, OverturnedBy: e.OverturnedBy,
		Facts: map[rules.Word]int64{}, FactLabels: map[rules.Word]string{}, Rolls: []client.Roll{}, Changes: pr.changes(e.Changes),
	}
	told.Status, told.StatusLabel = pr.status(e)
	if len(pr.now.Scenes) > 1 && !e.Scene.IsZero() {
		told.Scene = pr.sceneName(pr.now, e.Scene)
	}
	if told.Line, err = pr.line(e); err != nil {
		return told, err
	}
	if told.Dispute, err = pr.reader.Dispute(e.Seq); err != nil {
		return told, err
	}
	if e.IsPlay() {
		pr.tellPlay(&told, e)
	}
	switch {
	case e.Record != nil:
		told.Type, told.Notes = client.RecordEntry, pr.rosterNotes(e)
	case e.Ruling != nil:
		told.Type, told.Changes = client.RulingEntry, pr.changes(e.Consequences.Changes)
		told.Revised, err = pr.revised(e.Consequences.Revised, foreseen)
	}
	return told, err
}

func (pr *Presenter) tellPlay(told *client.Entry, e *projections.Entry) {
	words, outcome := pr.registry.Words(e.Intent), e.Outcome
	told.Actor = pr.sheetName(e.Intent.Actor)
	told.Result, told.ResultLabel = outcome.Result, words.Label(outcome.Result, pr.lang)
	for key, n := range outcome.Facts {
		told.Facts[key], told.FactLabels[key] = n, words.Label(key, pr.lang)
	}
	told.Rolls = pr.rolls(words, outcome.Rolls)
	if e.Intent.Thread != nil {
		told.Rolls = pr.Thread(e.Seq, e.Intent.Thread)
	}
	told.Veil, told.VeilLabel, told.Revealed = e.Veil, veilLabels[e.Veil].In(pr.lang), e.Revealed
	if e.Revealed {
		told.VeilLabel = revealed.In(pr.lang)
	} else if e.Veil != "" && !pr.isGM() {
		withholdTotals(told.Rolls)
	}
	if e.Status == events.Standing {
		told.Notes, told.Waived = pr.messages(slices.Concat(outcome.Notes, outcome.SecretNotes)), pr.messages(outcome.Waived)
	}
	if e.Lapse != nil {
		told.Lapse = e.Lapse.In(pr.lang)
	}
}

func (pr *Presenter) author(e *projections.Entry) string {
	switch {
	case e.Author.Table:
		return theTable.In(pr.lang)
	case e.Author.Name == "" && len(pr.reader.Roster.Members) > 0: // alone, the owner needs no name
		return theOwner.In(pr.lang)
	default:
		return e.Author.Name
	}
}

func (pr *Presenter) status(e *projections.Entry) (events.Status, string) {
	if e.OverturnedBy != 0 && e.Status != events.Rewound {
		return events.Voided, overturned.In(pr.lang)
	}
	return e.Status, statusLabels[e.Status].In(pr.lang)
}

func (pr *Presenter) format(in rules.Intent) string {
	return line.Format(pr.registry, pr.names, in, pr.lang)
}

// played writes a play entry with today's names, except that a renaming keeps the name it replaced.
func (pr *Presenter) played(e *projections.Entry) string {
	if e.Intent.Action == secrecy.SecretRoll {
		return strings.ToLower(pr.label(secrecy.SecretRoll))
	}
	names := pr.names
	for _, c := range e.Changes {
		if c.What == rules.NameChange && c.Was.Text() != c.Now.Text() {
			names = rules.Apply(names, []rules.Effect{{Op: rules.OpName, Sheet: c.Sheet, Value: c.Was}})
		}
	}
	return line.Format(pr.registry, withoutLaterRolls(names, e), e.Intent, pr.lang)
}

// withoutLaterRolls closes the rolls that an entry cannot have rested on, so that its line need not say from=none.
func withoutLaterRolls(st *rules.State, e *projections.Entry) *rules.State {
	var closing []rules.Effect
	if actor := st.Sheet(e.Intent.Actor); actor != nil {
		for _, m := range actor.Marks {
			if m.Class == rules.OpenRoll && m.ID.Entry >= e.Seq {
				closing = append(closing, rules.Effect{Op: rules.OpUnmark, Sheet: actor.ID, ID: m.ID})
			}
		}
	}
	return rules.Apply(st, closing)
}

// line writes an entry as it would be typed.
func (pr *Presenter) line(e *projections.Entry) (string, error) {
	switch {
	case e.Record != nil:
		return line.FormatRecord(pr.registry, pr.names, e.Record, pr.reader.Roster.Member(e.Record.Member).Name, pr.lang), nil
	case e.Ruling == nil:
		return pr.played(e), nil
	case e.IsPlay():
		return pr.format(ruling.Intent(e.Ruling, pr.played(e))), nil
	case e.Ruling.Amendment == nil:
		return pr.format(ruling.Intent(e.Ruling, "")), nil
	}
	target, err := ruling.Find(pr.reader, e.Target)
	if err != nil {
		return "", err
	}
	amendment := e.Ruling.Amendment
	changes := line.Command{Intent: rules.Intent{Actor: amendment.Actor, Args: amendment.Args}}
	if target.Intent.Action == secrecy.SecretRoll {
		return pr.format(ruling.Intent(e.Ruling, "")), nil
	}
	for _, die := range amendment.Dice {
		changes.Dice = append(changes.Dice, int64(die.Face))
	}
	return pr.format(ruling.Intent(e.Ruling, "")) + " " + line.FormatChanges(pr.registry, pr.names, target.Intent, changes, pr.lang), nil
}

func (pr *Presenter) mention(e *projections.Entry) (m client.Mention, err error) {
	m = client.Mention{Seq: e.Seq, Time: e.Time, Action: cmp.Or(e.Verb, e.Action), Author: pr.author(e), Note: e.Note}
	m.Status, _ = pr.status(e)
	m.Line, err = pr.line(e)
	return m, err
}

func (pr *Presenter) history(e *projections.Entry) ([]client.Mention, error) {
	mentions, err := pr.reader.Mentions(e.Seq)
	if err != nil {
		return nil, err
	}
	history := make([]client.Mention, len(mentions))
	for i, later := range mentions {
		if history[i], err = pr.mention(later); err != nil {
			return nil, err
		}
		revised := later.Consequences.Revised
		if at := slices.IndexFunc(revised, func(r projections.Revised) bool { return r.Seq == e.Seq }); at >= 0 {
			history[i].Text = pr.difference(pr.registry.Words(e.Intent), revised[at])
		}
	}
	return history, nil
}

func (pr *Presenter) revised(all []projections.Revised, foreseen []*projections.Entry) ([]client.Revised, error) {
	plays := map[rules.Seq]*projections.Entry{}
	for _, e := range foreseen {
		plays[e.Seq] = e
	}
	told := make([]client.Revised, len(all))
	for i, r := range all {
		e := plays[r.Seq]
		if e == nil {
			var err error
			if e, err = ruling.Find(pr.reader, r.Seq); err != nil {
				return nil, err
			}
		}
		words := pr.registry.Words(e.Intent)
		told[i] = client.Revised{Seq: r.Seq, Line: pr.played(e), Before: pr.standing(words, r.Before), After: pr.standing(words, r.After)}
	}
	return told, nil
}

var (
	totalOf = text.Say("total {1}", "итог {1}")
	diceOf  = text.Say("dice {1}", "кубики {1}")
)

func (pr *Presenter) standing(words *text.Glossary, s projections.Standing) client.Standing {
	told := client.Standing{Status: s.Status, Result: s.Result, Faces: s.Faces, Changes: pr.changes(s.Changes)}
	var parts []string
	if s.Result != "" {
		parts = append(parts, strings.ToLower(words.Label(s.Result, pr.lang)))
	}
	if total, has := s.Facts[rules.Total]; has {
		told.Total, parts = &total, append(parts, pr.say(totalOf, total))
	}
	if s.Faces != nil {
		faces := make([]string, len(s.Faces))
		for i, face := range s.Faces {
			faces[i] = strconv.Itoa(face)
		}
		parts = append(parts, pr.say(diceOf, strings.Join(faces, " ")))
	}
	told.Text = cmp.Or(strings.Join(parts, ", "), statusLabels[s.Status].In(pr.lang))
	if s.Lapse != nil {
		told.Text += ": " + s.Lapse.In(pr.lang)
	}
	return told
}
