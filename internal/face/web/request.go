package web

import (
	"context"
	"errors"
	"net/http"
	"strconv"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/view"
	"letopis/rules"
)

// request is one request, with who makes it.
type request struct {
	w      http.ResponseWriter
	r      *http.Request
	ctx    context.Context
	engine *campaign.Engine
	viewer access.Viewer
	// campaign and outline are set on a campaign's pages.
	campaign *campaign.Campaign
	outline  *view.Outline
	// signedOut means that the browser came with a token that no longer works, and has no other.
	signedOut bool
	// refusal is why the form on the page was not accepted.
	refusal error
}

var errNoCampaign = fault.Unknown(text.Say(
	"this campaign is private or does not exist; if you play in it, open your invitation in this browser, or ask the GM for a new one",
	"эта кампания закрыта или не существует; если вы в ней играете, откройте приглашение в этом браузере или попросите у мастера новое"))

// errSignedOut goes by the browser's cookie alone, so it does not tell whether the campaign exists.
var errSignedOut = fault.Forbidden(text.Say(
	"this device is no longer signed in: its access was revoked, its member was dismissed, or the campaign was erased or taken back to a backup; to come back, ask for a new link",
	"вход с этого устройства больше не действует: его отозвали, участника исключили либо кампанию стёрли или вернули к резервной копии; чтобы вернуться, попросите новую ссылку"))

func (req *request) asOwner() error { return req.authenticate(ownerCookie) }

// enterCampaign prefers a member's cookie to the owner's, so that an owner who also plays acts under their own name.
func (req *request) enterCampaign() error {
	id, err := uuid.Parse(req.r.PathValue("campaign"))
	if err != nil {
		return errNoCampaign
	}
	if err := req.authenticate(id.String(), ownerCookie); err != nil {
		return err
	}
	req.signedOut = req.viewer == access.Visitor(req.viewer.Lang) && req.cookie(id.String())+req.cookie(ownerCookie) != ""
	switch req.campaign, err = req.engine.Campaign(req.ctx, req.viewer, id.String()); {
	case fault.Is(err, fault.CodeUnknown) && req.signedOut:
		return errSignedOut
	case fault.Is(err, fault.CodeUnknown):
		return errNoCampaign
	case err != nil:
		return err
	}
	outline, err := req.campaign.Outline(req.ctx)
	if err == nil {
		req.outline = &outline
	}
	return err
}

func (req *request) base() string { return "/c/" + req.outline.ID }

func (req *request) kindOf(sheet client.Sheet) *rules.Kind { return req.outline.Rules.Kind(sheet.Kind) }

func (req *request) query(key string) string { return req.r.URL.Query().Get(key) }

var notAnEntry = text.Say("“{1}” is not an entry's number", "«{1}» — не номер записи")

// parseSeq reads nothing as 0.
func parseSeq(typed string) (rules.Seq, error) {
	n, err := strconv.ParseUint(typed, 10, 31)
	if err != nil && typed != "" {
		return 0, fault.Invalid(notAnEntry, typed)
	}
	return rules.Seq(n), nil
}

// maxForm is far more than a line of the greatest length takes, even percent-encoded.
const maxForm = 128 << 10

var (
	formTooLarge = text.Say("a form must be under {1} bytes", "форма должна быть меньше {1} байт")
	errBadForm   = fault.Invalid(text.Say("the form did not arrive whole; send it again", "форма пришла не целиком; отправьте её ещё раз"))
)

// readForm fills req.r.Form.
func (req *request) readForm() error {
	req.r.Body = http.MaxBytesReader(req.w, req.r.Body, maxForm)
	err := req.r.ParseForm()
	if _, large := errors.AsType[*http.MaxBytesError](err); large {
		return fault.Invalid(formTooLarge, maxForm)
	} else if err != nil {
		return errBadForm
	}
	return nil
}

// command is the id that the form was rendered with, which makes a double tap record once.
func (req *request) command() uuid.UUID {
	id, _ := campaign.CommandOf(req.viewer, req.r.PostForm.Get("command")) // without one, the engine makes its own
	return id
}

func (req *request) redirect(to string) error {
	http.Redirect(req.w, req.r, to, http.StatusSeeOther)
	return nil
}

var nothingThere = text.Say("there is no page at {1}", "страницы {1} нет")

func notFound(req *request) error { return fault.Unknown(nothingThere, req.r.URL.Path) }
