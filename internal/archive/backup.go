package archive

import (
	"archive/zip"
	"context"
	"encoding/json"
	"io"
	"time"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/access"
	"letopis/internal/access/chatstore"
	"letopis/internal/base/strictjson"
	"letopis/internal/journal"
	"letopis/projections"
	"letopis/rules"
)

const (
	backupVersion = 1
	manifestName  = "backup.json"
	// maxManifest has room for several hundred thousand credentials.
	maxManifest = 64 << 20
	// batchSize is how many entries are in hand at a time.
	batchSize = 1000
)

// manifest lists what a backup holds. The dice secret is left out: a restored server
// that used it would draw again keys that the lost one may have disclosed.
type manifest struct {
	Version     int                  `json:"version"`
	Campaigns   []uuid.UUID          `json:"campaigns"`
	Credentials []journal.Credential `json:"credentials"`
	Damaged     []Rescue             `json:"damaged,omitempty"`
	Cards       []journal.Card       `json:"cards,omitempty"`
	Chats       chatstore.Backup     `json:"chats,omitzero"`
	Bots        []journal.Bot        `json:"bots,omitempty"`
	Consents    []journal.Consent    `json:"consents,omitempty"`
}

func exportName(campaign uuid.UUID) string { return "campaigns/" + campaign.String() + ".jsonl" }

// Backup writes a zip of every campaign's export, the hashed tokens, the consents to bots, the cards' addresses and the chat links.
// Play goes on meanwhile.
func (ar *Archive) Backup(ctx context.Context, v access.Viewer, w io.Writer) error {
	if !v.IsOwner() {
		return access.ErrOnlyOwner
	}
	// Tokens are read first, so that none belongs to a member whom the exports lack.
	credentials, err := ar.storage.Journal.Credentials(ctx)
	if err != nil {
		return err
	}
	cards, err := ar.storage.Journal.Cards(ctx)
	if err != nil {
		return err
	}
	chats, err := chatstore.New(ar.storage.Journal).Backup(ctx)
	if err != nil {
		return err
	}
	bots, err := ar.storage.Journal.Bots(ctx)
	if err != nil {
		return err
	}
	consents, err := ar.storage.Journal.Consents(ctx)
	if err != nil {
		return err
	}
	all, err := ar.storage.InspectLog(ctx)
	if err == nil {
		err = ar.storage.CheckRestoring(all)
	}
	if err != nil {
		return err
	}
	archive, contents := zip.NewWriter(w), manifest{Version: backupVersion, Credentials: credentials, Cards: cards, Chats: chats, Bots: bots, Consents: consents}
	if contents.Damaged, err = ar.rescues(ctx, all, v.Lang); err != nil {
		return err
	}
	for _, c := range all {
		if c.Head.Seq == 0 { // damaged from its first entry: there is nothing to keep
			continue
		}
		contents.Campaigns = append(contents.Campaigns, c.ID)
		file, err := addFile(archive, exportName(c.ID), time.Now())
		if err == nil {
			err = ar.copyOut(ctx, c, file)
		}
		if err != nil {
			return err
		}
	}
	if err := writeManifest(archive, contents, time.Now()); err != nil {
		return err
	}
	return archive.Close()
}

func addFile(archive *zip.Writer, name string, saved time.Time) (io.Writer, error) {
	return archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: saved})
}

func writeManifest(archive *zip.Writer, contents manifest, saved time.Time) error {
	file, err := addFile(archive, manifestName, saved)
	if err != nil {
		return err
	}
	return json.NewEncoder(file).Encode(contents)
}

// copyOut exports the projections' copy of the entries, which is checked against the
// chain on the way. So a backup also rescues a campaign whose log is damaged.
func (ar *Archive) copyOut(ctx context.Context, c *projections.Campaign, w io.Writer) error {
	out := events.NewExport(w)
	for from := rules.Seq(1); from <= c.Head.Seq; from += batchSize {
		var page []*events.Entry
		err := ar.storage.Read(ctx, c.ID, func(r *projections.Reader) error {
			page = nil
			for seq := from; seq <= min(from+batchSize-1, c.Head.Seq); seq++ {
				entry, err := r.Recorded(seq)
				if err != nil {
					return err
				}
				page = append(page, entry)
			}
			return nil
		})
		for i := 0; i < len(page) && err == nil; i++ {
			err = out.Write(page[i])
		}
		if err != nil {
			return err
		}
	}
	return out.Close()
}

func readManifest(archive *zip.Reader) (contents manifest, err error) {
	file, err := archive.Open(manifestName)
	if err != nil {
		return contents, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxManifest)) // to the end, where the checksum is compared
	if err == nil {
		err = strictjson.Unmarshal(data, &contents)
	}
	return contents, err
}
