// Package view turns projections into what users read, in one language.
//
// It holds the [Presenter], and the wording that every job shares: names, lines, rolls, changes
// and offers. Each job is a package below it that takes a presenter: entries.Of(p).Log(query).
package view

import (
	"slices"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/text"
	"letopis/internal/decide/record"
	"letopis/internal/history"
	"letopis/projections"
	"letopis/rules"
)

// Presenter answers questions about one campaign, at one moment and in one language.
type Presenter struct {
	Registry *rules.Registry
	Reader   *projections.Reader
	// Member is the viewer.
	Member projections.Member
	Lang   text.Lang
	// Now is the latest state, and Names is that with the sheets that rulings have removed.
	Now, Names *rules.State
	// Outages are the times through which the clocks of deadlines stood still.
	Outages []history.Outage
}

// NewPresenter tells a member what a reader reads. It hides nothing: the reader must be the one that they may see.
func NewPresenter(registry *rules.Registry, reader *projections.Reader, member projections.Member, lang text.Lang) (*Presenter, error) {
	now, err := reader.State()
	if err != nil {
		return nil, err
	}
	removed, err := reader.RemovedSheets()
	if err != nil {
		return nil, err
	}
	pr := &Presenter{Registry: registry, Reader: reader, Member: member, Lang: lang, Now: now, Names: now}
	pr.know(removed)
	return pr, nil
}

// In returns the same presenter in another language.
func (pr *Presenter) In(lang text.Lang) *Presenter {
	other := *pr
	other.Lang = lang
	return &other
}

// Assuming returns a presenter of a state that is not recorded yet.
func (pr *Presenter) Assuming(st *rules.State) *Presenter {
	other := *pr
	other.Now, other.Names = st, st
	other.know(pr.Names.Sheets)
	return &other
}

// know adds sheets that the latest state lacks, for their names.
func (pr *Presenter) know(sheets []*rules.Sheet) {
	names := *pr.Names
	for _, s := range sheets {
		if names.Sheet(s.ID) == nil {
			names.Sheets = append(slices.Clip(names.Sheets), &rules.Sheet{ID: s.ID, Name: s.Name, Kind: s.Kind, Scene: rules.FirstScene})
		}
	}
	pr.Names = &names
}

// CampaignOf tells a campaign in brief.
func CampaignOf(c *projections.Campaign, viewer projections.Member, lang text.Lang) client.Campaign {
	brief := client.Campaign{ID: c.ID.String(), Name: c.Name, Head: c.Head, You: MemberOf(viewer, lang), Public: c.Roster.Public, Archived: c.Roster.Archived}
	if c.Damage != nil {
		brief.Damage = c.Damage.In(lang)
	}
	return brief
}

// Campaign tells the presenter's campaign in brief.
func (pr *Presenter) Campaign() client.Campaign {
	return CampaignOf(pr.Reader.Campaign, pr.Member, pr.Lang)
}

// IsGM reports whether the viewer runs the campaign.
func (pr *Presenter) IsGM() bool { return pr.Member.Role == events.GM }

// Archived reports that the campaign takes no play, so nothing is offered and nobody is waited for.
func (pr *Presenter) Archived() bool { return pr.Reader.Roster.Archived }

// Plays reports whether the viewer may act for a sheet.
func (pr *Presenter) Plays(sheet rules.ID) bool {
	return !pr.Archived() && pr.Reader.Roster.Plays(pr.Member, sheet)
}

// PlayerOf names the member who was handed a sheet, if any was.
func (pr *Presenter) PlayerOf(sheet rules.ID) string { return pr.Reader.Roster.PlayerOf(sheet).Name }

// Say puts a phrase into the viewer's language.
func (pr *Presenter) Say(p *text.Phrase, args ...any) string { return p.In(pr.Lang, args...) }

// Messages puts what the rules said into the viewer's language.
func (pr *Presenter) Messages(all []rules.Message) []string {
	var told []string
	for _, m := range all {
		told = append(told, pr.Message(m))
	}
	return told
}

// MemberOf tells a member.
func MemberOf(m projections.Member, lang text.Lang) client.Member {
	return client.Member{ID: m.ID, Name: m.Name, Role: m.Role, RoleLabel: record.RoleLabel(m.Role, lang)}
}

// Vocabulary has the words of the campaign's rules.
func (pr *Presenter) Vocabulary() *text.Glossary { return pr.Registry.Words(rules.Intent{}) }

// Message words one that an entry has stored, which may be of a game that only this campaign plays.
func (pr *Presenter) Message(m rules.Message) string { return pr.Vocabulary().Adopt(m).In(pr.Lang) }
