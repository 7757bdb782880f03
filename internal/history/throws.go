package history

import (
	"cmp"
	"slices"

	"letopis/events"
	"letopis/internal/base/dice"
	"letopis/rules"
)

// Throw is a roll as it first fell, whatever rulings did to it afterwards.
type Throw struct {
	rules.Roll
	// Player is who wrote the forum post, or else who played the sheet at the time, or else who made
	// the entry. It is empty for the owner and the table.
	Player string
	// Unsigned marks an imported roll of which nobody knows who made it.
	Unsigned bool
	// Fresh are the indexes of the dice that fell here. A ruling kept the others from an earlier throw, or set them.
	Fresh []int
}

// rolled is a play entry in as little as Throws needs.
type rolled struct {
	seq    rules.Seq
	author events.Author
	roster Roster
	rolls  []rules.Roll
	given  []rules.Die
	thread []rules.ForumRoll
}

// Throws returns every throw, the voided and rerolled ones too, so that each die is fresh exactly once.
// It discloses no revealed entry: a GM chooses those after seeing the dice.
func (r *Reader) Throws() ([]Throw, error) {
	var plays []*rolled
	var roster Roster
	revisions := map[rules.Seq][]events.Revision{}
	for e, err := range r.undisclosed().from(1) {
		switch {
		case err != nil:
			return nil, err
		case e.Record != nil:
			roster = roster.after(e.Record)
		case e.Ruling != nil:
			if err := r.addRevisedOutcomes(revisions, e.Seq); err != nil {
				return nil, err
			}
		}
		if e.IsPlay() {
			plays = append(plays, &rolled{e.Seq, e.Author, roster, e.Outcome.Rolls, e.Given, e.Intent.Thread})
		}
	}
	var throws []Throw
	tags := tagsOf(plays)
	for _, p := range plays {
		if p.thread != nil {
			continue
		}
		if revisions[p.seq] != nil {
			original, err := r.Original(p.seq)
			if err != nil {
				return nil, err
			}
			p.rolls = original.Outcome.Rolls
		}
		throws = append(throws, p.throws(revisions[p.seq], tags)...)
	}
	return append(throws, tags.unplayed()...), nil
}

// addRevisedOutcomes files the outcomes that a ruling gave under their entries.
func (r *Reader) addRevisedOutcomes(revisions map[rules.Seq][]events.Revision, ruling rules.Seq) error {
	recorded, err := r.Recorded(ruling)
	if err != nil {
		return err
	}
	for _, revision := range r.bodyOf(recorded).Ruling.Revisions {
		if revision.Outcome != nil {
			revisions[revision.Seq] = append(revisions[revision.Seq], revision)
		}
	}
	return nil
}

func (p *rolled) throws(revisions []events.Revision, tags forumTags) (throws []Throw) {
	type die struct {
		dice.Address
		source rules.Source
		// from is the reroll that drew it.
		from rules.Seq
	}
	seen := map[die]bool{}
	add := func(rolls []rules.Roll, from rules.Seq) {
		for _, roll := range rolls {
			throw := Throw{Roll: roll, Player: cmp.Or(p.roster.PlayerOf(roll.Sheet).Name, p.author.Name)}
			for i := range roll.Faces {
				d := die{roll.Address(i), roll.Source(i), from}
				if seen[d] || d.source == rules.Overridden {
					continue
				}
				if d.source == rules.Forum {
					tag := tags[p.tagAt(d.Address)]
					if tag.playedIn != p.seq {
						continue
					}
					throw.Player = cmp.Or(tag.imported.Author, throw.Player)
				}
				seen[d], throw.Fresh = true, append(throw.Fresh, i)
			}
			if throw.Fresh != nil {
				throws = append(throws, throw)
			}
		}
	}
	add(p.rolls, 0)
	for _, revision := range revisions {
		add(revision.Outcome.Rolls, revision.DiceFrom)
	}
	return throws
}

func (p *rolled) tagAt(address dice.Address) rules.TagID {
	if i := slices.IndexFunc(p.given, func(d rules.Die) bool { return d.Address == address }); i >= 0 {
		return p.given[i].Tag.ID
	}
	return ""
}
