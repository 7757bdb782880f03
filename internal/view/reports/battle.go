package reports

import (
	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/view"
	"letopis/internal/view/entries"
	"letopis/internal/view/sheets"
	"letopis/projections"
	"letopis/rules"
	"letopis/rules/table"
)

// BattleReport is how a battle came out, or how it stands.
type BattleReport struct {
	Start rules.Seq
	Scene string
	Round int64
	// Sheets are those seated at the last, as the battle left them.
	Sheets []client.Sheet
	// End is the entry that ended it, if one has.
	End *client.Entry
}

var noBattleYet = text.Say("there has been no battle yet", "боёв ещё не было")

// Battle reports on the battle that an entry is part of. Without an entry it takes the latest.
func (pr Presenter) Battle(seq rules.Seq) (BattleReport, error) {
	f, err := pr.Filter(view.LogQuery{Battle: seq, Limit: view.MaxPage, PlayOrder: true})
	if err != nil {
		return BattleReport{}, err
	}
	if seq == 0 {
		f.Actions = []rules.Word{table.StartBattle}
	}
	for e, err := range pr.Backward(f) {
		switch {
		case err != nil:
			return BattleReport{}, err
		case !e.IsPlay() || e.Status != events.Standing:
		case seq == 0:
			return pr.Battle(e.Seq)
		default:
			return pr.battleUpTo(e)
		}
	}
	if seq != 0 {
		return BattleReport{}, fault.Invalid(view.NoBattle, seq)
	}
	return BattleReport{}, fault.Unknown(noBattleYet)
}

func (pr Presenter) battleUpTo(last *projections.Entry) (BattleReport, error) {
	after, err := pr.Reader.Corrected(last.Place)
	if err != nil {
		return BattleReport{}, err
	}
	told, scene := BattleReport{Start: last.Battle, Scene: pr.SceneName(after, last.Scene)}, after.Scene(last.Scene)
	if scene.Battle == nil {
		before, err := pr.Reader.Corrected(last.Place - 1)
		if err != nil {
			return told, err
		}
		end, err := entries.Of(pr.Presenter).Entry(last.Seq)
		if err != nil {
			return told, err
		}
		scene, told.End = before.Scene(last.Scene), &end
	}
	told.Round = scene.Battle.Round
	for _, seat := range scene.Battle.Seats {
		told.Sheets = append(told.Sheets, sheets.Of(pr.Presenter).SheetIn(after, after.Sheet(seat.Sheet)))
	}
	return told, nil
}

// LastBattleEnd tells the entry that ended the latest battle of any of the sheets, if one has.
func (pr Presenter) LastBattleEnd(sheets []string) (*client.Entry, error) {
	ids := make([]rules.ID, len(sheets))
	for i, typed := range sheets {
		s, err := view.FindSheet(pr.Now, typed)
		if err != nil {
			return nil, err
		}
		ids[i] = s.ID
	}
	end, err := pr.Reader.LastBattleEnd(ids)
	if end == nil {
		return nil, err
	}
	told, err := entries.Of(pr.Presenter).Brief(end, nil)
	return &told, err
}
