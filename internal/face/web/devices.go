package web

import (
	"slices"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/base/wire"
	"letopis/internal/campaign"
	"letopis/internal/view/members"
)

func showDevices(v *visit) error { return v.renderDevices(client.Link{}) }

func (v *visit) renderDevices(made client.Link) error {
	devices, err := v.devices()
	if err != nil {
		return err
	}
	return v.render("devices", struct {
		Devices []client.Device
		Made    client.Link
	}{devices, made})
}

// devices leaves out the members of the owner's other campaigns.
func (v *visit) devices() ([]client.Device, error) {
	if v.viewer == campaign.Visitor(v.viewer.Lang) {
		return nil, campaign.ErrNoToken
	}
	devices, err := v.engine.Devices(v.ctx, v.viewer)
	return slices.DeleteFunc(devices, func(d client.Device) bool { return d.Campaign != "" && d.Campaign != v.outline.Name }), err
}

var (
	errSomebodyElse = fault.Conflict(text.Say("this browser is signed in as somebody else since that page was opened, so no link was made",
		"с тех пор как страница была открыта, в этом браузере вошли под другим именем, поэтому ссылка не создана"))
	errDeviceGone = fault.Conflict(text.Say("nothing was revoked, because that is no longer in the list; if it was a link, somebody may have opened it, and it is then a device below",
		"ничего не отозвано: этого в списке уже нет; если это была ссылка, её могли открыть, и тогда она стала одним из устройств ниже"))
)

func changeDevices(v *visit) error {
	if err := v.readForm(); err != nil {
		return err
	}
	if id := v.r.PostForm.Get("revoke"); id != "" {
		return v.revoke(id)
	}
	if shown := v.r.PostForm.Get("as"); shown != "" && shown != v.outline.You.ID.String() {
		return v.refuse(errSomebodyElse, showDevices)
	}
	token, err := v.engine.NewLink(v.ctx, v.viewer, "")
	if err != nil {
		return err
	}
	return v.renderDevices(members.LinkTo(wire.Origin(v.r), token))
}

func (v *visit) revoke(id string) error {
	devices, err := v.devices()
	if err != nil {
		return err
	}
	if err := v.engine.Revoke(v.ctx, v.viewer, id); fault.Is(err, fault.CodeUnknown) {
		return v.refuse(errDeviceGone, showDevices)
	} else if err != nil {
		return v.refuse(err, showDevices)
	}
	switch {
	case !slices.ContainsFunc(devices, func(d client.Device) bool { return d.ID == id && d.Current }):
		return v.redirect(v.base() + "/devices")
	case v.viewer.IsOwner():
		v.setCookie(ownerCookie, "")
	default:
		v.setCookie(v.outline.ID, "")
	}
	return v.redirect("/")
}
