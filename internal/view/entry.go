package view

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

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
func (t *Teller) Entry(seq rules.Seq) (Entry, error) {
	e, err := ruling.Find(t.reader, seq)
	if err != nil {
		return Entry{}, err
	}
	told, err := t.entry(e, nil)
	if err != nil {
		return Entry{}, err
	}
	told.Offers = t.offersAfter(t.now, seq)
	if from := e.Intent.Args[rules.FromParam.Name].Entry(); from != 0 && e.Status == events.Standing {
		told.Offers = append(told.Offers, t.offersAfter(t.now, from)...) // such as the attack that a dodge failed to stop
	}
	told.Offers = append(told.Offers, t.offerToTakeBack(e)...)
	told.History, err = t.history(e)
	return told, err
}

// entry takes the revised entries of a preview from foreseen, since the reader does not have them yet.
func (t *Teller) entry(e *projections.Entry, foreseen []*projections.Entry) (told Entry, err error) {
	told = Entry{
		Seq: e.Seq, Time: e.Time, Hash: e.Hash, Type: PlayEntry, Action: cmp.Or(e.Verb, e.Action),
		Author: t.author(e), Note: e.Note, Post: e.Post, Target: e.Target, OverturnedBy: e.OverturnedBy,
		Facts: map[rules.Word]int64{}, FactLabels: map[rules.Word]string{}, Rolls: []Roll{}, Changes: t.changes(e.Changes),
	}
	told.Status, told.StatusLabel = t.status(e)
	if len(t.now.Scenes) > 1 && !e.Scene.IsZero() {
		told.Scene = t.sceneName(t.now, e.Scene)
	}
	if told.Line, err = t.line(e); err != nil {
		return told, err
	}
	if told.Dispute, err = t.reader.Dispute(e.Seq); err != nil {
		return told, err
	}
	if e.IsPlay() {
		t.tellPlay(&told, e)
	}
	switch {
	case e.Record != nil:
		told.Type, told.Notes = RecordEntry, t.rosterNotes(e)
	case e.Ruling != nil:
		told.Type, told.Changes = RulingEntry, t.changes(e.Consequences.Changes)
		told.Revised, err = t.revised(e.Consequences.Revised, foreseen)
	}
	return told, err
}

func (t *Teller) tellPlay(told *Entry, e *projections.Entry) {
	words, outcome := t.registry.Words(e.Intent), e.Outcome
	told.Actor = t.sheetName(e.Intent.Actor)
	told.Result, told.ResultLabel = outcome.Result, words.Label(outcome.Result, t.lang)
	for key, n := range outcome.Facts {
		told.Facts[key], told.FactLabels[key] = n, words.Label(key, t.lang)
	}
	told.Rolls = t.rolls(words, outcome.Rolls)
	if e.Intent.Thread != nil {
		told.Rolls = t.Thread(e.Seq, e.Intent.Thread)
	}
	told.Veil, told.VeilLabel, told.Revealed = e.Veil, veilLabels[e.Veil].In(t.lang), e.Revealed
	if e.Revealed {
		told.VeilLabel = revealed.In(t.lang)
	} else if e.Veil != "" && !t.isGM() {
		withholdTotals(told.Rolls)
	}
	if e.Status == events.Standing {
		told.Notes, told.Waived = t.messages(slices.Concat(outcome.Notes, outcome.SecretNotes)), t.messages(outcome.Waived)
	}
	if e.Lapse != nil {
		told.Lapse = e.Lapse.In(t.lang)
	}
}

func (t *Teller) author(e *projections.Entry) string {
	switch {
	case e.Author.Table:
		return theTable.In(t.lang)
	case e.Author.Name == "" && len(t.reader.Roster.Members) > 0: // alone, the owner needs no name
		return theOwner.In(t.lang)
	default:
		return e.Author.Name
	}
}

func (t *Teller) status(e *projections.Entry) (events.Status, string) {
	if e.OverturnedBy != 0 && e.Status != events.Rewound {
		return events.Voided, overturned.In(t.lang)
	}
	return e.Status, statusLabels[e.Status].In(t.lang)
}

func (t *Teller) format(in rules.Intent) string { return line.Format(t.registry, t.names, in, t.lang) }

