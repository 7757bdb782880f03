package campaign

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"letopis/internal/access"
	"letopis/internal/storage"
	"letopis/rules"
)

// Vitals are what an engine knows of itself without asking its stores.
type Vitals struct {
	Campaigns []Standing
	// Lag counts the entries that SQLite does not have yet, and Streams the live connections.
	Lag     int64
	Streams int
	// OnCluster means that the log is not in the data directory.
	OnCluster bool
}

// Standing is how one campaign is.
type Standing struct {
	ID      uuid.UUID
	Name    string
	Entries rules.Seq
	Trouble storage.Trouble
	// Cause says what the trouble is.
	Cause string
}

// Vitals answers even when [Engine.Health] fails.
func (e *Engine) Vitals(ctx context.Context, v access.Viewer) (Vitals, error) {
	if !v.IsOwner() {
		return Vitals{}, access.ErrOnlyOwner
	}
	all, err := e.storage.Known(ctx)
	vitals := Vitals{Lag: e.storage.Lag(), Streams: e.streams.Open(), OnCluster: e.storage.Journal.Shared()}
	for _, c := range all {
		standing := Standing{ID: c.ID, Name: cmp.Or(c.Name, c.ID.String()), Entries: c.Head.Seq, Trouble: storage.TroubleOf(c)}
		if c.Damage != nil {
			standing.Cause = c.Damage.In(v.Lang)
		}
		vitals.Campaigns = append(vitals.Campaigns, standing)
	}
	return vitals, err
}
