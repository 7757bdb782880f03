package campaign

import (
	"context"

	"letopis/events"
	"letopis/internal/storage"
)

// newName is empty unless the draft renames its campaign.
func (d *draft) newName() string {
	if r := d.body.Record; r != nil && r.Type == events.Renamed {
		return r.Name
	}
	return ""
}

// checkNewName is all that a preview does about a name.
func (d *draft) checkNewName(ctx context.Context) error {
	if d.newName() == "" {
		return nil
	}
	return d.engine.storage.CheckName(ctx, d.id, d.newName(), storage.NewName)
}

// claimNewName keeps the name for an entry that is about to be appended. It never waits for an import.
func (d *draft) claimNewName(ctx context.Context) (release func(), err error) {
	if d.newName() == "" {
		return func() {}, nil
	}
	return d.engine.storage.ClaimName(ctx, d.id, d.newName(), storage.NewName)
}
