package web

import (
	"slices"

	"letopis/api/client"
	"letopis/internal/game/line"
	"letopis/rules"
)

// itemButton leads to a form that has the item filled in.
type itemButton struct {
	Action      rules.Word
	Label, Link string
}

// ItemButtons name the item under the action's first argument, which differs where a game has its own reload.
func (pc *pageContext) ItemButtons(sheet client.Sheet, item client.Item) (buttons []itemButton) {
	for _, name := range item.Uses {
		action := pc.Campaign.Rules.Action(name, sheet.Kind)
		link := pc.Do("actor", sheet.ID, "action", name, argPrefix+string(action.Params[0].Name), item.Name)
		buttons = append(buttons, itemButton{Action: name, Label: action.Words.Label(name, pc.Lang), Link: link})
	}
	return buttons
}

// ownCounter is a counter that its player keeps, with the lines that move it by one. One that is at its edge has no line.
type ownCounter struct {
	client.Figure
	Less, More string
}

// OwnCounters are for whoever plays the sheet.
func (pc *pageContext) OwnCounters(sheet client.Sheet) (counters []ownCounter) {
	for _, f := range sheet.Figures {
		if !f.Own || !sheet.Mine || sheet.Archived {
			continue
		}
		c, adjust := ownCounter{Figure: f}, "adjust "+line.Quote("#"+sheet.ID, pc.Lang)+" "+string(f.Key)
		stored := f.Value
		if len(f.Terms) > 0 {
			stored = f.Terms[0].Value
		}
		if stored > f.Min {
			c.Less = adjust + "-=1"
		}
		if f.Max == 0 || stored < f.Max {
			c.More = adjust + "+=1"
		}
		counters = append(counters, c)
	}
	return counters
}

// Loaded are the items whose charges a card shows: those at hand.
func (pc *pageContext) Loaded(sheet client.Sheet) []client.Item {
	return slices.DeleteFunc(slices.Clone(sheet.Items), func(item client.Item) bool { return item.Charges == nil || item.Stowed || !sheet.Mine })
}

// HasSecretCounter is asked because a counter is a link to its history, which leaves no room for one that unveils it.
func (pc *pageContext) HasSecretCounter(sheet client.Sheet) bool {
	return slices.ContainsFunc(sheet.Figures, func(f client.Figure) bool { return f.Secret })
}
