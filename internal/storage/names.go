package storage

import (
	"context"
	"fmt"
	"strings"

	"github.com/google/uuid"

	"letopis/internal/base/budget"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	nameTaken   = text.Say(`there is already a campaign "{1}"`, "кампания «{1}» уже есть")
	nameClaimed = text.Say(`the name "{1}" has just been taken or given up by another campaign; if it is free, try again in two minutes`,
		"название «{1}» только что заняла или освободила другая кампания; если оно свободно, повторите через две минуты")
)

// NameRule says which campaigns stand in the way of a name.
type NameRule struct {
	fold func(string) string
	// finishedOnly passes over an unfinished campaign, which bears the name that it had at the entry where it stopped.
	finishedOnly bool
}

// NewName is for a name that somebody chooses now, and StoredName for one that comes in a file.
// That is folded less, since a backup may hold two that differ only in an apostrophe.
var (
	NewName     = NameRule{fold: text.FoldName}
	StoredName  = NameRule{fold: text.Fold}
	settledName = NameRule{fold: text.Fold, finishedOnly: true}
)

// CheckName refuses a name that a campaign other than the one with the id has. It claims nothing.
func (s *Storage) CheckName(ctx context.Context, id uuid.UUID, name string, rule NameRule) error {
	if s.Journal.Shared() {
		budget.Pause(ctx)
	}
	all, err := s.Campaigns(ctx)
	for _, other := range all {
		if other.ID != id && rule.fold(other.Name) == rule.fold(name) && (!rule.finishedOnly || !isUnfinished(other)) {
			return fault.Refused(nameTaken, other.Name)
		}
	}
	return err
}

// ClaimName makes sure that no other campaign has a name or is about to take it. The caller releases it once the entry
// that takes it is applied, and takes no lock meanwhile. So a claim waits only for one entry, and one that wants the same name.
func (s *Storage) ClaimName(ctx context.Context, id uuid.UUID, name string, rule NameRule) (release func(), err error) {
	// The secret keeps a name's lock from being that of a campaign, whose id a file may choose.
	release, err = s.writing.lock(ctx, uuid.NewSHA1(uuid.Nil, fmt.Append(nil, s.Keys.Secret, text.FoldName(name))))
	if err != nil {
		return nil, err
	}
	if err := s.claim(ctx, id, name, rule); err != nil {
		release()
		return nil, err
	}
	return release, nil
}

func (s *Storage) claim(ctx context.Context, id uuid.UUID, name string, rule NameRule) error {
	if err := s.CheckName(ctx, id, name, rule); err != nil || !s.Journal.Shared() {
		return err
	}
	granted, err := s.Journal.ClaimName(ctx, rule.fold(name), id)
	if err != nil {
		return err
	}
	// Claims expire, so one that is granted says nothing of the names taken since the check.
	if err := s.CheckName(ctx, id, name, rule); granted || err != nil {
		return err
	}
	return fault.Conflict(nameClaimed, name)
}

// SettleName claims the name of a campaign whose entries have all come in. It is too late to refuse
// one, so if another has that name by now it claims the first of "Name (2)", "Name (3)" that is free.
func (s *Storage) SettleName(ctx context.Context, id uuid.UUID, wanted string) (name string, release func(), err error) {
	name = wanted
	for n, rule := 2, settledName; ; n, rule = n+1, NewName {
		release, err = s.ClaimName(ctx, id, name, rule)
		if !fault.Is(err, fault.CodeRefused) && !fault.Is(err, fault.CodeConflict) {
			return name, release, err
		}
		suffix, letters := fmt.Sprintf(" (%d)", n), []rune(wanted)
		name = strings.TrimSpace(string(letters[:min(len(letters), rules.MaxName-len(suffix))])) + suffix
	}
}
