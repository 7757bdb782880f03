package archive

import (
	"cmp"
	"context"
	"io"
	"os"
	"slices"

	"letopis/api/client"
	"letopis/internal/access"
	"letopis/internal/access/chatstore"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/journal"
	"letopis/internal/storage"
)

var (
	notBackup   = text.Say("this is not a whole Letopis backup: {1}", "это не целая резервная копия Letopis: {1}")
	newerBackup = text.Say("the backup has version {1}, which this Letopis does not know; upgrade it",
		"у резервной копии версия {1}, эта версия Letopis её не знает; обновите программу")
	misplaced = text.Say("{1} is listed twice, or holds another campaign", "файл {1} указан дважды или содержит другую кампанию")
	inFile    = text.Say("{1}: {2}", "{1}: {2}")
	notEmpty  = text.Say(`a backup is restored into an empty data directory, and this one has the campaign "{1}"; to set aside all that is here, add --replace`,
		"резервную копию восстанавливают в пустой каталог с данными, а здесь есть кампания «{1}»; чтобы отложить всё, что здесь есть, добавьте --replace")
)

// Restore brings back a backup's campaigns and members. It checks them all before it
// stores any, and one that was interrupted goes on from where it stopped.
func (ar *Archive) Restore(ctx context.Context, v access.Viewer, backup io.Reader) ([]client.Campaign, error) {
	if !v.IsOwner() {
		return nil, access.ErrOnlyOwner
	}
	ended, err := ar.storage.NoteRestoring(ctx)
	if err != nil {
		return nil, err
	}
	var contents manifest
	err = ended(ar.receive(ctx, v, backup, func(file *os.File, size int64) (err error) {
		var exports []*incoming
		if contents, exports, err = ar.examineBackup(ctx, file, size); err != nil {
			return err
		}
		return ar.storeBackup(ctx, v, exports, contents)
	}))
	if err != nil {
		return nil, err
	}
	all, err := ar.storage.Campaigns(ctx)
	restored := v.Listed(all)
	for i, c := range restored {
		restored[i].Partial = slices.ContainsFunc(contents.Damaged, func(r Rescue) bool { return r.ID.String() == c.ID && !r.Whole })
	}
	return restored, err
}

// storeBackup begins every campaign, and stores the tokens, before it finishes any.
// So wherever it is cut short, what is still missing shows as unfinished.
func (ar *Archive) storeBackup(ctx context.Context, v access.Viewer, exports []*incoming, contents manifest) error {
	for _, a := range exports {
		if err := ar.begin(ctx, a); err != nil {
			return err
		}
	}
	if err := storeAccess(ctx, ar.storage.Journal, contents); err != nil {
		return err
	}
	for _, a := range exports {
		if _, err := ar.finish(ctx, v, a); err != nil {
			return err
		}
	}
	return nil
}

// storeAccess adds a backup's tokens and links. One that has been revoked here stays revoked.
func storeAccess(ctx context.Context, j *journal.Journal, contents manifest) error {
	if err := chatstore.New(j).Restore(ctx, contents.Chats); err != nil {
		return err
	}
	return cmp.Or(
		keepAll(ctx, contents.Cards, j.KeepCard), keepAll(ctx, contents.Credentials, j.Keep),
		keepAll(ctx, contents.Bots, j.KeepBot), keepAll(ctx, contents.Consents, j.KeepConsent),
	)
}

func keepAll[T any](ctx context.Context, all []T, keep func(context.Context, T) error) error {
	for _, one := range all {
		if err := keep(ctx, one); err != nil {
			return err
		}
	}
	return nil
}

// examineBackup returns the campaigns that are still to be stored.
func (ar *Archive) examineBackup(ctx context.Context, file io.ReaderAt, size int64) (contents manifest, exports []*incoming, err error) {
	backup, err := OpenZip(io.NewSectionReader(file, 0, size))
	if contents = backup.contents; err != nil {
		return contents, nil, err
	}
	for i, id := range contents.Campaigns {
		a := &incoming{open: func() (io.ReadCloser, error) { return backup.archive.Open(exportName(id)) }}
		if err := ar.examine(ctx, a); err != nil {
			return contents, nil, inPart(exportName(id), err)
		}
		if a.campaign.ID != id || slices.Contains(contents.Campaigns[:i], id) {
			return contents, nil, fault.Corrupt(notBackup, misplaced.With(exportName(id)))
		}
		if !a.finished {
			exports = append(exports, a)
		}
	}
	return contents, exports, ar.checkEmpty(ctx, contents, exports)
}

// checkEmpty lets a restore that has begun be finished, whatever has been started beside it since.
func (ar *Archive) checkEmpty(ctx context.Context, contents manifest, exports []*incoming) error {
	if slices.ContainsFunc(exports, func(a *incoming) bool { return storage.TroubleOf(&a.here) == storage.Unfinished }) {
		return nil
	}
	here, err := ar.storage.Campaigns(ctx)
	for _, c := range here {
		// With nothing left to restore, all that a restore would do is bring back old tokens.
		if len(exports) == 0 || !slices.Contains(contents.Campaigns, c.ID) {
			return fault.Refused(notEmpty, c.Name)
		}
	}
	return err
}
