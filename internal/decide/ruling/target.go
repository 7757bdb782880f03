package ruling

import (
	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/history"
	"letopis/rules"
)

// Finder finds a campaign's entries by number.
type Finder interface {
	Summary() *history.Campaign
	Entry(seq rules.Seq) (*history.Entry, error)
}

var noEntry = text.Say("there is no entry {1}; the last is {2}", "записи {1} нет; последняя — {2}")

// Find returns an entry that a user named.
func Find(r Finder, seq rules.Seq) (*history.Entry, error) {
	e, err := r.Entry(seq)
	if e == nil && err == nil {
		return nil, fault.Unknown(noEntry, seq, r.Summary().Head.Seq)
	}
	return e, err
}

var (
	wasRewound = text.Say("entry {1} was removed by a rewind", "запись {1} убрана откатом")
	notPlay    = text.Say("entry {1} is not play; a ruling is reversed with overturn, and other records stay",
		"запись {1} — не игровое действие; решение мастера отменяют командой «пересмотреть», а остальные записи остаются")
	wasVoided = text.Say("entry {1} is void; overturn that ruling first", "запись {1} отменена; сначала пересмотрите то решение")
)

// Present returns an entry that a user named, unless a rewind has removed it.
func Present(r Finder, seq rules.Seq) (*history.Entry, error) {
	e, err := Find(r, seq)
	if err == nil && e.Status == events.Rewound {
		return nil, fault.Refused(wasRewound, seq)
	}
	return e, err
}

// targetPlay returns the play entry that the ruling changes.
func (d *decision) targetPlay() (*history.Entry, error) {
	e, err := Present(d.History, d.Ruling.Target)
	switch {
	case err != nil:
		return nil, err
	case !e.IsPlay():
		return nil, fault.Refused(notPlay, e.Seq)
	case e.Status == events.Voided:
		return nil, fault.Refused(wasVoided, e.Seq)
	default:
		return e, nil
	}
}

var fromAFile = text.Say("entry {1} came from a file and stands or falls whole; void it and import again, or correct its sheets with adjust and item",
	"запись {1} загружена из файла и действует только целиком; отмените её и загрузите заново или исправьте анкеты отдельными записями")

// targetLine is targetPlay for the rulings that look inside an entry.
func (d *decision) targetLine() (*history.Entry, error) {
	e, err := d.targetPlay()
	if err != nil {
		return nil, err
	}
	if e.Action == rules.AddGame {
		return nil, fault.Refused(byFileOnly, e.Seq)
	}
	if action := d.Registry.Action(e.Action, e.Intent.Kind); action != nil && action.Bulk {
		return nil, fault.Refused(fromAFile, e.Seq)
	}
	return e, nil
}
