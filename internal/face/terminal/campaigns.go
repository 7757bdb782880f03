package terminal

import (
	"strconv"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/text"
	"letopis/internal/view"
)

var archiveHeading = text.T("In the archive", "В архиве")

// Campaigns lists campaigns, the archived ones apart, and marks the one with the current id.
func (p *Page) Campaigns(campaigns []client.Campaign, current string) {
	if len(campaigns) == 0 {
		p.Say(noCampaigns)
	}
	inPlay, inArchive := view.SplitArchived(campaigns)
	if p.campaigns(inPlay, current); inArchive != nil {
		p.Heading(archiveHeading.In(p.Lang))
		p.campaigns(inArchive, current)
	}
}

func (p *Page) campaigns(campaigns []client.Campaign, current string) {
	var rows []row
	for _, c := range campaigns {
		name := cell{bold(c.Name)}
		if c.ID == current {
			name = append(name, good(currentLabel.In(p.Lang)))
		}
		rows = append(rows, row{name, {plain(entryCount.In(p.Lang, c.Head.Seq))}, {faint(c.ID)}, {bad(c.Damage)}})
	}
	p.table(0, rows)
}

var (
	chainHolds = text.Say("The chain holds: {1} {1|entry|entries}.", "Цепочка цела: {1} {1|запись|записи|записей}.")
	headLabel  = text.T("Last hash:", "Последний хеш:")
	rollsLabel = text.T("Rolls", "Броски")
	verified   = text.T("verified against the keys committed beforehand", "проверено по заранее закреплённым ключам")
	entered    = text.T("entered by hand, so not verifiable", "введено вручную, проверить нельзя")
	onForum    = text.T("rolled on a forum, so not verifiable", "брошено на форуме, проверить нельзя")
	overridden = text.T("overridden by a ruling", "заменено решением мастера")
	sealed     = text.T("sealed", "закрыто")
	withheld   = text.Say("Sealed parts left out of this export: {1}.", "Закрытых частей, не вошедших в выгрузку: {1}.")
)

// Report writes what verifying checked.
func (p *Page) Report(r events.Report) {
	p.line(0, good(chainHolds.In(p.Lang, r.Entries)))
	p.line(0, plain(headLabel.In(p.Lang)), faint(string(r.Head.Hash)))
	p.Heading(rollsLabel.In(p.Lang))
	count := func(n int, label text.Text) summand { return summand{strconv.Itoa(n), cell{plain(label.In(p.Lang))}} }
	p.sum(2, []summand{
		count(r.Verified, verified), count(r.Entered, entered), count(r.Forum, onForum), count(r.Overridden, overridden), count(r.Sealed, sealed),
	})
	if r.Withheld > 0 {
		p.Say(withheld, r.Withheld)
	}
}

var (
	projectionsAgree   = text.T("The projections agree with the log.", "Проекции совпадают с журналом.")
	projectionsRebuilt = text.T("The projections differed from the log, and have been built anew. The log itself is whole.",
		"Проекции расходились с журналом и построены заново. Сам журнал цел.")
)

// Verification says how the projections compared with the log, if they were compared.
func (p *Page) Verification(v *client.Verification) {
	switch {
	case v == nil:
	case v.Rebuilt:
		p.line(0, bad(projectionsRebuilt.In(p.Lang)))
	default:
		p.line(0, good(projectionsAgree.In(p.Lang)))
	}
}
