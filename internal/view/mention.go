package view

import (
	"cmp"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/text"
	"letopis/projections"
)

// StatusLabels name the ways in which an entry can stand.
var StatusLabels = map[events.Status]text.Text{
	events.Standing: text.T("standing", "в силе"),
	events.Voided:   text.T("voided", "отменена"),
	events.Lapsed:   text.T("lapsed", "утратила силу"),
	events.Rewound:  text.T("rewound", "убрана откатом"),
}

// TheOwner stands for the one author who may have no name.
var TheOwner = text.T("the server's owner", "владелец сервера")

var (
	overturned = text.T("overturned", "пересмотрено")
	theTable   = text.T("the table", "стол")
	viaBot     = text.Say("{1}, via {2}", "{1}, через {2}")
)

// Mention tells an entry in brief.
func (pr *Presenter) Mention(e *projections.Entry) (m client.Mention, err error) {
	m = client.Mention{Seq: e.Seq, Time: e.Time, Action: cmp.Or(e.Verb, e.Action), Author: pr.Author(e), Note: e.Note}
	m.Status, _ = pr.Status(e)
	if m.Headline, err = pr.Headline(e); err != nil {
		return m, err
	}
	m.Line, err = pr.Line(e)
	return m, err
}

// Author names who made an entry.
func (pr *Presenter) Author(e *projections.Entry) string {
	switch {
	case e.Author.Table:
		return theTable.In(pr.Lang)
	case e.Author.Via != "":
		return pr.Say(viaBot, e.Author.Name, e.Author.Via)
	case e.Author.Name == "" && pr.Reader.Roster.OwnerName != "":
		return pr.Reader.Roster.OwnerName
	case e.Author.Name == "" && len(pr.Reader.Roster.Members) > 0: // alone, the owner needs no name
		return TheOwner.In(pr.Lang)
	default:
		return e.Author.Name
	}
}

// Status tells how an entry stands. An overturned ruling counts as voided.
func (pr *Presenter) Status(e *projections.Entry) (events.Status, string) {
	if e.OverturnedBy != 0 && e.Status != events.Rewound {
		return events.Voided, overturned.In(pr.Lang)
	}
	return e.Status, StatusLabels[e.Status].In(pr.Lang)
}
