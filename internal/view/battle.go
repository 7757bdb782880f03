package view

import (
	"slices"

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
	Sheets []Sheet
	// End is the entry that ended it, if one has.
	End *Entry
}

var noBattleYet = text.Say("there has been no battle yet", "боёв ещё не было")

// Battle reports on the battle that an entry is part of. Without an entry it takes the latest.
func (t *Teller) Battle(seq rules.Seq) (BattleReport, error) {
	f, err := t.filter(LogQuery{Battle: seq, Limit: maxPage, PlayOrder: true})
	if err != nil {
		return BattleReport{}, err
	}
	if seq == 0 {
		f.Actions = []rules.Word{table.StartBattle}
	}
	for e, err := range t.backward(f) {
		switch {
		case err != nil:
			return BattleReport{}, err
		case !e.IsPlay() || e.Status != events.Standing:
		case seq == 0:
			return t.Battle(e.Seq)
		default:
			return t.battleUpTo(e)
		}
	}
	if seq != 0 {
		return BattleReport{}, fault.Invalid(noBattle, seq)
	}
	return BattleReport{}, fault.Unknown(noBattleYet)
}

func (t *Teller) battleUpTo(last *projections.Entry) (BattleReport, error) {
	after, err := t.reader.Corrected(last.Place)
	if err != nil {
		return BattleReport{}, err
	}
	told, scene := BattleReport{Start: last.Battle, Scene: t.sceneName(after, last.Scene)}, after.Scene(last.Scene)
	if scene.Battle == nil {
		before, err := t.reader.Corrected(last.Place - 1)
		if err != nil {
			return told, err
		}
		end, err := t.Entry(last.Seq)
		if err != nil {
			return told, err
		}
		scene, told.End = before.Scene(last.Scene), &end
	}
	told.Round = scene.Battle.Round
	for _, seat := range scene.Battle.Seats {
		told.Sheets = append(told.Sheets, t.sheet(after, after.Sheet(seat.Sheet)))
	}
	return told, nil
}

// LastBattleEnd tells the entry that ended the latest battle of any of the sheets, if one has.
func (t *Teller) LastBattleEnd(sheets []string) (*Entry, error) {
	ids := make([]rules.ID, len(sheets))
	for i, typed := range sheets {
		s, err := findSheet(t.now, typed)
		if err != nil {
			return nil, err
		}
		ids[i] = s.ID
	}
	end, err := t.reader.LastBattleEnd(ids)
	if end == nil {
		return nil, err
	}
	told, err := t.entry(end, nil)
	return &told, err
}

// Scenes tells the scene with a name, or all of them.
func (t *Teller) Scenes(name string) ([]Scene, error) {
	f, err := t.filter(LogQuery{Scene: name})
	if err != nil {
		return nil, err
	}
	st, err := t.State(Past{})
	return slices.DeleteFunc(st.Scenes, func(s Scene) bool { return name != "" && s.ID != f.Scene.String() }), err
}
