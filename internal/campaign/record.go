package campaign

import (
	"letopis/events"
	"letopis/internal/fault"
	"letopis/internal/line"
	"letopis/internal/ruling"
	"letopis/internal/text"
	"letopis/rules"
)

var (
	words = text.NewGlossary("campaign")

	dispute = words.Word(rules.Word(events.Disputed), "Dispute", "Оспорить")
	post    = line.PostParam.Name

	linkParam = rules.Param{
		Name: words.Word("link", "Link", "Ссылка"), Type: rules.Link, Operand: true, Required: true, Help: line.PostParam.Help,
	}
)

// records declares the lines that add a fact about an entry and decide nothing.
func records() rules.Game {
	return rules.Game{Name: "records", Words: words, Actions: []rules.Action{{
		Name:    dispute,
		Help:    text.T("Ask the GM to look at an entry again.", "Попросить мастера пересмотреть запись."),
		Example: text.T("dispute 12 # that bonus had expired", "оспорить 12 # этот бонус уже не действовал"),
		Subject: rules.Table, Params: rules.Params{ruling.EntryParam()},
	}, {
		Name:    post,
		Help:    text.T("Attach the link of its forum post to an entry.", "Прикрепить к записи ссылку на её пост на форуме."),
		Example: text.T("post 12 https://forum.example/t/7#p45", "пост 12 https://forum.example/t/7#p45"),
		Subject: rules.Table, Params: rules.Params{ruling.EntryParam(), linkParam},
	}}}
}

var (
	noGrounds       = text.Say("a dispute needs a reason: end the line with # and say why", "для спора нужна причина: допишите в конце строки # и объяснение")
	disputedAlready = text.Say("entry {1} is already disputed, in entry {2}", "запись {1} уже оспорена в записи {2}")
)

// note drafts a record.
func (d *draft) note(command line.Command) error {
	args := command.Intent.Args
	target := args[ruling.EntryParam().Name].Entry()
	d.body.Record = &events.Record{Type: events.RecordType(command.Action.Name), Target: target}
	if command.Action.Name == post {
		d.body.Post = args[linkParam.Name].Text()
		_, err := ruling.Find(d.reader, target)
		return err
	}
	if d.body.Note == "" {
		return fault.Invalid(noGrounds)
	}
	if _, err := ruling.Disputable(d.reader, target); err != nil {
		return err
	}
	open, err := d.reader.Dispute(target)
	if open != 0 {
		return fault.Refused(disputedAlready, target, open)
	}
	return err
}
