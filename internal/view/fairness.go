package view

import (
	"cmp"
	"maps"
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/fairness"
	"letopis/projections"
	"letopis/rules"
)

// Fairness says whether the dice fall evenly.
type Fairness struct {
	// Summary is the verdict on the whole campaign, whichever series were asked for.
	Summary string `json:"summary"`
	// Headline is the verdict on the series that were asked for.
	Headline string `json:"headline"`
	// Tested is how many series had enough dice. Each verdict allows for all of them.
	Tested int          `json:"tested"`
	Series []DiceSeries `json:"series"`
	// SecretsOmitted tells a GM that they could have had more.
	SecretsOmitted bool `json:"-"`
}

// DiceSeries is the dice of one size and one source that the table, a player or a sheet has rolled.
type DiceSeries struct {
	Of   Roller `json:"of" enum:"table,player,sheet"`
	Name string `json:"name"`
	// Die is its notation, such as d40.
	Die         string       `json:"die"`
	Sides       int          `json:"sides"`
	Source      rules.Source `json:"source"`
	SourceLabel string       `json:"source_label"`
	Dice        int          `json:"dice"`
	Mean        float64      `json:"mean"`
	// Bars have a face each, up to 40 sides.
	Bars      []fairness.Bar     `json:"bars"`
	Criticals fairness.Criticals `json:"criticals,omitzero"`
	fairness.Finding
	// VerdictLabel is the verdict in a word or two, VerdictText explains it, and Details give the figures.
	VerdictLabel string   `json:"verdict_label"`
	VerdictText  string   `json:"verdict_text"`
	Details      []string `json:"details"`
}

// Roller says whose dice a series has.
type Roller string

// The rollers, in the order that they are listed.
const (
	OfTable  Roller = "table"
	OfPlayer Roller = "player"
	OfSheet  Roller = "sheet"
)

// Heading is what a list of such series goes under.
func (r Roller) Heading() text.Text {
	return map[Roller]text.Text{OfTable: text.T("All dice", "Все кубики"), OfPlayer: text.T("Players", "Игроки"), OfSheet: text.T("Sheets", "Анкеты")}[r]
}

// FairnessQuery keeps only the series of a player or a sheet, or of both.
type FairnessQuery struct{ Player, Sheet string }

const mostBars = 40

// seriesKey has a player or a sheet as its roller says.
type seriesKey struct {
	of     Roller
	player string
	sheet  rules.ID
	sides  int
	source rules.Source
}

type counts struct {
	tally     fairness.Tally
	criticals fairness.Criticals
}

func (t *Teller) countThrows(throws []projections.Throw) map[seriesKey]*counts {
	all := map[seriesKey]*counts{}
	for _, throw := range throws {
		keys := []seriesKey{{of: OfTable}}
		if !throw.Unsigned { // a post's author is the member of that name, if there is one
			player := cmp.Or(t.reader.Roster.MemberNamed(throw.Player).Name, throw.Player, theOwner.In(t.lang))
			keys = append(keys, seriesKey{of: OfPlayer, player: player})
		}
		if !throw.Sheet.IsZero() {
			keys = append(keys, seriesKey{of: OfSheet, sheet: throw.Sheet})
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
func (t *Teller) Fairness(q FairnessQuery) (Fairness, error) {
	throws, err := t.reader.Throws()
	if err != nil {
		return Fairness{}, err
	}
	all := t.countThrows(throws)
	order := []Roller{OfTable, OfPlayer, OfSheet}
	keys := slices.SortedFunc(maps.Keys(all), func(a, b seriesKey) int {
		return cmp.Or(slices.Index(order, a.of)-slices.Index(order, b.of), cmp.Compare(text.Fold(t.roller(a)), text.Fold(t.roller(b))),
			cmp.Compare(a.player, b.player), cmp.Compare(a.sheet.String(), b.sheet.String()), cmp.Compare(a.source, b.source), b.sides-a.sides)
	})
	asked, err := t.askedSeries(q, keys)
	if err != nil {
		return Fairness{}, err
	}
	tallies := make([]fairness.Tally, len(keys))
	for i, key := range keys {
		tallies[i] = all[key].tally
	}
	findings := fairness.Judge(tallies)
	told := Fairness{Series: []DiceSeries{}}
	told.Summary, told.Tested = t.summary(findings)
	for i, key := range keys {
		if asked(key) {
			told.Series = append(told.Series, t.series(key, all[key], findings[i]))
		}
	}
	if told.Headline = told.Summary; q != (FairnessQuery{}) {
		told.Headline = t.headline(told.Series)
	}
	return told, nil
}

var noPlayer = text.Say(`there is no player "{1}"`, "нет игрока «{1}»")

func (t *Teller) askedSeries(q FairnessQuery, keys []seriesKey) (func(seriesKey) bool, error) {
	f, err := t.filter(LogQuery{Sheet: q.Sheet})
	if err != nil {
		return nil, err
	}
	isAsked := func(name string) bool { return name != "" && text.Alike(name, q.Player) }
	var names []string
	for _, key := range keys {
		names = append(names, key.player)
	}
	for _, m := range t.reader.Roster.Members {
		names = append(names, m.Name)
	}
	if q.Player != "" && !slices.ContainsFunc(names, isAsked) {
		return nil, fault.Suggesting(fault.Unknown(noPlayer, q.Player), q.Player, slices.DeleteFunc(names, func(name string) bool { return name == "" }))
	}
	return func(key seriesKey) bool {
		return q == FairnessQuery{} || (key.of == OfSheet && key.sheet == f.Sheet) || isAsked(key.player)
	}, nil
}

var wholeTable = text.T("The whole table", "Весь стол")

func (t *Teller) roller(key seriesKey) string {
	switch key.of {
	case OfPlayer:
		return key.player
	case OfSheet:
		return t.sheetName(key.sheet)
	default:
		return wholeTable.In(t.lang)
	}
}
