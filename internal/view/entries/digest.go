package entries

import (
	"encoding/json"
	"strings"

	"letopis/api/client"
	"letopis/events"
)

// ofOdds starts the digest of a preview that shows odds and no outcome.
const ofOdds = "odds-"

// IsOfOdds reports whether a digest is that of [Odds].
func IsOfOdds(digest events.Hash) bool { return strings.HasPrefix(string(digest), ofOdds) }

// setDigest hashes what a preview shows, and so nothing secret. It leaves out the entry's number,
// which any other entry moves, and the note and the post, which are often added after the preview.
func setDigest(e *client.Entry, shown client.Entry) error {
	encoded, err := json.Marshal(client.Entry{
		Line: shown.Line, Scene: shown.Scene, During: shown.During, Target: shown.Target, Veil: shown.Veil, Game: shown.Game,
		Result: shown.Result, Facts: shown.Facts, Steps: shown.Steps, Rolls: shown.Rolls, Odds: shown.Odds,
		Changes: shown.Changes, Revised: shown.Revised, Notes: shown.Notes, Waived: shown.Waived, Warnings: shown.Warnings,
	})
	if e.Odds != nil {
		e.Odds.Digest = ofOdds + events.HashOf(encoded)
	} else {
		e.Digest = events.HashOf(encoded)
	}
	return err
}
