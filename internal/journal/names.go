package journal

import (
	"context"

	"github.com/google/uuid"

	"letopis/events"
)

const (
	namesBucket = "letopis-names"
	// claimLifetime outlasts any attempt to store a first entry, and frees the name of one that failed.
	claimLifetime = 4 * Patience
)

// ClaimName keeps a name for a campaign that is about to be founded, unless it is kept for another.
func (j *Journal) ClaimName(ctx context.Context, name string, campaign uuid.UUID) (granted bool, err error) {
	if !j.Shared() {
		return true, nil
	}
	holder, err := j.names.offer(ctx, string(events.HashOf([]byte(name))), []byte(campaign.String()))
	return string(holder) == campaign.String(), err
}
