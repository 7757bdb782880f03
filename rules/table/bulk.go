package table

import "letopis/rules"

var (
	rowsFact  = words.Word("rows", "Rows", "Строк")
	rollsFact = words.Word("rolls", "Rolls", "Бросков")

	loadAction = rules.Action{
		Name: rules.Load, Subject: rules.Table, GM: true, Bulk: true,
		Decide: func(d *rules.Decision) error {
			d.Fact(rowsFact, int64(len(d.Intent().Steps)))
			return d.TakeSteps()
		},
	}
	forumAction = rules.Action{
		Name: rules.ForumImport, Subject: rules.Table, GM: true, Bulk: true,
		Decide: func(d *rules.Decision) error {
			d.Fact(rollsFact, int64(len(d.Intent().Thread)))
			d.Recite(d.Intent().Thread)
			return nil
		},
	}
)
