package sheets

import (
	"letopis/api/client"
	"letopis/rules"
)

// item looks through every kind's fields, since a trader holds other kinds' weapons.
func (pr Presenter) item(st *rules.State, s *rules.Sheet, item rules.Item) client.Item {
	holder := pr.Registry.Kind(s.Kind)
	fields := holder.ItemFields
	for _, kind := range pr.Registry.Kinds() {
		fields = fields.And(kind.ItemFields...)
	}
	useFields, use := item.UseTraits()
	told := client.Item{
		Name: item.Name, Qty: item.Qty, Secret: item.Secret, Traits: append(pr.traits(holder.Words, useFields, use), pr.traits(holder.Words, fields, item.Traits)...),
		Effect: pr.rule(holder.Words, s, item.Rule), Until: pr.until(rules.Expiry{Rounds: item.Rounds}),
		Description: item.About.Text, GMNote: item.About.Note, Stowed: item.Stowed, Uses: pr.uses(st, s, item),
	}
	if item.HasCharges() {
		told.Charges = &client.Charges{Left: item.ChargesLeft(), Max: item.FullCharges()}
	}
	if item.OnUse != nil {
		told.OnUse = map[rules.Word]string{}
	}
	for key, amount := range item.OnUse {
		told.OnUse[key] = amount.Text()
	}
	return told
}

// uses asks the table's own declarations, since a game may take one of them over with other arguments.
func (pr Presenter) uses(st *rules.State, s *rules.Sheet, item rules.Item) (suited []rules.Word) {
	if s.Archived || pr.Registry.Kind(s.Kind).Bottomless { // a trader's stock is for its customers
		return nil
	}
	for _, name := range rules.Handlings {
		if action := pr.Registry.Action(name, anyKind); action != nil && action.Params[0].SuitsItem(pr.Registry, st, s, item) {
			suited = append(suited, name)
		}
	}
	return suited
}

// anyKind is the name of no kind, so it has only the actions that all kinds have.
const anyKind rules.Word = "*"
