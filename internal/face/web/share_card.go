package web

import (
	"bytes"
	"net/http"
	"path"
	"slices"
	"time"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/base/wire"
)

var cardFiles = map[string]text.Lang{"en.png": text.English, "ru.png": text.Russian}

// serveCard reads no cookie, and takes nothing from the visitors' allowance of requests:
// behind a forum's image proxy, all its readers have one address.
func (s *server) serveCard(w http.ResponseWriter, r *http.Request) {
	lang, known := cardFiles[r.PathValue("file")]
	if !known {
		http.NotFound(w, r)
		return
	}
	picture, err := s.engine.CardPicture(r.Context(), r.PathValue("token"), lang)
	if err != nil { // the reason could tell a stranger about the campaign
		http.Error(w, http.StatusText(statusOf(err)), statusOf(err))
		return
	}
	w.Header().Set("Content-Type", "image/png")
	w.Header().Set("Cache-Control", "no-cache") // it may be kept, but is asked about every time
	w.Header().Set("ETag", picture.ETag)
	w.Header().Set("Cross-Origin-Resource-Policy", "cross-origin")
	w.Header().Set("X-Robots-Tag", "noindex")
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(picture.PNG))
}

// cardsPage is about one sheet if its address names one, and else about all that the viewer plays.
type cardsPage struct {
	Cards []client.Card
	// Without are the sheets for which one can be made.
	Without []client.Sheet
}

func showCards(req *request) (err error) {
	var page cardsPage
	if page.Cards, err = req.campaign.Cards(req.ctx, wire.Origin(req.r)); err != nil {
		return err
	}
	state, err := req.campaign.State(req.ctx, client.Past{})
	if err != nil {
		return err
	}
	only := req.query("sheet")
	page.Cards = slices.DeleteFunc(page.Cards, func(c client.Card) bool { return only != "" && c.SheetID != only })
	for _, scene := range state.Scenes {
		for _, s := range scene.Sheets {
			has := slices.ContainsFunc(page.Cards, func(c client.Card) bool { return c.SheetID == s.ID })
			if s.Mine && !has && (only == "" || s.ID == only) {
				page.Without = append(page.Without, s)
			}
		}
	}
	return req.render("cards", page)
}

var errCardReplaced = fault.Conflict(text.Say("nothing was revoked: the address that the page showed no longer works as it is",
	"ничего не отозвано: адрес, который был на странице, уже и так не действует"))

func changeCard(req *request) error {
	err := req.readForm()
	if err != nil {
		return err
	}
	sheet := req.r.PostForm.Get("sheet")
	if shown := req.r.PostForm.Get("revoke"); shown != "" {
		err = req.revokeCard(sheet, shown)
	} else {
		_, err = req.campaign.MakeCard(req.ctx, sheet, wire.Origin(req.r))
	}
	if err != nil {
		return req.refuse(err, showCards)
	}
	return req.redirect(withQuery(req.base()+"/cards", "sheet", sheet))
}

// revokeCard leaves alone a card that has been made since the page was opened.
func (req *request) revokeCard(sheet, shown string) error {
	cards, err := req.campaign.Cards(req.ctx, wire.Origin(req.r))
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(cards, func(c client.Card) bool { return path.Dir(c.Path) == path.Dir(shown) }) {
		return errCardReplaced
	}
	_, err = req.campaign.RevokeCard(req.ctx, sheet)
	return err
}
