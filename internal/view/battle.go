package view

import (
	"slices"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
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
func (pr *Presenter) Battle(seq rules.Seq) (BattleReport, error) {
	f, err := pr.filter(LogQuery{Battle: seq, Limit: maxPage, PlayOrder: true})
	if err != nil {
		return BattleReport{}, err
	}
	if seq == 0 {
		f.Actions = []rules.Word{table.StartBattle}
	}
	for e, err := range pr.backward(f) {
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
		return BattleReport{}, fault.Invalid(noBattle, seq)
	}
	return BattleReport{}, fault.Unknown(noBattleYet)
}

func (pr *Presenter) battleUpTo(last *projections.Entry) (BattleReport, error) {
	after, err := pr.reader.Corrected(last.Place)
	if err != nil {
		return BattleReport{}, err
	}
	told, scene := BattleReport{Start: last.Battle, Scene: pr.sceneName(after, last.Scene)}, after.Scene(last.Scene)
	if scene.Battle == nil {
		before, err := pr.reader.Corrected(last.Place - 1)
		if err != nil {
			return told, err
		}
		end, err := pr.Entry(last.Seq)
		if err != nil {
			return told, err
		}
		scene, told.End = before.Scene(last.Scene), &end
	}
	told.Round = scene.Battle.Round
	for _, seat := range scene.Battle.Seats {
		told.Sheets = append(told.Sheets, pr.sheet(after, after.Sheet(seat.Sheet)))
	}
	return told, nil
}

// LastBattleEnd tells the entry that ended the latest battle of any of the sheets, if one has.
func (pr *Presenter) LastBattleEnd(sheets []string) (*client.Entry, error) {
	ids := make([]rules.ID, len(sheets))
	for i, typed := range sheets {
		s, err := findSheet(pr.now, typed)
		if err != nil {
			return nil, err
		}
		ids[i] = s.ID
	}
	end, err := pr.reader.LastBattleEnd(ids)
	if end == nil {
		return nil, err
	}
	told, err := pr.entry(end, nil)
	return &told, err
}

// Scenes tells the scene with a name, or all of them.
func (pr *Presenter) Scenes(name string) ([]client.Scene, error) {
	f, err := pr.filter(LogQuery{Scene: name})
	if err != nil {
		return nil, err
	}
	st, err := pr.State(client.Past{})
	return slices.DeleteFunc(st.Scenes, func(s client.Scene) bool { return name != "" && s.ID != f.Scene.String() }), err
}
