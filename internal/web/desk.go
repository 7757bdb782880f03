package web

import (
	"letopis/internal/client/wire"
	"letopis/internal/view"
)

// previewed is how far back a dispute may lie for the desk to preview it unasked.
const previewed = 200

func showDesk(v *visit) error {
	docket, err := v.table.DocketWithin(v.ctx, previewed)
	if err != nil {
		return err
	}
	for i := range docket.Disputes {
		docket.Disputes[i].Entry.Offers = nil
	}
	return v.render("desk", docket)
}

func showHouseRules(v *visit) error {
	state, err := v.table.State(v.ctx, view.Past{})
	if err != nil {
		return err
	}
	return v.render("rules", state.Settings)
}

func showMembers(v *visit) error { return v.renderMembers(nil) }

func (v *visit) renderMembers(invited *view.Invitation) error {
	roster, err := v.table.Members(v.ctx)
	if err != nil {
		return err
	}
	state, err := v.table.State(v.ctx, view.Past{})
	if err != nil {
		return err
	}
	var free []view.Sheet
	for _, scene := range state.Scenes {
		for _, sheet := range scene.Sheets {
			if sheet.Player == "" && !sheet.Archived && !sheet.Secret {
				free = append(free, sheet)
			}
		}
	}
	return v.render("members", struct {
		view.Roster
		Free    []view.Sheet
		Invited *view.Invitation
	}{roster, free, invited})
}

// invite answers with the link itself, which is kept nowhere and so cannot follow a redirect.
func invite(v *visit) error {
	if err := v.readForm(); err != nil {
		return err
	}
	invited, err := v.table.Invite(v.ctx, v.r.PostForm.Get("name"), v.r.PostForm.Get("role"), v.command())
	if err != nil {
		return v.refuse(err, showMembers)
	}
	invited.Link = view.LinkTo(wire.Origin(v.r), invited.Token)
	return v.renderMembers(&invited)
}
