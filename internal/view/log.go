package view

import (
	"cmp"
	"slices"

	"letopis/api/client"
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
	defaultPage = 50
	maxPage     = 500
	maxSearch   = 200
)

var (
	statusWords = text.NewGlossary("status")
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
	noAction   = text.Say(`there is no action "{1}"`, "нет действия «{1}»")
	badStatus  = text.Say(`"{1}" is no status; choose from {2}`, "статуса «{1}» нет; выберите из: {2}")
	noBattle   = text.Say("entry {1} is not part of a battle", "запись {1} не относится к бою")
)

// Log tells the latest entries that a query picks.
func (pr *Presenter) Log(q LogQuery) (client.Log, error) {
	f, err := pr.filter(q)
	if err != nil {
		return client.Log{}, err
	}
	entries, earlier, err := pr.page(f)
	if err != nil {
		return client.Log{}, err
	}
	page := client.Log{Entries: []client.Entry{}, Earlier: earlier}
	for _, e := range entries {
		told, err := pr.entry(e, nil)
		if err != nil {
			return client.Log{}, err
		}
		pr.abridge(&told)
		page.Entries = append(page.Entries, told)
	}
	return page, nil
}

// page also returns its first entry's number, if there are entries before that.
func (pr *Presenter) page(f projections.Filter) (entries []*projections.Entry, earlier rules.Seq, err error) {
	f.Limit++
	if entries, err = pr.reader.Latest(f); len(entries) < f.Limit {
		return entries, 0, err
	}
	return entries[1:], entries[1].Seq, err
}

func (pr *Presenter) filter(q LogQuery) (f projections.Filter, err error) {
	f = projections.Filter{Text: q.Text, PlayOrder: q.PlayOrder, Rulings: q.Rulings, Limit: cmp.Or(q.Limit, defaultPage)}
	switch {
	case f.Limit < 1 || f.Limit > maxPage:
		return f, fault.Invalid(badPage, maxPage)
	case len([]rune(q.Text)) > maxSearch:
		return f, fault.Invalid(longSearch, maxSearch)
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
	s, err := findSheet(pr.names, q.Sheet)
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
	for _, scene := range pr.now.Scenes {
		if scene == pr.now.SceneNamed(q.Scene) || scene.ID.String() == q.Scene {
			f.Scene = scene.ID
			return nil
		}
		names = append(names, pr.sceneName(pr.now, scene.ID))
	}
	return fault.Suggesting(fault.Unknown(noScene, q.Scene), q.Scene, names)
}

// byAction takes every action with that spelling: games can share one in Russian.
func (pr *Presenter) byAction(q LogQuery, f *projections.Filter) error {
	if q.Action == "" {
		return nil
	}
	var spellings []string
	fromFiles := []*rules.Action{{Name: rules.Load}, {Name: rules.ForumImport}}
	for _, action := range slices.Concat(pr.registry.Actions(), fromFiles) {
		name := []rules.Word{action.Name}
		if _, ok := text.Find(name, q.Action); ok && !slices.Contains(f.Actions, action.Name) {
			f.Actions = append(f.Actions, action.Name)
		}
		spellings = append(spellings, action.Words.Spellings(name)...)
	}
	if f.Actions == nil {
		return fault.Suggesting(fault.Unknown(noAction, q.Action), q.Action, spellings)
	}
	return nil
}

func (pr *Presenter) byStatus(q LogQuery, f *projections.Filter) error {
	switch status, ok := text.Find(statuses, q.Status); {
	case q.Status == "":
	case !ok:
		var choices []string
		for _, choice := range statuses {
			choices = append(choices, statusWords.Spell(choice, pr.lang))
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
		e, err := ruling.Find(pr.reader, q.Battle)
		if err != nil {
			return err
		}
		if f.Battle = e.Battle; f.Battle == 0 {
			return fault.Invalid(noBattle, e.Seq)
		}
	}
	if q.Before != 0 {
		f.Before, err = ruling.Find(pr.reader, q.Before)
	}
	return err
}

// After tells the entries recorded after one, a page at most.
func (pr *Presenter) After(seq rules.Seq) (Later, error) {
	if seq != 0 && seq != pr.reader.Head.Seq {
		if _, err := ruling.Find(pr.reader, seq); err != nil {
			return Later{}, err
		}
	}
	later := Later{More: pr.reader.Head.Seq > seq+defaultPage}
	for next := seq + 1; next <= min(seq+defaultPage, pr.reader.Head.Seq); next++ {
		told, err := pr.Entry(next)
		if err != nil {
			return later, err
		}
		later.Entries = append(later.Entries, told)
	}
	return later, nil
}

// Later is a run of entries in the order recorded.
type Later struct {
	Entries []client.Entry
	// More means that the campaign goes on after them.
	More bool
}
