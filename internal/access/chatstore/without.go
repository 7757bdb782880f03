package chatstore

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"github.com/google/uuid"

	"letopis/internal/journal"
)

// Without takes a campaign's seats and groups out of a backup.
func (b Backup) Without(campaign uuid.UUID) (left Backup) {
	for _, a := range b.Accounts {
		a.Seats = slices.Clone(a.Seats)
		if a.Leave(campaign); len(a.Seats) > 0 {
			left.Accounts = append(left.Accounts, a)
		}
	}
	left.Groups = slices.DeleteFunc(slices.Clone(b.Groups), func(g Group) bool { return g.By.Campaign == campaign })
	return left
}

// Unseat changes a store's values for the erasure of a campaign, beyond dropping those that have its id. An account
// keeps its other seats. Messages that wait in the campaign's chats are deleted, since they quote it without its id.
func Unseat(values []journal.Value, campaign uuid.UUID) error {
	var places []Place
	for i, v := range values {
		var (
			a Account
			g Group
		)
		switch {
		case decode(v, accountKind, &a) && a.SeatIn(campaign) != nil:
			places = append(places, PrivateWith(a.ID))
			if a.Leave(campaign); len(a.Seats) > 0 {
				data, err := json.Marshal(a)
				if err != nil {
					return err
				}
				values[i].Data = data
			}
		case decode(v, groupKind, &g) && g.By.Campaign == campaign:
			places = append(places, g.Place)
		}
	}
	for _, place := range places {
		chat, err := json.Marshal(place.Chat)
		if err != nil {
			return err
		}
		for i, v := range values {
			if v.Bucket == passingShelf && bytes.Contains(v.Data, append([]byte(`"chat":`), chat...)) {
				values[i].Data = nil
			}
		}
	}
	return nil
}

func decode[T any](v journal.Value, kind string, into *T) bool {
	return v.Bucket == lastingShelf && strings.HasPrefix(v.Key, kind+".") && json.Unmarshal(v.Data, into) == nil
}
