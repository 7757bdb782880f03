package terminal

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	afterEntry    = text.Say("after entry #{1}", "после записи #{1}")
	asSeen        = text.T("as the table saw it then", "как это видели тогда")
	battleRound   = text.Say("battle #{1}, round {2}", "бой #{1}, раунд {2}")
	noSheets      = text.T("No sheets here. To make one, see: letopis help add", "Анкет здесь нет. Как создать: letopis help добавить")
	houseRules    = text.T("House rules changed", "Изменённые домашние правила")
	initiative    = text.Say("initiative {1}", "инициатива {1}")
	doneLabel     = text.T("done", "ход сделан")
	secretSheet   = text.T("secret", "тайная")
	offstage      = text.T("offstage", "за кулисами")
	sceneDeadline = text.Say("deadline: {1}", "срок: {1}")
	closedScene   = text.T("closed", "закрыта")
	guestIn       = text.Say("guest in {1}", "в гостях: {1}")
	guests        = text.Say("Guests: {1}", "В гостях: {1}")
	secretPart    = text.Say("{1} (secret)", "{1} (тайно)")
	archived      = text.T("archived", "в архиве")
)

// State writes every scene, with a line for each sheet.
func (p *Page) State(st client.State) {
	when := afterEntry.In(p.Lang, st.At)
	if st.AsSeen {
		when += ", " + asSeen.In(p.Lang)
	}
	if st.Campaign.Archived {
		when = archived.In(p.Lang) + " · " + when
	}
	p.line(0, bold(st.Campaign.Name), faint("· "+when))
	p.line(0, warn(st.Notice))
	for _, scene := range st.Scenes {
		p.Gap()
		p.scene(scene)
	}
	var changed []row
	for _, s := range st.Settings {
		if s.Changed {
			changed = append(changed, cells(plain(s.Label), plain(s.Value)))
		}
	}
	if len(changed) > 0 {
		p.Gap()
		p.section(0, houseRules, changed)
	}
}

func (p *Page) scene(scene client.Scene) {
	heading := cell{bold(scene.Name)}
	if b := scene.Battle; b != nil {
		heading = append(heading, plain("· "+battleRound.In(p.Lang, b.Seq, b.Round)))
	}
	if scene.Deadline != 0 {
		heading = append(heading, plain("· "+sceneDeadline.In(p.Lang, scene.DeadlineLabel)))
	}
	if scene.Closed {
		heading = append(heading, faint("· "+closedScene.In(p.Lang)))
	}
	p.line(0, append(heading, faint(scene.Link))...)
	p.table(2, p.aboutRows(scene.Description, scene.GMNote))
	p.table(2, p.conditionRows(scene.Conditions))
	if len(scene.Sheets)+len(scene.Guests) == 0 {
		p.line(2, faint(noSheets.In(p.Lang)))
	}
	mostTracks := 0
	for _, s := range scene.Sheets {
		mostTracks = max(mostTracks, len(tracks(s)))
	}
	var rows []row
	for _, s := range scene.Sheets {
		turn := ""
		if s.Seat != nil && s.Seat.Acting {
			turn = "▶"
		}
		var conditions []string
		for _, c := range s.Conditions {
			conditions = append(conditions, p.part(c.Label, c.Secret))
		}
		own := make(row, mostTracks)
		copy(own, tracks(s))
		rows = append(rows, slices.Concat(cells(good(turn), bold(s.Name), faint(s.KindLabel)), own,
			cells(faint(p.place(s)), warn(text.Join(", ", conditions...)))))
	}
	p.table(2, rows)
	if scene.Guests != nil {
		names := make([]string, len(scene.Guests))
		for i, guest := range scene.Guests {
			names[i] = guest.Name
		}
		p.line(2, plain(guests.In(p.Lang, names)))
	}
}

// part names a condition, an item or a counter.
func (p *Page) part(name string, secret bool) string {
	if secret {
		return secretPart.In(p.Lang, name)
	}
	return name
}

// tracks sums a mech's segments. Each of them, like each slot, is for the sheet's own page.
func tracks(s client.Sheet) row {
	var r row
	var segments client.Figure
	for _, f := range s.Figures {
		switch {
		case f.Max == 0 && f.Group != rules.Counters && !f.Listed:
		case !strings.Contains(string(f.Key), "."):
			r = append(r, cell{plain(f.Label), plain(amount(f))})
		case f.Status:
			segments = client.Figure{Label: f.GroupLabel, Value: segments.Value + f.Value, Max: segments.Max + f.Max}
		}
	}
	if segments.Max != 0 {
		r = append(r, cell{plain(segments.Label), plain(amount(segments))})
	}
	return r
}

// place says who plays a sheet, and where it stands in a battle or that it has been put away.
func (p *Page) place(s client.Sheet) string {
	parts := []string{s.Player}
	if s.Secret {
		parts = append(parts, secretSheet.In(p.Lang))
	}
	if s.Offstage {
		parts = append(parts, offstage.In(p.Lang))
	}
	if s.Visits != nil {
		parts = append(parts, guestIn.In(p.Lang, s.Visits))
	}
	if s.Archived {
		parts = append(parts, archived.In(p.Lang))
	}
	if s.Seat != nil && s.Seat.Initiative != 0 { // a game without initiative leaves it at 0
		parts = append(parts, initiative.In(p.Lang, s.Seat.Initiative))
	}
	if s.Seat != nil && s.Seat.Done {
		parts = append(parts, doneLabel.In(p.Lang))
	}
	return text.Join(", ", parts...)
}

func amount(f client.Figure) string {
	if f.Max != 0 {
		return fmt.Sprintf("%d/%d", f.Value, f.Max)
	}
	return strconv.FormatInt(f.Value, 10)
}

func (p *Page) conditionRows(conditions []client.Condition) []row {
	var rows []row
	for _, c := range conditions {
		rows = append(rows, cells(warn(p.part(c.Label, c.Secret)), faint(number(c.Entry)), plain(text.Join("; ", c.Other, c.Effect, c.Until))))
	}
	return rows
}
