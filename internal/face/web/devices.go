package web

import (
	"slices"

	"letopis/api/client"
	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/base/wire"
	"letopis/internal/view/members"
)

func showDevices(req *request) error { return req.renderDevices(client.Link{}) }

func (req *request) renderDevices(made client.Link) error {
	devices, err := req.devices()
	if err != nil {
		return err
	}
	return req.render("devices", struct {
		Devices []client.Device
		Made    client.Link
	}{devices, made})
}

// devices leaves out the members of the owner's other campaigns.
func (req *request) devices() ([]client.Device, error) {
	if req.viewer == access.Visitor(req.viewer.Lang) {
		return nil, access.ErrNoToken
	}
	devices, err := req.engine.Devices(req.ctx, req.viewer)
	return slices.DeleteFunc(devices, func(d client.Device) bool { return d.Campaign != "" && d.Campaign != req.outline.Name }), err
}

var (
	errSomebodyElse = fault.Conflict(text.Say("this browser is signed in as somebody else since that page was opened, so no link was made",
		"с тех пор как страница была открыта, в этом браузере вошли под другим именем, поэтому ссылка не создана"))
	errDeviceGone = fault.Conflict(text.Say("nothing was revoked, because that is no longer in the list; if it was a link, somebody may have opened it, and it is then a device below",
		"ничего не отозвано: этого в списке уже нет; если это была ссылка, её могли открыть, и тогда она стала одним из устройств ниже"))
)

func changeDevices(req *request) error {
	if err := req.readForm(); err != nil {
		return err
	}
	if id := req.r.PostForm.Get("revoke"); id != "" {
		return req.revoke(id)
	}
	if shown := req.r.PostForm.Get("as"); shown != "" && shown != req.outline.You.ID.String() {
		return req.refuse(errSomebodyElse, showDevices)
	}
	token, err := req.engine.NewLink(req.ctx, req.viewer, "")
	if err != nil {
		return err
	}
	return req.renderDevices(members.LinkTo(wire.Origin(req.r), token))
}

func (req *request) revoke(id string) error {
	devices, err := req.devices()
	if err != nil {
		return err
	}
	if err := req.engine.Revoke(req.ctx, req.viewer, id); fault.Is(err, fault.CodeUnknown) {
		return req.refuse(errDeviceGone, showDevices)
	} else if err != nil {
		return req.refuse(err, showDevices)
	}
	switch {
	case !slices.ContainsFunc(devices, func(d client.Device) bool { return d.ID == id && d.Current }):
		return req.redirect(req.base() + "/devices")
	case req.viewer.IsOwner():
		req.setCookie(ownerCookie, "")
	default:
		req.setCookie(req.outline.ID, "")
	}
	return req.redirect("/")
}
