package history

import "letopis/rules"

// forumTags are a campaign's forum rolls. One can be in several entries: imported, claimed, and claimed again after a void.
type forumTags map[rules.TagID]forumTag

type forumTag struct {
	imported rules.ForumRoll
	// playedIn is the first entry whose dice it was.
	playedIn rules.Seq
}

func tagsOf(plays []*rolled) forumTags {
	tags := forumTags{}
	for _, p := range plays {
		for _, roll := range p.thread {
			tags[roll.ID] = forumTag{roll, tags[roll.ID].playedIn}
		}
		for _, die := range p.given {
			if tag := tags[die.Tag.ID]; die.Tag.ID != "" && tag.playedIn == 0 {
				tags[die.Tag.ID] = forumTag{tag.imported, p.seq}
			}
		}
	}
	return tags
}

// unplayed returns, in no order, the imported rolls that no action has counted.
func (tags forumTags) unplayed() (throws []Throw) {
	for _, tag := range tags {
		if tag.playedIn != 0 {
			continue
		}
		throw := Throw{Roll: tag.imported.Roll(0), Player: tag.imported.Author, Unsigned: tag.imported.Author == ""}
		for i := range throw.Faces {
			throw.Fresh = append(throw.Fresh, i)
		}
		throws = append(throws, throw)
	}
	return throws
}
