package view

import (
	"cmp"
	"iter"
	"slices"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/projections"
	"letopis/rules"
)

// LogQuery picks a page of the log, with names as users type them. Its zero fields pick all.
type LogQuery struct {
	Sheet, Scene, Action string
	// Status is a status, or "disputed".
	Status string
	Text   string
	// Battle is the entry that started a battle.
	Battle rules.Seq
	// Before is the entry that the page ends before.
	Before rules.Seq
	Limit  int
	// PlayOrder sorts by when things happened in the game, not by when they were recorded.
	PlayOrder bool
	// Rulings picks the rulings and the disputes.
	Rulings bool
	// Struck adds to a ledger the deals that rulings have undone.
	Struck bool
}

// The size of a page.
const (
	DefaultPage = 50
	MaxPage     = 500
	maxSearch   = 200
)

// The refusals that forms and reports share with the log.
var (
	NoAction = text.Say(`there is no action "{1}"`, "нет действия «{1}»")
	NoBattle = text.Say("entry {1} is not part of a battle", "запись {1} не относится к бою")
)

var (
	statusWords = text.BuiltIn("status")
	disputed    = statusWords.Word("disputed", "Disputed", "Оспорена", "спор")
	statuses    = []rules.Word{
		statusWords.Word(rules.Word(events.Standing), "Standing", "В силе"),
		statusWords.Word(rules.Word(events.Voided), "Voided", "Отменена"),
		statusWords.Word(rules.Word(events.Lapsed), "Lapsed", "Утратила силу"),
		statusWords.Word(rules.Word(events.Rewound), "Rewound", "Убрана откатом", "откат"),
		disputed,
	}

	badPage    = text.Say("a page has 1 to {1} entries", "на странице может быть от 1 до {1} записей")
	longSearch = text.Say("a search is at most {1} characters", "в поиске может быть не больше {1} символов")
	noScene    = text.Say(`there is no scene "{1}"`, "нет сцены «{1}»")
	badStatus  = text.Say(`"{1}" is no status; choose from {2}`, "статуса «{1}» нет; выберите из: {2}")
)

// Page returns the latest entries that pass a filter, and the first entry's number, if there are entries before that.
func (pr *Presenter) Page(f projections.Filter) (entries []*projections.Entry, earlier rules.Seq, err error) {
	f.Limit++
	if entries, err = pr.Reader.Latest(f); len(entries) < f.Limit {
		return entries, 0, err
	}
	return entries[1:], entries[1].Seq, err
}

// Filter checks a query and resolves its names.
func (pr *Presenter) Filter(q LogQuery) (f projections.Filter, err error) {
	f = projections.Filter{Text: q.Text, PlayOrder: q.PlayOrder, Rulings: q.Rulings, Limit: cmp.Or(q.Limit, DefaultPage)}
	switch {
	case f.Limit < 1 || f.Limit > MaxPage:
		return f, fault.Invalid(badPage, MaxPage)
	case len([]rune(q.Text)) > maxSearch:
		return f, fault.Invalid(longSearch, maxSearch)
	}
	if q.Text != "" {
		f.Wordings = pr.wordings()
	}
	for _, narrow := range []func(LogQuery, *projections.Filter) error{pr.bySheet, pr.byScene, pr.byAction, pr.byStatus, pr.byEntries} {
		if err := narrow(q, &f); err != nil {
			return f, err
		}
	}
	return f, nil
}

func (pr *Presenter) bySheet(q LogQuery, f *projections.Filter) error {
	if q.Sheet == "" {
		return nil
	}
	s, err := FindSheet(pr.Names, q.Sheet)
	if err == nil {
		f.Sheet = s.ID
	}
	return err
}

func (pr *Presenter) byScene(q LogQuery, f *projections.Filter) error {
	if q.Scene == "" {
		return nil
	}
	var names []string
	for _, scene := range pr.Now.Scenes {
		if scene == pr.Now.SceneNamed(q.Scene) || scene.ID.String() == q.Scene {
			f.Scene = scene.ID
			return nil
		}
		names = append(names, pr.SceneName(pr.Now, scene.ID))
	}
	return fault.Suggesting(fault.Unknown(noScene, q.Scene), q.Scene, names)
}

// byAction takes every action with that spelling: games can share one in Russian.
func (pr *Presenter) byAction(q LogQuery, f *projections.Filter) error {
	if q.Action == "" {
		return nil
	}
	var spellings []string
	fromFiles := []*rules.Action{{Name: rules.Load}, {Name: rules.ForumImport}, {Name: rules.AddGame}}
	for _, action := range slices.Concat(pr.Registry.Actions(), fromFiles) {
		name := []rules.Word{action.Name}
		if _, ok := pr.Vocabulary().Find(name, q.Action); ok && !slices.Contains(f.Actions, action.Name) {
			f.Actions = append(f.Actions, action.Name)
		}
		spellings = append(spellings, action.Words.Spellings(name)...)
	}
	if f.Actions != nil {
		return nil
	}
	// An earlier version of a game may have had it.
	f.Actions = []rules.Word{rules.Word(q.Action)}
	played, err := pr.Reader.Latest(projections.Filter{Actions: f.Actions, Limit: 1})
	if err == nil && len(played) == 0 {
		return fault.Suggesting(fault.Unknown(NoAction, q.Action), q.Action, spellings)
	}
	return err
}

func (pr *Presenter) byStatus(q LogQuery, f *projections.Filter) error {
	switch status, ok := text.Find(statuses, q.Status); {
	case q.Status == "":
	case !ok:
		var choices []string
		for _, choice := range statuses {
			choices = append(choices, statusWords.Spell(choice, pr.Lang))
		}
		return fault.Invalid(badStatus, q.Status, choices)
	case status == disputed:
		f.Disputed = true
	default:
		f.Status = events.Status(status)
	}
	return nil
}

// byEntries takes any entry of a battle for that battle.
func (pr *Presenter) byEntries(q LogQuery, f *projections.Filter) (err error) {
	if q.Battle != 0 {
		e, err := ruling.Find(pr.Reader, q.Battle)
		if err != nil {
			return err
		}
		if f.Battle = e.Battle; f.Battle == 0 {
			return fault.Invalid(NoBattle, e.Seq)
		}
	}
	if q.Before != 0 {
		f.Before, err = ruling.Find(pr.Reader, q.Before)
	}
	return err
}

// Backward yields all the entries that pass a filter, the latest first, reading Limit at a time.
func (pr *Presenter) Backward(f projections.Filter) iter.Seq2[*projections.Entry, error] {
	return func(yield func(*projections.Entry, error) bool) {
		for {
			page, err := pr.Reader.Latest(f)
			if err != nil {
				yield(nil, err)
				return
			}
			for _, e := range slices.Backward(page) {
				if !yield(e, nil) {
					return
				}
			}
			if len(page) < f.Limit {
				return
			}
			f.Before = page[0]
		}
	}
}
