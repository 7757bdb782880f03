package web

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"strings"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/game/gamefile"
	"letopis/internal/game/gameschema"
	"letopis/internal/game/starter"
)

// maxEditorForm has room for a text far past a file's limit, so that one is refused beside its text and not in its place.
const maxEditorForm = 16 * gamefile.MaxSize

// editorPage is all in its form: the server keeps nothing between two requests.
type editorPage struct {
	Source string
	// Address opens the editor as this one was opened. The script keeps a draft under it.
	Address string
	// Opened are the games in play at that moment, as JSON.
	Opened string
	Check  client.GameCheck
	// OlderVersion is the one that was opened, if a later one is in play.
	OlderVersion int
	// Unreadable is why the text could not even be checked.
	Unreadable string
	Scratch    scratchPad
	Change     gameChange
	// Schema is the path of the file's JSON Schema.
	Schema string
}

func (req *request) newEditor(source string) (*editorPage, error) {
	editions, err := req.campaign.Editions(req.ctx)
	if err != nil {
		return nil, err
	}
	opened, err := json.Marshal(editions)
	return &editorPage{Source: source, Opened: string(opened), Address: req.editorAddress()}, err
}

func (req *request) editorAddress() string {
	address := req.base() + "/editor"
	for _, key := range []string{"game", "version", "shipped", "file"} {
		address = withQuery(address, key, req.query(key))
	}
	return address
}

// showEditor opens even for a game that has left play, since the browser may hold a draft of it.
func showEditor(req *request) error {
	if req.outline.You.Role != events.GM {
		return access.ErrOnlyGM
	}
	if req.outline.Archived {
		return showArchived(req)
	}
	// The editions are read first, so a change made meanwhile is told of rather than missed.
	page, err := req.newEditor(starter.Source(req.viewer.Lang))
	if err != nil {
		return err
	}
	if name := req.query("game"); name != "" {
		file, err := req.gameFile(name)
		if err != nil && !fault.Is(err, fault.CodeUnknown) {
			return err
		}
		page.Source, req.refusal = cmp.Or(file.Source, page.Source), err
	}
	return req.renderEditor(page)
}

var editorFormTooLarge = text.Say("that is far more than the {1} KiB that a game file may have", "это намного больше {1} КиБ, отведённых файлу игры")

func (req *request) readEditorForm() error {
	if req.outline.You.Role != events.GM {
		return access.ErrOnlyGM
	}
	req.r.Body = http.MaxBytesReader(req.w, req.r.Body, maxEditorForm)
	err := req.r.ParseMultipartForm(maxEditorForm)
	if _, large := errors.AsType[*http.MaxBytesError](err); large {
		return fault.Invalid(editorFormTooLarge, gamefile.MaxSize>>10)
	} else if err != nil {
		return errBadForm
	}
	return nil
}

var errNoGameFile = fault.Invalid(text.Say("choose a file", "выберите файл"))

// uploadGame opens a file in the editor, where it is checked and previewed like any other text.
func uploadGame(req *request) error {
	source, err := req.readGameUpload()
	if err != nil {
		req.r.Form = map[string][]string{"back": {req.base() + "/games"}}
		return req.refuse(err, showGames)
	}
	page, err := req.newEditor(source)
	if err != nil {
		return err
	}
	page.Address = withQuery(page.Address, "file", events.HashOf([]byte(source))[:12])
	return req.renderEditor(page)
}

func (req *request) readGameUpload() (string, error) {
	if err := req.readEditorForm(); err != nil {
		return "", err
	}
	file, _, err := req.r.FormFile("file")
	if err != nil {
		return "", errNoGameFile
	}
	defer file.Close()
	return campaign.GameSource(campaign.GameUpload{Upload: campaign.Upload{File: file, Encoding: req.r.Form.Get("encoding")}})
}

func submitEditor(req *request) error {
	if err := req.readEditorForm(); err != nil {
		return err
	}
	sent := req.r.PostForm
	page := &editorPage{Source: sent.Get("source"), Opened: sent.Get("opened"), Address: req.editorAddress(), Scratch: scratchPadOf(sent)}
	return req.renderEditor(page)
}

func (p *editorPage) upload() campaign.GameUpload {
	return campaign.GameUpload{Upload: campaign.Upload{File: strings.NewReader(p.Source)}}
}

// renderEditor does what the pressed button asks. Whatever goes wrong is told beside the text.
func (req *request) renderEditor(page *editorPage) (err error) {
	page.Schema = gameschema.Path
	page.Check, err = req.campaign.CheckGame(req.ctx, page.upload())
	page.Unreadable = req.explain(err)
	if opened, err := strconv.Atoi(req.query("version")); err == nil && opened < page.Check.Version {
		page.OlderVersion = opened
	}
	if req.r.PostForm.Get("do") == "download" {
		req.sendGame(cmp.Or(page.Check.Game, &client.Game{ID: "game"}).ID, strings.ReplaceAll(page.Source, "\r\n", "\n"))
		return nil
	}
	if page.Check.Game != nil {
		if seq := req.changeGame(page); seq != 0 {
			return req.redirect(withQuery(req.base()+"/games", "done", seq))
		}
		req.tryLines(page)
	}
	return req.render("editor", page)
}

// marked is a problem's line, cut at its column.
type marked struct{ Before, At, After string }

func markedOf(r client.Remark) marked {
	letters := []rune(r.Text + " ")
	at := min(max(r.Mark-1, 0), len(letters)-1)
	return marked{strings.TrimLeft(string(letters[:at]), " "), string(letters[at]), string(letters[at+1:])}
}
