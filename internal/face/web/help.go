package web

import (
	"net/url"
	"path"
	"sync"

	"letopis/docs"
	"letopis/internal/face/web/help"
)

const helpPath = "/help/"

// manual is read on first use, like the templates.
var manual = sync.OnceValues(func() (help.Manual, error) { return help.Read(docs.Files) })

type helpPage struct {
	*help.Page
	IsIndex bool
}

// helpRoutes serve the manual to anybody, and again under each campaign, where it keeps that campaign's navigation.
// The first asks the stores nothing, so the page on faults can be read during one.
func (s *server) helpRoutes() {
	s.mux.Handle("GET "+helpPath+"{page...}", s.handler(admitAnybody, showHelp))
	s.mux.Handle("GET /c/{campaign}"+helpPath+"{page...}", s.handler(enterCampaignIfAble, showCampaignsHelp))
}

// enterCampaignIfAble lets a member's link to the manual work for whoever they send it to.
func enterCampaignIfAble(req *request) error {
	_ = req.enterCampaign() // the outline tells whether it worked
	return nil
}

func showCampaignsHelp(req *request) error {
	if req.outline == nil {
		return req.redirect((&url.URL{Path: path.Join(helpPath, path.Clean("/"+req.r.PathValue("page")))}).String())
	}
	return showHelp(req)
}

func showHelp(req *request) error {
	address := req.r.PathValue("page")
	if path.Ext(address) == ".png" {
		return showHelpPicture(req, address)
	}
	pages, err := manual()
	if err != nil {
		return err
	}
	page := pages.Page(address, req.viewer.Lang)
	if page == nil {
		return notFound(req)
	}
	return req.render("help", helpPage{page, address == ""})
}

func showHelpPicture(req *request, file string) error {
	picture, err := docs.Files.ReadFile(file)
	if err != nil {
		return notFound(req)
	}
	req.w.Header().Set("Content-Type", "image/png")
	req.w.Header().Set("Cache-Control", "private, max-age=3600")
	_, _ = req.w.Write(picture) // only a browser that has gone can fail this
	return nil
}
