package spec

import (
	"slices"
	"strings"

	"letopis/internal/base/formula"
	"letopis/internal/base/text"
)

var (
	circle = text.Say("these depend on each other in a circle: {1}; make one of them a plain field, or leave it out of the formula",
		"здесь зависимость по кругу: {1}; сделайте одно из них обычным полем или уберите его из формулы")
	muchWorking = text.Say("the formulas that one sheet is read by have at most {1} characters in all; move some into actions",
		"в формулах, по которым читается одна анкета, может быть всего до {1} знаков; перенесите часть в действия")
)

// step is something that reading a sheet works out: a key, a track's top, or a condition.
type step struct {
	key       *Key
	top       bool
	condition *Condition
}

func (s step) thing() Thing {
	if s.condition != nil {
		return s.condition.Thing
	}
	return s.key.Thing
}

func (k *Kind) inputs(s step) (all []step) {
	switch {
	case s.condition != nil:
		return k.read(s.condition.When)
	case s.top:
		return k.read(s.key.Top)
	}
	for _, c := range s.key.ModifiedBy {
		all = append(all, step{condition: c})
	}
	return slices.Concat(all, k.read(s.key.Value), k.read(s.key.Default), k.read(s.key.Top))
}

func (k *Kind) read(e *Expr) (all []step) {
	if e == nil {
		return nil
	}
	for i, l := range e.Links {
		if key := k.keys[l.Key.Folded]; l.To == ToKey && key != nil {
			all = append(all, step{key: key, top: e.Refs[i].Func == formula.Top})
		} else if l.To == ToCondition && slices.Contains(k.Conditions, l.Condition) {
			all = append(all, step{condition: l.Condition})
		}
	}
	return all
}

// checkCircles makes sure that reading a sheet ends, and soon.
func (r *reader) checkCircles(k *Kind) {
	if !r.afford(0) {
		return
	}
	var (
		path  []step
		done  = map[step]bool{}
		visit func(step)
	)
	visit = func(s step) {
		if finished, begun := done[s]; finished {
			return
		} else if begun {
			r.reportCircle(path[slices.Index(path, s):])
			return
		}
		path, done[s] = append(path, s), false
		for _, input := range k.inputs(s) {
			if r.afford(1 + len(k.Conditions)/8) {
				visit(input)
			}
		}
		path, done[s] = path[:len(path)-1], true
	}
	working := k.Out.length()
	for _, key := range k.Keys {
		visit(step{key: key})
		working += key.Value.length() + key.Default.length() + key.Top.length()
	}
	for _, c := range k.Conditions {
		visit(step{condition: c})
		working += c.When.length()
	}
	if working > maxWorking {
		r.Add(k.At, muchWorking, maxWorking)
	}
}

func (r *reader) reportCircle(steps []step) {
	var ids []string
	for _, s := range steps[:min(len(steps), mostListed)] {
		ids = append(ids, string(s.thing().ID))
	}
	r.Add(steps[0].thing().At, circle, strings.Join(append(ids, ids[0]), " → "))
}

func (e *Expr) length() int {
	if e == nil {
		return 0
	}
	return len([]rune(e.Source))
}
