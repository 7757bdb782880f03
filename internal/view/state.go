package view

import (
	"cmp"
	"slices"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/rules"
)

func (pr *Presenter) stateAt(past client.Past) (*rules.State, error) {
	if past.At == 0 {
		return pr.now, nil
	}
	e, err := ruling.Find(pr.reader, past.At)
	if err != nil {
		return nil, err
	}
	if past.AsSeen {
		return pr.reader.AsSeen(e.Seq)
	}
	return pr.reader.Corrected(e.Place)
}

var movedEntry = text.Say("a ruling put entry {1} before entry {2}, so these are the numbers of that moment",
	"по решению мастера запись {1} стоит перед записью {2}, поэтому числа здесь — на тот момент")

func (pr *Presenter) outOfOrder(past client.Past) (string, error) {
	if past.At == 0 || past.AsSeen {
		return "", nil
	}
	e, err := ruling.Find(pr.reader, past.At)
	if err != nil || e.Place == events.PlaceOf(e.Seq) {
		return "", err
	}
	return pr.say(movedEntry, e.Seq, int64(e.Place/events.PlaceOf(1))+1), nil
}

// State tells the whole campaign.
func (pr *Presenter) State(past client.Past) (client.State, error) {
	st, err := pr.stateAt(past)
	if err != nil {
		return client.State{}, err
	}
	told := client.State{
		Campaign: CampaignOf(pr.reader.Campaign, pr.member, pr.lang), At: cmp.Or(past.At, pr.reader.Head.Seq), AsSeen: past.AsSeen,
		Settings: []client.Setting{},
	}
	if told.Notice, err = pr.outOfOrder(past); err != nil {
		return told, err
	}
	for _, scene := range st.Scenes {
		told.Scenes = append(told.Scenes, pr.scene(st, scene))
	}
	for _, p := range pr.registry.Settings() {
		told.Settings = append(told.Settings, client.Setting{
			Key: p.Name, Label: pr.label(p.Name), Value: pr.value(nil, p, st.Setting(p)),
			Changed: !st.Setting(p).Equal(p.Default), Help: p.Help.In(pr.lang),
		})
	}
	return told, nil
}

func (pr *Presenter) scene(st *rules.State, scene *rules.Scene) client.Scene {
	shown := scene.Marks.Where(func(m rules.Mark) bool { return m.Class == rules.Condition })
	told := client.Scene{ID: scene.ID.String(), Name: pr.sceneName(st, scene.ID), Link: scene.Link, Conditions: pr.conditions(nil, shown), Sheets: []client.Sheet{}}
	var sheets []*rules.Sheet
	if b := scene.Battle; b != nil {
		told.Battle = &client.Battle{Seq: b.ID.Entry, Round: b.Round, Acting: pr.sheetName(b.Acting)}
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
		told.Sheets = append(told.Sheets, pr.sheet(st, s))
	}
	return told
}
