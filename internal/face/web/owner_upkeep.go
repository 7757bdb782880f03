package web

import (
	"slices"
	"strings"

	"letopis/api/client"
	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/view/upkeep"
)

// reportPage answers the form itself. The request's engine is closed by then, and a
// redirect would lose the report if the repair has found the owner's token lost.
type reportPage struct {
	Title text.Text
	Lines []upkeep.Line
}

var (
	repairTitle = text.T("The repair's report", "Отчёт о починке")
	erasedTitle = text.T("The campaign is erased", "Кампания стёрта")
)

func repair(req *request) error {
	done, err := req.engine.Repair(req.ctx, req.viewer, client.RepairOptions{})
	if err != nil {
		return err
	}
	return req.render("owner_report", reportPage{repairTitle, upkeep.Repair(done, req.viewer.Lang)})
}

// standing finds the campaign of the address by its id alone, however damaged it is.
func (req *request) standing() (campaign.Standing, error) {
	id := req.r.PathValue("campaign")
	vitals, err := req.engine.Vitals(req.ctx, req.viewer)
	if err != nil {
		return campaign.Standing{}, err
	}
	at := slices.IndexFunc(vitals.Campaigns, func(c campaign.Standing) bool { return c.ID.String() == id })
	if at < 0 {
		return campaign.Standing{}, fault.Unknown(access.NoCampaign, id)
	}
	return vitals.Campaigns[at], nil
}

func showErase(req *request) error {
	meant, err := req.standing()
	if err != nil {
		return err
	}
	return req.render("owner_erase", meant)
}

var otherName = text.Say("that is not the campaign's name, so nothing was erased; it is called “{1}”",
	"название не совпадает, поэтому ничего не стёрто; кампания называется «{1}»")

func erase(req *request) error {
	if err := req.readForm(); err != nil {
		return err
	}
	meant, err := req.standing()
	if err != nil {
		return err
	}
	if text.Fold(strings.TrimSpace(req.r.PostForm.Get("name"))) != text.Fold(meant.Name) {
		return req.refuse(fault.Invalid(otherName, meant.Name), showErase)
	}
	done, err := req.engine.Erase(req.ctx, req.viewer, meant.ID.String())
	if err != nil {
		return err
	}
	return req.render("owner_report", reportPage{erasedTitle, upkeep.Erasure(done, req.viewer.Lang)})
}
