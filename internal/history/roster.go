package history

import (
	"cmp"
	"maps"
	"slices"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/base/text"
	"letopis/rules"
)

// Roster is who sits at a campaign's table, and what they are allowed.
type Roster struct {
	Members []Member `json:"members,omitempty"`
	// Owners are the members who were handed the sheets. [Roster.PlayerOf] says who plays one.
	Owners      map[rules.ID]uuid.UUID `json:"owners,omitempty"`
	Public      bool                   `json:"public,omitempty"`
	EnteredDice bool                   `json:"entered_dice,omitempty"`
	// OwnSheets lets players add sheets and edit their own, and MaxMod, if set, bounds their modifiers.
	OwnSheets bool   `json:"own_sheets,omitempty"`
	MaxMod    *int64 `json:"max_mod,omitempty"`
	// AddedBy are the players who added sheets themselves, whoever plays those now.
	AddedBy map[rules.ID]uuid.UUID `json:"added_by,omitempty"`
	// OwnerName is what the server's owner is called here, if they have said. They are not among the members.
	OwnerName string `json:"owner_name,omitempty"`
	// Archived means that nobody may play, until a GM brings the campaign back.
	Archived bool `json:"archived,omitempty"`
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

// IsOwnersName reports whether a name as typed is the one that the server's owner has taken.
func (r Roster) IsOwnersName(name string) bool {
	return r.OwnerName != "" && text.Alike(r.OwnerName, name)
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

// PlayerOf returns the member who plays a sheet, or the zero Member if only the GM does.
// A spectator's sheets are the GM's for as long as they are a spectator.
func (r Roster) PlayerOf(sheet rules.ID) Member {
	if m := r.Member(r.Owners[sheet]); m.Role != events.Spectator {
		return m
	}
	return Member{}
}

// RosterChange is what a record did to its member, and to who plays what.
type RosterChange struct {
	// Was is zero for a new member.
	Was       Member     `json:"was,omitzero"`
	Now       Member     `json:"now,omitzero"`
	Handovers []Handover `json:"handovers,omitempty"`
}

// Handover is a sheet's change of player. An empty name is the GM.
type Handover struct {
	Sheet rules.ID `json:"sheet"`
	From  string   `json:"from,omitempty"`
	To    string   `json:"to,omitempty"`
}

// changeBy returns nil for a record that is about neither a member nor a sheet.
func (r Roster) changeBy(record *events.Record) *RosterChange {
	if record.Member == uuid.Nil && record.Sheet.IsZero() {
		return nil
	}
	after := r.after(record)
	change := &RosterChange{Was: r.Member(record.Member), Now: after.Member(record.Member)}
	sheets := append(slices.Collect(maps.Keys(r.Owners)), record.Sheets()...)
	slices.SortFunc(sheets, func(a, b rules.ID) int { return cmp.Compare(a.String(), b.String()) })
	for _, sheet := range slices.Compact(sheets) {
		if from, to := r.PlayerOf(sheet), after.PlayerOf(sheet); from.ID != to.ID {
			change.Handovers = append(change.Handovers, Handover{sheet, from.Name, to.Name})
		}
	}
	return change
}

// after returns a new roster, since readers share the old one.
func (r Roster) after(record *events.Record) Roster {
	switch record.Type {
	case events.Invited, events.Recast, events.Dismissed:
		r.Members = slices.Clone(r.Members)
		i := slices.IndexFunc(r.Members, func(m Member) bool { return m.ID == record.Member })
		if i < 0 {
			i, r.Members = len(r.Members), append(r.Members, Member{ID: record.Member, Name: record.Name})
		}
		if r.Members[i].Role = record.Role; record.Type == events.Dismissed {
			r.Owners = maps.Clone(r.Owners)
			maps.DeleteFunc(r.Owners, func(_ rules.ID, owner uuid.UUID) bool { return owner == record.Member })
		}
	case events.HandedOver:
		for _, sheet := range record.Sheets() {
			if r.Owners = with(r.Owners, sheet, record.Member); record.Member == uuid.Nil {
				delete(r.Owners, sheet)
			}
		}
	case events.Introduced:
		r.OwnerName = record.Name
	case events.Archived, events.Unarchived:
		r.Archived = record.Type == events.Archived
	case events.Permitted:
		if record.Public != nil {
			r.Public = *record.Public
		}
		if record.EnteredDice != nil {
			r.EnteredDice = *record.EnteredDice
		}
		if record.OwnSheets != nil {
			r.OwnSheets = *record.OwnSheets
		}
		if record.MaxMod != nil {
			if r.MaxMod = record.MaxMod; *r.MaxMod == events.NoMaxMod {
				r.MaxMod = nil
			}
		}
	}
	return r
}

// withNewSheets hands the sheet that an entry adds to its player. Like any handover, that outlasts every ruling.
func (r Roster) withNewSheets(body events.Body) Roster {
	if body.Player == uuid.Nil || body.Play == nil {
		return r
	}
	for _, e := range body.Play.Outcome.Effects {
		if e.New == nil || e.New.Secret {
			continue
		}
		if r.Owners = with(r.Owners, e.New.ID, body.Player); body.Author.Member == body.Player {
			r.AddedBy = with(r.AddedBy, e.New.ID, body.Player)
		}
	}
	return r
}
