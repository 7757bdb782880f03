package terminal

import (
	"fmt"
	"strings"

	"letopis/api/client"
	"letopis/internal/base/text"
)

var (
	noMembers   = text.Say("There are no members yet. To invite one: letopis invite NAME", "Участников пока нет. Пригласить: letopis invite ИМЯ")
	isPublic    = text.Say("Anyone with a link can read this campaign.", "Эту кампанию может читать любой по ссылке.")
	mayEnter    = text.Say("Players may enter their own dice.", "Игроки могут вводить свои кубики.")
	noDevices   = text.Say("There are no tokens to revoke.", "Токенов, которые можно отозвать, нет.")
	serverOwner = text.T("the server's owner", "владелец сервера")
	unusedLink  = text.T("link, not yet opened", "ссылка, ещё не открыта")
	thisDevice  = text.T("this one", "текущее")
	linkOnce    = text.Say("This link signs in one browser, and is not shown again:", "По этой ссылке можно войти в одном браузере; больше она показана не будет:")
	linkToken   = text.Say("Or, in place of opening it, use its token with --server:", "Или, не открывая её, укажите её токен вместе с --server:")
)

// Roster writes the members with their roles and sheets.
func (p *Page) Roster(roster client.Roster) {
	if len(roster.Members) == 0 {
		p.Say(noMembers)
	}
	var rows []row
	for _, m := range roster.Members {
		rows = append(rows, cells(bold(m.Name), faint(m.RoleLabel), plain(strings.Join(m.Sheets, ", "))))
	}
	p.table(0, rows)
	if roster.Public {
		p.Say(isPublic)
	}
	if roster.EnteredDice {
		p.Say(mayEnter)
	}
}

// Devices writes tokens by their ids.
func (p *Page) Devices(devices []client.Device) {
	if len(devices) == 0 {
		p.Say(noDevices)
	}
	var rows []row
	for _, d := range devices {
		holder, remarks := text.Join(" · ", d.Member, d.Campaign), cell{plain(d.Label)}
		if holder == "" {
			holder = serverOwner.In(p.Lang)
		}
		if d.Link {
			remarks = append(remarks, faint("("+unusedLink.In(p.Lang)+")"))
		}
		if d.Current {
			remarks = append(remarks, good("("+thisDevice.In(p.Lang)+")"))
		}
		rows = append(rows, row{{bold(d.ID)}, {plain(holder)}, {faint(moment(d.Issued))}, remarks})
	}
	p.table(0, rows)
}

// Cautions writes what a reader must not overlook.
func (p *Page) Cautions(notes []string) {
	for _, n := range notes {
		p.line(0, warn(n))
	}
}

// Link writes a way to sign in.
func (p *Page) Link(link client.Link) {
	p.Say(linkOnce)
	p.Command(link.URL)
	p.Say(linkToken)
	p.Command("--token " + link.Token)
}

var (
	emptyDocket  = text.Say("Nothing waits for a ruling.", "Решений никто не ждёт.")
	proposed     = text.Say("Proposed: {1}", "Предложено: {1}")
	cannotAccept = text.Say("It cannot be accepted: {1}", "Принять это нельзя: {1}")
	toAccept     = text.Say("accept {1}", "принять {1}")
	notPreviewed = text.T("add --preview to see what it would change", "добавьте --preview, чтобы увидеть последствия")
	toUphold     = text.Say("uphold {1} # …", "подтвердить {1} # …")
	looseEnds    = text.T("Loose ends", "Осталось доиграть")
	afterRuling  = text.Say("after ruling #{1}", "после решения #{1}")
)

// Docket writes the open disputes, each with its proposal's consequences, and the loose ends.
func (p *Page) Docket(docket client.Docket) {
	if len(docket.Disputes)+len(docket.LooseEnds) == 0 {
		p.Say(emptyDocket)
	}
	for _, d := range docket.Disputes {
		p.Gap()
		p.dispute(d)
	}
	var rows []row
	for _, end := range docket.LooseEnds {
		rows = append(rows,
			row{{bold(number(end.Entry))}, {plain(end.Line)}},
			row{nil, {warn(fmt.Sprintf("%s: %s", end.Sheet, end.OwesLabel)), faint("(" + afterRuling.In(p.Lang, end.Ruling) + ")")}})
		for _, offer := range end.Offers {
			rows = append(rows, row{nil, {typed(offer.Line), note(offer.Note)}})
		}
	}
	if len(rows) > 0 {
		p.Gap()
	}
	p.section(0, looseEnds, rows)
}

func (p *Page) dispute(d client.Dispute) {
	d.Entry.History, d.Entry.Offers = nil, nil
	p.dated(d.Entry)
	var thread []row
	for _, m := range append([]client.Mention{d.Opened}, d.Comments...) {
		thread = append(thread, cells(faint(number(m.Seq)), bold(m.Author), plain(m.Note)))
	}
	p.table(body, thread)
	if d.Proposal != "" {
		p.line(body, bold(proposed.In(p.Lang, d.Proposal)))
	}
	if d.Problem != "" {
		p.line(body, bad(cannotAccept.In(p.Lang, d.Problem)))
	}
	if d.Preview != nil {
		p.odds(d.Preview.Odds)
		p.ruling(*d.Preview)
		p.line(body, typed(toAccept.In(p.Lang, d.Entry.Seq)))
	} else if d.Proposal != "" && d.Problem == "" {
		p.line(body, typed(toAccept.In(p.Lang, d.Entry.Seq)), note(notPreviewed.In(p.Lang)))
	}
	p.line(body, typed(toUphold.In(p.Lang, d.Entry.Seq)))
}
