package web

import (
	"encoding/json"
	"errors"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/view"
	"letopis/rules"
)

// gameChange is the part of the editor that puts its text into play.
type gameChange struct {
	// Overtaken means that the game in play is no longer what it was when the editor was opened.
	// Edition is what it is now, which the GM must agree to replace.
	Overtaken bool
	Edition   string
	// Mends means that the preview is of a fix.
	Mends   bool
	Preview *client.Entry
	Refusal string
	// Problems are those that a fix meets where its version stands, and the check at the latest entry does not.
	Problems []client.Remark
}

// The values of the buttons that preview, which the form then keeps for the button that records.
const (
	addGame = "add"
	fixGame = "fix"
)

var errOvertaken = fault.Conflict(text.Say(
	"nothing was recorded, because the game was changed after you opened the editor; look at the preview, and tick the box under it to go on",
	"ничего не записано: игру изменили после того, как вы открыли редактор; посмотрите предпросмотр и, чтобы продолжить, поставьте галочку под ним"))

// changeGame returns the entry that it has recorded, or 0. After a refusal it previews again.
func (req *request) changeGame(page *editorPage) rules.Seq {
	sent, change := req.r.PostForm, &page.Change
	how, refusal := sent.Get("do"), req.noteOvertaking(page)
	if how != addGame && how != fixGame {
		how = sent.Get("previewed")
	}
	change.Mends = how == fixGame
	if expect := events.Hash(sent.Get("expect")); refusal == nil && sent.Get("do") == "record" && expect != "" {
		var done client.Entry
		if change.Overtaken && sent.Get("replace") != change.Edition {
			refusal = errOvertaken
		} else if done, refusal = req.sendChange(page, expect); refusal == nil {
			return done.Seq
		}
	}
	if how != "" {
		preview, err := req.sendChange(page, "")
		if err == nil {
			change.Preview = &preview
			err = req.noteOvertaking(page) // it may have happened during the preview
		}
		if err != nil {
			refusal, change.Problems = err, view.FailureOf(err, req.viewer.Lang).Problems
		}
	}
	if change.Refusal = req.explain(refusal); errors.Is(refusal, campaign.ErrFileChanged) {
		change.Refusal = req.explain(errNotAsShown)
	}
	return 0
}

var errNotAsShown = fault.Conflict(text.Say(
	"nothing was recorded, because the text or its consequences have changed since the preview; look at it as it is now, and confirm again",
	"ничего не записано: после предпросмотра изменился текст или его последствия; посмотрите, как всё обстоит теперь, и подтвердите ещё раз"))

// sendChange previews, unless it has a preview's digest.
func (req *request) sendChange(page *editorPage, expect events.Hash) (client.Entry, error) {
	upload, note := page.upload(), ""
	if upload.Preview, upload.Expect = expect == "", expect; !upload.Preview {
		upload.Command, note = req.command(), req.r.PostForm.Get("note")
	}
	if page.Change.Mends {
		return req.campaign.FixGame(req.ctx, upload, note)
	}
	return req.campaign.AddGame(req.ctx, upload, note)
}

// noteOvertaking goes by the id in the text, which need not be that of the game that was opened.
// A text that is in play already overwrites nothing, and is what a second tap on the button sends.
func (req *request) noteOvertaking(page *editorPage) error {
	var opened campaign.Editions
	if json.Unmarshal([]byte(page.Opened), &opened) != nil {
		return errBadForm
	}
	now, err := req.campaign.Editions(req.ctx)
	id := page.Check.Game.ID
	page.Change.Overtaken = err == nil && !page.Check.Unchanged && now.Of(id) != opened.Of(id)
	page.Change.Edition = id + " " + now.Of(id)
	return err
}
