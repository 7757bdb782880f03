package storage

import (
	"context"

	"github.com/google/uuid"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/projections"
)

// NameTaken refuses a name that another campaign has.
var NameTaken = text.Say(`there is already a campaign "{1}"`, "кампания «{1}» уже есть")

var nameClaimed = text.Say(`a campaign "{1}" is being founded by another request; if it does not appear, try again in two minutes`,
	"кампания «{1}» уже создаётся другим запросом; если она не появится, повторите через две минуты")

// ClaimName makes sure that no other campaign has a name or is about to take it.
// It returns the campaign with the id, if that exists already. A stored name is folded less than
// a new one, since a backup may hold two that differ only in an apostrophe.
func (s *Storage) ClaimName(ctx context.Context, id uuid.UUID, name string, fold func(string) string) (*projections.Campaign, error) {
	if here, err := s.checkName(ctx, id, name, fold); here != nil || err != nil || !s.Journal.Shared() {
		return here, err
	}
	granted, err := s.Journal.ClaimName(ctx, fold(name), id)
	if err != nil {
		return nil, err
	}
	// Claims expire, so one that is granted says nothing of the campaigns founded since the check.
	if here, err := s.checkName(ctx, id, name, fold); granted || err != nil {
		return here, err
	}
	return nil, fault.Conflict(nameClaimed, name)
}

func (s *Storage) checkName(ctx context.Context, id uuid.UUID, name string, fold func(string) string) (*projections.Campaign, error) {
	all, err := s.Campaigns(ctx)
	for _, other := range all {
		switch {
		case other.ID == id:
			return other, nil
		case fold(other.Name) == fold(name):
			return nil, fault.Refused(NameTaken, other.Name)
		}
	}
	return nil, err
}