// played writes a play entry with today's names, except that a renaming keeps the name it replaced.
func (t *Teller) played(e *projections.Entry) string {
	if e.Intent.Action == secrecy.SecretRoll {
		return strings.ToLower(t.label(secrecy.SecretRoll))
	}
	names := t.names
	for _, c := range e.Changes {
		if c.What == rules.NameChange && c.Was.Text() != c.Now.Text() {
			names = rules.Apply(names, []rules.Effect{{Op: rules.OpName, Sheet: c.Sheet, Value: c.Was}})
		}
	}
	return line.Format(t.registry, withoutLaterRolls(names, e), e.Intent, t.lang)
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
func (t *Teller) line(e *projections.Entry) (string, error) {
	switch {
	case e.Record != nil:
		return line.FormatRecord(t.registry, t.names, e.Record, t.reader.Roster.Member(e.Record.Member).Name, t.lang), nil
	case e.Ruling == nil:
		return t.played(e), nil
	case e.IsPlay():
		return t.format(ruling.Intent(e.Ruling, t.played(e))), nil
	case e.Ruling.Amendment == nil:
		return t.format(ruling.Intent(e.Ruling, "")), nil
	}
	target, err := ruling.Find(t.reader, e.Target)
	if err != nil {
		return "", err
	}
	amendment := e.Ruling.Amendment
	changes := line.Command{Intent: rules.Intent{Actor: amendment.Actor, Args: amendment.Args}}
	if target.Intent.Action == secrecy.SecretRoll {
		return t.format(ruling.Intent(e.Ruling, "")), nil
	}
	for _, die := range amendment.Dice {
		changes.Dice = append(changes.Dice, int64(die.Face))
	}
	return t.format(ruling.Intent(e.Ruling, "")) + " " + line.FormatChanges(t.registry, t.names, target.Intent, changes, t.lang), nil
}

func (t *Teller) mention(e *projections.Entry) (m Mention, err error) {
	m = Mention{Seq: e.Seq, Time: e.Time, Action: cmp.Or(e.Verb, e.Action), Author: t.author(e), Note: e.Note}
	m.Status, _ = t.status(e)
	m.Line, err = t.line(e)
	return m, err
}

func (t *Teller) history(e *projections.Entry) ([]Mention, error) {
	mentions, err := t.reader.Mentions(e.Seq)
	if err != nil {
		return nil, err
	}
	history := make([]Mention, len(mentions))
	for i, later := range mentions {
		if history[i], err = t.mention(later); err != nil {
			return nil, err
		}
		revised := later.Consequences.Revised
		if at := slices.IndexFunc(revised, func(r projections.Revised) bool { return r.Seq == e.Seq }); at >= 0 {
			history[i].Text = t.difference(t.registry.Words(e.Intent), revised[at])
		}
	}
	return history, nil
}

func (t *Teller) revised(all []projections.Revised, foreseen []*projections.Entry) ([]Revised, error) {
	plays := map[rules.Seq]*projections.Entry{}
	for _, e := range foreseen {
		plays[e.Seq] = e
	}
	told := make([]Revised, len(all))
	for i, r := range all {
		e := plays[r.Seq]
		if e == nil {
			var err error
			if e, err = ruling.Find(t.reader, r.Seq); err != nil {
				return nil, err
			}
		}
		words := t.registry.Words(e.Intent)
		told[i] = Revised{Seq: r.Seq, Line: t.played(e), Before: t.standing(words, r.Before), After: t.standing(words, r.After)}
	}
	return told, nil
}

var (
	totalOf = text.Say("total {1}", "итог {1}")
	diceOf  = text.Say("dice {1}", "кубики {1}")
)

func (t *Teller) standing(words *text.Glossary, s projections.Standing) Standing {
	told := Standing{Status: s.Status, Result: s.Result, Faces: s.Faces, Changes: t.changes(s.Changes)}
	var parts []string
	if s.Result != "" {
		parts = append(parts, strings.ToLower(words.Label(s.Result, t.lang)))
	}
	if total, has := s.Facts[rules.Total]; has {
		told.Total, parts = &total, append(parts, t.say(totalOf, total))
	}
	if s.Faces != nil {
		faces := make([]string, len(s.Faces))
		for i, face := range s.Faces {
			faces[i] = strconv.Itoa(face)
		}
		parts = append(parts, t.say(diceOf, strings.Join(faces, " ")))
	}
	told.Text = cmp.Or(strings.Join(parts, ", "), statusLabels[s.Status].In(t.lang))
	if s.Lapse != nil {
		told.Text += ": " + s.Lapse.In(t.lang)
	}
	return told
}
