package terminal

import (
	"fmt"
	"strings"
	"time"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/text"
	"letopis/rules"
)

// body is the indent of everything under an entry's first line.
const body = 5

var (
	previewLabel = text.T("Preview:", "Предпросмотр:")
	disputedIn   = text.Say("[disputed in #{1}]", "[оспорено в #{1}]")
	overturnedIn = text.Say("[overturned by #{1}]", "[отменено решением #{1}]")
	waived       = text.Say("Waived by the GM: {1}", "Мастер разрешил вопреки правилу: {1}")
	during       = text.Say("in round {1}", "в раунде {1}")
	hashLabel    = text.T("Hash:", "Хеш:")
	history      = text.T("History", "История")
	offered      = text.T("Possible next", "Что можно дальше")
	publicReason = text.Say("Players read a ruling's reason, even if its entry is secret.", "Причину решения читают игроки, даже если сама запись тайная.")
	notRecorded  = text.Say("Nothing was recorded.", "Ничего не записано.")
	commitWith   = text.Say("Nothing was recorded. To record exactly this, give the line to do with",
		"Ничего не записано. Чтобы записать именно это, передайте строку команде do с флагом")
)

func number(seq rules.Seq) string {
	if seq == 0 {
		return ""
	}
	return fmt.Sprintf("#%d", seq)
}

func moment(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Local().Format("2006-01-02 15:04")
}

func note(s string) span {
	if s == "" {
		return span{}
	}
	return faint("# " + s)
}

// Entry writes an entry with its working and its consequences.
func (p *Page) Entry(e client.Entry) {
	if isOfGameFile(e) { // nobody typed a line
		p.heading(e, e.Headline)
	} else {
		p.heading(e, e.Line) // it is how a player sees what was understood
	}
	p.details(e)
}

// Record writes an entry as Entry does, with when it was made and its hash.
func (p *Page) Record(e client.Entry) {
	p.dated(e)
	p.line(body, faint(hashLabel.In(p.Lang)), faint(string(e.Hash)))
}

func (p *Page) dated(e client.Entry) {
	p.heading(e, e.Headline)
	if !isNarration(e) {
		p.line(body, typed(e.Line))
	}
	p.line(body, faint(text.Join(" · ", moment(e.Time), e.Author, e.Scene)))
	p.details(e)
}

func (p *Page) heading(e client.Entry, words string) {
	label := number(e.Seq)
	if e.Preview {
		label = previewLabel.In(p.Lang)
	}
	p.table(0, []row{{{bold(fmt.Sprintf("%-3s", label))}, p.title(e, words)}})
}

// title is the entry's sentence or its line, marked if it no longer counts, was moved or is in dispute.
func (p *Page) title(e client.Entry, words string) cell {
	if isNarration(e) {
		words = p.narrator(e)
	}
	title := cell{bold(words)}
	switch {
	case e.OverturnedBy != 0:
		title = cell{struck(words), bad(overturnedIn.In(p.Lang, e.OverturnedBy))}
	case !stands(e.Status):
		title = cell{struck(words), bad("[" + e.StatusLabel + "]")}
	}
	if e.Placement != nil {
		title = append(title, warn("["+e.Placement.Label+"]"))
	}
	if e.Veil != "" {
		title = append(title, faint("["+e.VeilLabel+"]"))
	}
	if e.Dispute != 0 {
		title = append(title, warn(disputedIn.In(p.Lang, e.Dispute)))
	}
	return append(title, note(e.Note))
}

// isOfGameFile reports an add or a fix.
func isOfGameFile(e client.Entry) bool {
	return e.Game != nil && e.Action != rules.Word(events.Overturn)
}

func stands(status events.Status) bool { return status == events.Standing || status == "" }

func (p *Page) details(e client.Entry) {
	if isNarration(e) {
		p.table(body, entryProse(e))
	}
	p.line(body, faint(e.Post))
	p.line(body, bad(e.Lapse))
	if e.During != nil {
		p.line(body, faint(during.In(p.Lang, e.During.Number)))
	}
	for _, warning := range e.Warnings {
		p.line(body, warn(warning))
	}
	p.fileChanges(e.Game)
	if e.Action == rules.ForumImport && len(e.Rolls) > 0 {
		p.line(body, faint(e.Rolls[0].SourceLabel))
		p.thread(body, e.Rolls)
	} else {
		for _, formula := range client.Formulas(e.Rolls) {
			p.roll(formula)
		}
	}
	p.odds(e.Odds)
	p.line(body, result(e), plain(facts(e)))
	for _, refusal := range e.Waived {
		p.line(body, warn(waived.In(p.Lang, refusal)))
	}
	p.battleReport(e.Report)
	for _, n := range e.LooseNotes() {
		p.line(body, plain(n))
	}
	if e.Type == client.RulingEntry {
		p.ruling(e)
	} else {
		p.table(body, changeRows(e.Changes, stands(e.Status)))
	}
	var mentions []row
	for _, m := range e.History {
		mentions = append(mentions, row{{plain(number(m.Seq))}, {faint(text.Join(" · ", moment(m.Time), m.Author))}, p.mention(m)})
		mentions = append(mentions, row{nil, nil, {plain(m.Text)}})
	}
	p.section(body, history, mentions)
	p.section(body, offered, offerRows(e.Offers))
	if e.Then != nil {
		p.Entry(*e.Then)
	}
	if e.Preview && e.Type == client.RulingEntry {
		p.Say(publicReason)
	}
	switch {
	case e.Preview && isOfGameFile(e):
		p.Say(notRecorded)
		p.expect(e.Expect())
	case e.Preview && e.Expect() != "":
		p.Say(commitWith)
		p.Command("--expect " + string(e.Expect()))
	case e.Preview:
		p.Say(notRecorded)
	}
}

// result colours by the ids that games share. Any other result is only bold.
func result(e client.Entry) span {
	switch id := string(e.Result); {
	case !stands(e.Status):
		return struck(e.ResultLabel)
	case strings.HasSuffix(id, string(rules.Success)):
		return good(e.ResultLabel)
	case strings.HasSuffix(id, string(rules.Failure)):
		return bad(e.ResultLabel)
	default:
		return bold(e.ResultLabel)
	}
}

func facts(e client.Entry) string {
	parts := e.FactTexts()
	if len(parts) > 0 && e.ResultLabel != "" {
		return "· " + text.Join(" · ", parts...)
	}
	return text.Join(" · ", parts...)
}

// changeRows names a sheet once for each run of its changes.
func changeRows(changes []client.Change, inForce bool) []row {
	style := plain
	if !inForce {
		style = struck
	}
	var rows []row
	for i, change := range changes {
		sheet := change.Sheet
		if i > 0 && changes[i-1].Sheet == sheet {
			sheet = ""
		}
		rows = append(rows, cells(style(sheet), style(change.Text)))
	}
	return rows
}

func offerRows(offers []client.Offer) []row {
	var rows []row
	for _, offer := range offers {
		rows = append(rows, cells(typed(offer.Line), faint(offer.Note)))
	}
	return rows
}

var notInForce = text.T("[not in force]", "[не действует]")

func (p *Page) mention(m client.Mention) cell {
	if !stands(m.Status) {
		return cell{struck(m.Line), bad(notInForce.In(p.Lang)), note(m.Note)}
	}
	return cell{plain(m.Line), note(m.Note)}
}
