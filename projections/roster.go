package projections

import (
	"maps"
	"slices"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/text"
	"letopis/rules"
)

// Roster is who sits at a campaign's table, and what they are allowed.
type Roster struct {
	Members []Member `json:"members,omitempty"`
	// Owners are the members who play the sheets.
	Owners      map[rules.ID]uuid.UUID `json:"owners,omitempty"`
	Public      bool                   `json:"public,omitempty"`
	EnteredDice bool                   `json:"entered_dice,omitempty"`
}

// Member is a person at the table. One who was dismissed has no role.
type Member struct {
	ID   uuid.UUID   `json:"id"`
	Name string      `json:"name"`
	Role events.Role `json:"role,omitempty"`
}

// Member returns the member with the id, or the zero Member.
func (r Roster) Member(id uuid.UUID) Member {
	return r.find(func(m Member) bool { return m.ID == id })
}

// MemberNamed returns the member with that name as typed, or the zero Member.
func (r Roster) MemberNamed(name string) Member {
	m, _ := text.Named(r.Members, name, func(m Member) string { return m.Name })
	return m
}

func (r Roster) find(match func(Member) bool) Member {
	if i := slices.IndexFunc(r.Members, match); i >= 0 {
		return r.Members[i]
	}
	return Member{}
}

// Plays reports whether a member may act for a sheet.
func (r Roster) Plays(m Member, sheet rules.ID) bool {
	return m.Role == events.GM || (m.Role == events.Player && r.Owners[sheet] == m.ID)
}

func (r *Roster) apply(record *events.Record) {
	switch record.Type {
	case events.Invited, events.Recast, events.Dismissed:
		i := slices.IndexFunc(r.Members, func(m Member) bool { return m.ID == record.Member })
		if i < 0 {
			i, r.Members = len(r.Members), append(r.Members, Member{ID: record.Member, Name: record.Name})
		}
		if r.Members[i].Role = record.Role; record.Type == events.Dismissed {
			maps.DeleteFunc(r.Owners, func(_ rules.ID, owner uuid.UUID) bool { return owner == record.Member })
		}
	case events.HandedOver:
		if r.Owners == nil {
			r.Owners = map[rules.ID]uuid.UUID{}
		}
		if r.Owners[record.Sheet] = record.Member; record.Member == uuid.Nil {
			delete(r.Owners, record.Sheet)
		}
	case events.Permitted:
		if record.Public != nil {
			r.Public = *record.Public
		}
		if record.EnteredDice != nil {
			r.EnteredDice = *record.EnteredDice
		}
	}
}
