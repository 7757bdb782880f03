package spreadsheet

import (
	"letopis/events"
	"letopis/internal/base/text"
	"letopis/internal/history"
	"letopis/rules"
)

var (
	playerColumn = words.Word("column-player", "Player", "Игрок", "played by", "играет")

	notAPlayer = text.Say("“{1}” is not a player here, so {2} stays with the GM and the name goes into its description; invite them, then hand the sheet over",
		"«{1}» — не игрок этой кампании, поэтому анкета «{2}» остаётся у мастера, а имя попадёт в её описание; пригласите игрока и поручите ему анкету")
	notOpen = text.Say("{1} is secret or offstage, so it is not handed to {2}", "анкета «{1}» тайная или ещё не вышла на сцену, поэтому игрок {2} её не получит")
)

// Handover gives a new sheet to a member. It is a record, and so no step of the load.
type Handover struct {
	Tab    string
	Line   int
	Sheet  *rules.Sheet
	Member string
}

// Among returns the file for a table with these members, whom it may name as players.
func (f *File) Among(roster history.Roster) *File {
	among := *f
	among.roster = roster
	return &among
}

func (p *planner) namesPlayer(c cell) bool { return p.options.Keep && spells(c.key, playerColumn) }

// finishSheet keeps what the record of the sheet that has just been made says beyond its fields.
func (p *planner) finishSheet(at place, kept extras) {
	s, named := p.After.Sheets[len(p.After.Sheets)-1], kept.player
	switch m := p.roster.MemberNamed(named.value); {
	case m.Role == "" && (named.value == "" || p.roster.IsOwnersName(named.value) || spells(named.value, rules.GMNote)):
	case m.Role == "" || m.Role == events.Spectator:
		p.note(named.says(notAPlayer, text.Excerpt(named.value, rules.MaxName), s))
		kept.description = append(kept.description, cell{place: named.place, value: text.Join(": ", named.key, named.value)})
	case s.Secret || s.Offstage:
		p.note(named.says(notOpen, s, m.Name))
	default:
		p.Handovers = append(p.Handovers, Handover{at.tab, at.row, s, m.Name})
	}
	p.track(s, kept.counters)
	p.describe(at, s, rules.Value{}, kept)
}
