package web

import (
	"encoding/json"
	"fmt"
	"net/http"

	"letopis/internal/base/text"
)

var (
	siteName  = text.T("Letopis", "Летопись")
	siteAbout = text.T("Sheets, dice and the chronicle of your role-playing campaign.", "Анкеты, кубики и летопись вашей ролевой кампании.")
)

// manifest tells a browser how to install the site. It is fetched without cookies, so it has nothing of a campaign.
type manifest struct {
	// ID makes it one app in either language.
	ID          string    `json:"id"`
	Name        string    `json:"name"`
	Description string    `json:"description"`
	Lang        text.Lang `json:"lang"`
	Start       string    `json:"start_url"`
	Scope       string    `json:"scope"`
	Display     string    `json:"display"`
	// These are --card and --paper of base.css.
	Theme      string    `json:"theme_color"`
	Background string    `json:"background_color"`
	Icons      []appIcon `json:"icons"`
}

// appIcon is mark.svg as a PNG. A maskable one fills its square, and keeps the mark within the circle that no launcher cuts.
type appIcon struct {
	Src     string `json:"src"`
	Sizes   string `json:"sizes"`
	Type    string `json:"type"`
	Purpose string `json:"purpose"`
}

// serveManifest takes the language from its address, where the page that links to it has put its own.
func serveManifest(w http.ResponseWriter, r *http.Request) {
	lang := text.Match(r.URL.Query().Get("lang"))
	m := manifest{
		ID: "/", Name: siteName.In(lang), Description: siteAbout.In(lang), Lang: lang,
		Start: "/open", Scope: "/", Display: "standalone", Theme: "#fffdf8", Background: "#f5f1e8",
	}
	for _, purpose := range []string{"any", "maskable"} {
		for _, size := range []int{192, 512} {
			m.Icons = append(m.Icons, appIcon{staticAddress(fmt.Sprintf("icon-%s-%d.png", purpose, size)), fmt.Sprintf("%dx%[1]d", size), "image/png", purpose})
		}
	}
	w.Header().Set("Content-Type", "application/manifest+json")
	_ = json.NewEncoder(w).Encode(m) // only a browser that has gone can fail this
}

func showInstall(req *request) error { return req.render("install", nil) }
