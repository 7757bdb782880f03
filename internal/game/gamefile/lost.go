package gamefile

import (
	"slices"

	"letopis/internal/game/gamefile/spec"
	"letopis/rules"
)

// Lost lists the ids in one text of a file that entries may name, former ones too, and that another no longer understands.
func Lost(r *rules.Registry, oldSource, newSource string) (lost []string) {
	old, _ := read(oldSource, r.For(nil))
	mended, _ := read(newSource, r.For(nil))
	if old == nil || mended == nil {
		return nil
	}
	kept := namesIn(mended)
	for name := range namesIn(old) {
		if !kept[name] && (name.in == owner{} || kept[name.in.name()]) {
			lost = append(lost, string(name.id))
		}
	}
	slices.Sort(lost)
	return slices.Compact(lost)
}

// name is an id with what tells it from others: its section of the file, and the kind or the action that it is in.
type name struct {
	section string
	id      rules.Word
	in      owner
}

type owner struct {
	section string
	id      rules.Word
}

func (o owner) name() name { return name{section: o.section, id: o.id} }

func namesIn(g *spec.Game) map[name]bool {
	names := map[name]bool{}
	add := func(section string, t spec.Thing, in owner) {
		for _, id := range append([]rules.Word{t.ID}, t.Was...) {
			names[name{section, id, in}] = true
		}
	}
	for _, k := range g.Kinds {
		add("kinds", k.Thing, owner{})
		for _, key := range k.Keys {
			if key.IsField() {
				add("fields", key.Thing, owner{"kinds", k.ID})
			}
		}
		for _, key := range k.Items {
			add("items", key.Thing, owner{"kinds", k.ID})
		}
	}
	for _, c := range g.Conditions {
		if c.When == nil {
			add("conditions", c.Thing, owner{})
		}
	}
	for _, a := range g.Actions {
		add("actions", a.Thing, owner{})
		for _, arg := range a.Args {
			add("args", arg.Thing, owner{"actions", g.FirstID(a.ID)})
		}
	}
	return names
}
