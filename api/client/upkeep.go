package client

import (
	"context"
	"io"
	"net/http"

	"github.com/google/uuid"

	"letopis/rules"
)

// RepairOptions say where a repair looks, and whether it changes anything.
type RepairOptions struct {
	// Backups is a backup, or a folder of them, on the server's machine. It is read before the server's own folder.
	Backups string `json:"backups,omitempty"`
	Preview bool   `json:"preview,omitempty"`
}

// Repaired is what a repair did, or with Preview would do.
type Repaired struct {
	// Mended is false if nothing was damaged, and so nothing changed.
	Mended    bool               `json:"mended"`
	Preview   bool               `json:"preview,omitempty"`
	Campaigns []RepairedCampaign `json:"campaigns"`
	// Damaged names the files and folders of the data directory that could not be read whole.
	Damaged []string `json:"damaged,omitempty"`
	// Aside is the folder that has the files as they were.
	Aside string `json:"aside,omitempty"`
	// Tokens counts those that were lost, and taken from the backup TokensFrom.
	Tokens     int    `json:"tokens,omitempty"`
	TokensFrom string `json:"tokens_from,omitempty"`
	// AccessLost means that the store of tokens was damaged, so those that no backup had no longer work.
	AccessLost bool `json:"access_lost,omitempty"`
	// Unread are the backups that could not be read to their end.
	Unread []string `json:"unread,omitempty"`
}

// RepairedCampaign is one campaign after a repair. The chain of its entries has been checked.
type RepairedCampaign struct {
	ID string `json:"id"`
	// Name is empty if no copy had even its first entry.
	Name    string    `json:"name,omitempty"`
	Mended  bool      `json:"mended"`
	Entries rules.Seq `json:"entries"`
	// FromCopy counts the entries that came from SQLite's copy, and FromBackups those that came from Backups.
	FromCopy    int      `json:"from_copy,omitempty"`
	FromBackups int      `json:"from_backups,omitempty"`
	Backups     []string `json:"backups,omitempty"`
	// Lost counts the entries after the last one that no copy had. Unsure means that nothing says how many there were.
	Lost   int  `json:"lost,omitempty"`
	Unsure bool `json:"unsure,omitempty"`
	// Rekeyed means that one more entry was added, to give the campaign a dice key that nobody has seen.
	Rekeyed bool `json:"rekeyed,omitempty"`
	// Damage is why it still takes no entries, which is nothing that a repair can mend.
	Damage string `json:"damage,omitempty"`
}

// Repair mends a damaged log from its second copy and the backups. Play waits meanwhile.
func (c *Client) Repair(ctx context.Context, options RepairOptions) (Repaired, error) {
	return call[Repaired](ctx, c, post(options, uuid.Nil, "repair"))
}

// Replace restores a backup in place of all that a server has. Play waits while the files are exchanged.
func (c *Client) Replace(ctx context.Context, backup io.Reader) ([]Campaign, error) {
	reply, err := call[Campaigns](ctx, c, request{method: http.MethodPost, path: []string{"replace"}, upload: backup})
	return reply.Campaigns, err
}

// Erased is a campaign that is gone.
type Erased struct {
	ID      string    `json:"id"`
	Name    string    `json:"name"`
	Entries rules.Seq `json:"entries"`
	// Rewritten are the backups in the data directory that no longer have it. One that had no other campaign is removed.
	Rewritten []string `json:"rewritten,omitempty"`
	// Removed are the files that repairs and restores had set aside.
	Removed []string `json:"removed,omitempty"`
	// Left are the server's backups that still have it, being outside the data directory, or may have it, being unreadable.
	Left []string `json:"left,omitempty"`
}

// Erase removes the campaign for good. It takes only an id or a whole name. Play waits meanwhile.
func (c CampaignClient) Erase(ctx context.Context) (Erased, error) {
	return call[Erased](ctx, c.client, request{method: http.MethodDelete, path: []string{"campaigns", c.idOrName}})
}
