package view

import "letopis/api/client"

// SplitArchived sets the archived campaigns apart, as every list of them does. Both keep their order.
func SplitArchived(all []client.Campaign) (inPlay, archived []client.Campaign) {
	for _, c := range all {
		if c.Archived {
			archived = append(archived, c)
		} else {
			inPlay = append(inPlay, c)
		}
	}
	return inPlay, archived
}

// Likeliest returns the campaigns that somebody who names none may mean: those in play, or failing that the archived.
func Likeliest(all []client.Campaign) []client.Campaign {
	if inPlay, _ := SplitArchived(all); inPlay != nil {
		return inPlay
	}
	return all
}
