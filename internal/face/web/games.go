package web

import (
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/game/gameschema"
	"letopis/internal/view/gamefiles"
)

func showGames(req *request) error {
	games, err := req.campaign.GameFiles(req.ctx)
	if err != nil {
		return err
	}
	return req.render("games", gamesPage{games})
}

type gamesPage struct{ client.Games }

// Playing reports whether a game with a shipped one's id is in play, as it ships or changed.
func (p gamesPage) Playing(id string) bool {
	return slices.ContainsFunc(p.InPlay, func(g client.GameInPlay) bool { return text.FoldWord(g.ID) == text.FoldWord(id) })
}

var ownVersionInPlay = text.Say("“{1}” is in play already, with this table's changes, so nothing was added; to change it, open it in the editor",
	"игра «{1}» уже идёт, причём с вашими изменениями, поэтому ничего не добавлено; изменить её можно в редакторе")

var shippedClashes = text.Say("“{1}” was not added, because it clashes with what this campaign has: {2}",
	"игра «{1}» не добавлена, потому что не уживается с тем, что уже есть в кампании: {2}")

// addShippedGame has no preview, so it never puts the shipped text over a table's own.
func addShippedGame(req *request) error {
	if err := req.readForm(); err != nil {
		return err
	}
	upload := campaign.GameUpload{Upload: campaign.Upload{File: http.NoBody, Command: req.command()}, Shipped: req.r.PostForm.Get("shipped")}
	check, err := req.campaign.CheckGame(req.ctx, upload)
	if err == nil && check.Version > 0 && !check.Unchanged {
		err = fault.Conflict(ownVersionInPlay, upload.Shipped)
	}
	if err == nil && len(check.Problems) > 0 {
		err = fault.Conflict(shippedClashes, upload.Shipped, text.Typed(check.Problems[0].Message))
	}
	var added client.Entry
	if err == nil {
		added, err = req.campaign.AddGame(req.ctx, upload, "")
	}
	if err != nil {
		return req.refuse(err, showGames)
	}
	return req.redirect(withQuery(req.back(), "done", added.Seq))
}

var notAVersion = text.Say("“{1}” is not a version's number", "«{1}» — не номер версии")

// gameFile finds a game at the version that the address asks for, or as it ships.
func (req *request) gameFile(name string) (client.GameFile, error) {
	if req.query("shipped") != "" {
		return gamefiles.ShippedFile(req.engine.Registry(), name, req.viewer.Lang)
	}
	version, err := strconv.Atoi(req.query("version"))
	if err != nil && req.query("version") != "" {
		return client.GameFile{}, fault.Invalid(notAVersion, req.query("version"))
	}
	return req.campaign.GameFile(req.ctx, name, version)
}

type gamePage struct {
	client.GameFile
	Lines []string
}

func showGame(req *request) error {
	file, err := req.gameFile(req.r.PathValue("game"))
	if err != nil {
		return err
	}
	return req.render("game", gamePage{file, strings.Split(strings.TrimSuffix(file.Source, "\n"), "\n")})
}

func downloadGame(req *request) error {
	file, err := req.gameFile(req.r.PathValue("game"))
	if err == nil {
		req.sendGame(file.ID, file.Source)
	}
	return err
}

func (req *request) sendGame(id, source string) {
	asDownload(req.w, id+".yaml", "application/yaml; charset=utf-8")
	_, _ = req.w.Write([]byte(source)) // only a browser that has gone can fail this
}

// serveGameSchema goes by the address alone, as an editor has no cookie. An editor that is a page of another site may read it too.
func serveGameSchema(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/schema+json")
	w.Header().Set("Content-Disposition", "inline; filename="+path.Base(gameschema.Path))
	w.Header().Set("Access-Control-Allow-Origin", "*")
	_, _ = w.Write(gameschema.JSON(text.Match(r.URL.Query().Get("lang")))) // only a client that has gone can fail this
}
