package view

import (
	"cmp"
	"slices"

	"letopis/events"
	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/rules"
)

// Past picks a moment. The zero Past is now.
type Past struct {
	// At is the entry just after which to look.
	At rules.Seq
	// AsSeen shows what the table saw then, in place of the past as corrected since.
	AsSeen bool
}

func (t *Teller) stateAt(past Past) (*rules.State, error) {
	if past.At == 0 {
		return t.now, nil
	}
	e, err := ruling.Find(t.reader, past.At)
	if err != nil {
		return nil, err
	}
	if past.AsSeen {
		return t.reader.AsSeen(e.Seq)
	}
	return t.reader.Corrected(e.Place)
}

var movedEntry = text.Say("a ruling put entry {1} before entry {2}, so these are the numbers of that moment",
	"по решению мастера запись {1} стоит перед записью {2}, поэтому числа здесь — на тот момент")

func (t *Teller) outOfOrder(past Past) (string, error) {
	if past.At == 0 || past.AsSeen {
		return "", nil
	}
	e, err := ruling.Find(t.reader, past.At)
	if err != nil || e.Place == events.PlaceOf(e.Seq) {
		return "", err
	}
	return t.say(movedEntry, e.Seq, int64(e.Place/events.PlaceOf(1))+1), nil
}

// State tells the whole campaign.
func (t *Teller) State(past Past) (State, error) {
	st, err := t.stateAt(past)
	if err != nil {
		return State{}, err
	}
	told := State{
		Campaign: CampaignOf(t.reader.Campaign, t.member, t.lang), At: cmp.Or(past.At, t.reader.Head.Seq), AsSeen: past.AsSeen,
		Settings: []Setting{},
	}
	if told.Notice, err = t.outOfOrder(past); err != nil {
		return told, err
	}
	for _, scene := range st.Scenes {
		told.Scenes = append(told.Scenes, t.scene(st, scene))
	}
	for _, p := range t.registry.Settings() {
		told.Settings = append(told.Settings, Setting{
			Key: p.Name, Label: t.label(p.Name), Value: t.value(nil, p, st.Setting(p)),
			Changed: !st.Setting(p).Equal(p.Default), Help: p.Help.In(t.lang),
		})
	}
	return told, nil
}

func (t *Teller) scene(st *rules.State, scene *rules.Scene) Scene {
	shown := scene.Marks.Where(func(m rules.Mark) bool { return m.Class == rules.Condition })
	told := Scene{ID: scene.ID.String(), Name: t.sceneName(st, scene.ID), Link: scene.Link, Conditions: t.conditions(nil, shown), Sheets: []Sheet{}}
	var sheets []*rules.Sheet
	if b := scene.Battle; b != nil {
		told.Battle = &Battle{Seq: b.ID.Entry, Round: b.Round, Acting: t.sheetName(b.Acting)}
		for _, seat := range b.Seats {
			sheets = append(sheets, st.Sheet(seat.Sheet))
		}
	}
	for _, s := range st.Sheets {
		if s.Scene == scene.ID && !slices.Contains(sheets, s) {
			sheets = append(sheets, s)
		}
	}
	for _, s := range sheets {
		told.Sheets = append(told.Sheets, t.sheet(st, s))
	}
	return told
}
