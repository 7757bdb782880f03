package dicereport

import (
	"cmp"
	"maps"
	"slices"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/fairness"
	"letopis/internal/view"
	"letopis/projections"
	"letopis/rules"
)

// RollerHeading is what a list of a roller's series goes under.
func RollerHeading(r client.Roller) text.Text {
	return map[client.Roller]text.Text{
		client.OfTable: text.T("All dice", "Все кубики"), client.OfPlayer: text.T("Players", "Игроки"), client.OfSheet: text.T("Sheets", "Анкеты"),
	}[r]
}

const mostBars = 40

// seriesKey has a player or a sheet as its roller says.
type seriesKey struct {
	of     client.Roller
	player string
	sheet  rules.ID
	sides  int
	source rules.Source
}

type counts struct {
	tally     fairness.Tally
	criticals fairness.Criticals
}

func (pr Presenter) countThrows(throws []projections.Throw) map[seriesKey]*counts {
	all := map[seriesKey]*counts{}
	for _, throw := range throws {
		keys := []seriesKey{{of: client.OfTable}}
		if !throw.Unsigned { // a post's author is the member of that name, if there is one
			player := cmp.Or(pr.Reader.Roster.MemberNamed(throw.Player).Name, throw.Player, pr.Reader.Roster.OwnerName, view.TheOwner.In(pr.Lang))
			keys = append(keys, seriesKey{of: client.OfPlayer, player: player})
		}
		if !throw.Sheet.IsZero() {
			keys = append(keys, seriesKey{of: client.OfSheet, sheet: throw.Sheet})
		}
		// A critical belongs to a whole roll, so that must have fallen at once and in one place.
		whole := len(throw.Fresh) == throw.Count && len(slices.Compact(slices.Clone(throw.Sources))) <= 1
		for _, key := range keys {
			for _, i := range throw.Fresh {
				key.sides, key.source = throw.Sides, throw.Source(i)
				if all[key] == nil {
					all[key] = &counts{tally: make(fairness.Tally, throw.Sides)}
				}
				all[key].tally[throw.Faces[i]-1]++
			}
			if whole {
				all[key].criticals.Add(throw.Roll)
			}
		}
	}
	maps.DeleteFunc(all, func(key seriesKey, _ *counts) bool { return key.sides < 2 })
	return all
}

// Fairness judges every series before it picks any, so a narrower question cannot make a verdict harsher.
func (pr Presenter) Fairness(q client.FairnessQuery) (client.Fairness, error) {
	throws, err := pr.Reader.Throws()
	if err != nil {
		return client.Fairness{}, err
	}
	all := pr.countThrows(throws)
	order := []client.Roller{client.OfTable, client.OfPlayer, client.OfSheet}
	keys := slices.SortedFunc(maps.Keys(all), func(a, b seriesKey) int {
		return cmp.Or(slices.Index(order, a.of)-slices.Index(order, b.of), cmp.Compare(text.Fold(pr.roller(a)), text.Fold(pr.roller(b))),
			cmp.Compare(a.player, b.player), cmp.Compare(a.sheet.String(), b.sheet.String()), cmp.Compare(a.source, b.source), b.sides-a.sides)
	})
	asked, err := pr.askedSeries(q, keys)
	if err != nil {
		return client.Fairness{}, err
	}
	tallies := make([]fairness.Tally, len(keys))
	for i, key := range keys {
		tallies[i] = all[key].tally
	}
	findings := fairness.Judge(tallies)
	told := client.Fairness{Series: []client.DiceSeries{}}
	told.Summary, told.Tested = pr.summary(findings)
	for i, key := range keys {
		if asked(key) {
			told.Series = append(told.Series, pr.series(key, all[key], findings[i]))
		}
	}
	if told.Headline = told.Summary; q != (client.FairnessQuery{}) {
		told.Headline = pr.headline(told.Series)
	}
	return told, nil
}

var noPlayer = text.Say(`there is no player "{1}"`, "нет игрока «{1}»")

func (pr Presenter) askedSeries(q client.FairnessQuery, keys []seriesKey) (func(seriesKey) bool, error) {
	f, err := pr.Filter(view.LogQuery{Sheet: q.Sheet})
	if err != nil {
		return nil, err
	}
	isAsked := func(name string) bool { return name != "" && text.Alike(name, q.Player) }
	var names []string
	for _, key := range keys {
		names = append(names, key.player)
	}
	for _, m := range pr.Reader.Roster.Members {
		names = append(names, m.Name)
	}
	if q.Player != "" && !slices.ContainsFunc(names, isAsked) {
		return nil, fault.Suggesting(fault.Unknown(noPlayer, q.Player), q.Player, slices.DeleteFunc(names, func(name string) bool { return name == "" }))
	}
	return func(key seriesKey) bool {
		return q == client.FairnessQuery{} || (key.of == client.OfSheet && key.sheet == f.Sheet) || isAsked(key.player)
	}, nil
}

var wholeTable = text.T("The whole table", "Весь стол")

func (pr Presenter) roller(key seriesKey) string {
	switch key.of {
	case client.OfPlayer:
		return key.player
	case client.OfSheet:
		return pr.SheetName(key.sheet)
	default:
		return wholeTable.In(pr.Lang)
	}
}
