package web

import (
	"cmp"
	"slices"
	"time"

	"letopis/api/client"
	"letopis/internal/view/reports"
)

// These keep what is waited for short enough to stand above the cards on a phone.
const (
	mostTasks   = 3
	mostScenes  = 3
	mostDebtors = 4
)

// shortlist is the start of a list, and the rest of it, which a page folds away.
type shortlist[T any] struct{ First, Rest []T }

// shorten never folds a single item, since the fold would take as much room.
func shorten[T any](all []T, most int) shortlist[T] {
	if len(all) <= most+1 {
		return shortlist[T]{First: all}
	}
	return shortlist[T]{all[:most], all[most:]}
}

// waiting is what the table waits for: from the viewer, and from everybody else.
type waiting struct {
	Mine   shortlist[task]
	Theirs shortlist[sceneDebts]
}

// task is something that waits for the viewer: an open roll, the card of a sheet that owes its post, or the return of one that is away.
type task struct {
	client.OpenRoll
	Sheet string
	Card  *card
	// Due is zero without a deadline.
	Due time.Time
}

// sceneDebts is what one scene waits for. Its Name is empty in a campaign that has no other.
type sceneDebts struct {
	Name string
	Owed []owed
}

// owed is one thing, such as the answer to an attack, with all who owe it.
type owed struct {
	Label   string
	Debtors shortlist[client.DebtRow]
}

// waitingIn keeps the order of the scenes, so the viewer's own come first.
func waitingIn(scenes []scene, debts []client.Debt, you client.Member) waiting {
	byScene := map[string][]client.Debt{}
	for _, d := range debts {
		byScene[d.Scene] = append(byScene[d.Scene], d)
	}
	var mine []task
	var theirs []sceneDebts
	for _, s := range scenes {
		left := byScene[s.Name]
		for _, c := range s.Cards {
			// A GM may act for any sheet, but leaves a player's to them.
			if c.Mine && (c.Player == "" || c.Player == you.Name) {
				tasks := c.tasks(left)
				left = slices.DeleteFunc(left, func(d client.Debt) bool {
					return slices.ContainsFunc(tasks, func(t task) bool { return t.pays(d) })
				})
				mine = append(mine, tasks...)
			}
		}
		if len(left) > 0 {
			theirs = append(theirs, sceneDebts{s.Name, groupDebts(left)})
		}
	}
	if len(scenes) == 1 && theirs != nil {
		theirs[0].Name = ""
	}
	return waiting{shorten(mine, mostTasks), shorten(theirs, mostScenes)}
}

// tasks leaves out what another's roll left open and nothing waits for, such as an injury from an old hit.
func (c card) tasks(debts []client.Debt) (tasks []task) {
	if c.Back != nil && c.Player != "" {
		tasks = append(tasks, task{OpenRoll: client.OpenRoll{Offers: c.Back}, Sheet: c.Name})
	}
	for _, open := range c.Open {
		if open.Offers != nil && (open.Owes != "" || open.Other == "") {
			tasks = append(tasks, task{OpenRoll: open, Sheet: c.Name})
		}
	}
	if c.Player == "" { // a GM's crowd would fill the list with posts
		return tasks
	}
	if i := slices.IndexFunc(debts, func(d client.Debt) bool { return d.Post && d.Sheet == c.Name }); i >= 0 {
		tasks = append(tasks, task{OpenRoll: client.OpenRoll{Owes: debts[i].OwesLabel, Entry: debts[i].Entry}, Sheet: c.Name, Card: &c})
	}
	for i, t := range tasks {
		if owed := slices.IndexFunc(debts, t.pays); owed >= 0 {
			tasks[i].Due = debts[owed].Due
		}
	}
	return tasks
}

func (t task) pays(d client.Debt) bool {
	return t.Sheet == d.Sheet && t.Entry == d.Entry && t.Owes == d.OwesLabel
}

// groupDebts puts open rolls before posts, which wait for them, and players before the GM's own sheets.
func groupDebts(debts []client.Debt) (groups []owed) {
	rank := func(later bool) int {
		if later {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(debts, func(a, b client.Debt) int {
		return cmp.Or(rank(a.Post)-rank(b.Post), rank(a.Player == "")-rank(b.Player == ""))
	})
	debtors := map[string][]client.Debt{}
	for _, d := range debts {
		if debtors[d.OwesLabel] == nil {
			groups = append(groups, owed{Label: d.OwesLabel})
		}
		debtors[d.OwesLabel] = append(debtors[d.OwesLabel], d)
	}
	for i, group := range groups {
		groups[i].Debtors = shorten(reports.Rows(debtors[group.Label]), mostDebtors)
	}
	return groups
}
