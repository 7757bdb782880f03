package web

import (
	"slices"

	"letopis/internal/campaign"
	"letopis/internal/client/wire"
	"letopis/internal/view"
)

func showDevices(v *visit) error { return v.renderDevices(view.Link{}) }

func (v *visit) renderDevices(made view.Link) error {
	devices, err := v.devices()
	if err != nil {
		return err
	}
	return v.render("devices", struct {
		Devices []view.Device
		Made    view.Link
	}{devices, made})
}

// devices leaves out the members of the owner's other campaigns.
func (v *visit) devices() ([]view.Device, error) {
	if v.viewer == campaign.Visitor(v.viewer.Lang) {
		return nil, campaign.ErrNoToken
	}
	devices, err := v.engine.Devices(v.ctx, v.viewer)
	return slices.DeleteFunc(devices, func(d view.Device) bool { return d.Campaign != "" && d.Campaign != v.outline.Name }), err
}

func changeDevices(v *visit) error {
	if err := v.readForm(); err != nil {
		return err
	}
	if id := v.r.PostForm.Get("revoke"); id != "" {
		return v.revoke(id)
	}
	token, err := v.engine.NewLink(v.ctx, v.viewer, "")
	if err != nil {
		return err
	}
	return v.renderDevices(view.LinkTo(wire.Origin(v.r), token))
}

func (v *visit) revoke(id string) error {
	devices, err := v.devices()
	if err != nil {
		return err
	}
	if err := v.engine.Revoke(v.ctx, v.viewer, id); err != nil {
		return v.refuse(err, showDevices)
	}
	switch {
	case !slices.ContainsFunc(devices, func(d view.Device) bool { return d.ID == id && d.Current }):
		return v.redirect(v.base() + "/devices")
	case v.viewer.IsOwner():
		v.setCookie(ownerCookie, "")
	default:
		v.setCookie(v.outline.ID, "")
	}
	return v.redirect("/")
}
