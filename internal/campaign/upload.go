package campaign

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/internal/intake/spreadsheet"
	"letopis/internal/intake/textfile"
	"letopis/internal/view"
	"letopis/internal/view/uploads"
	"letopis/rules"
)

// Upload is a file that becomes one entry.
type Upload struct {
	File     io.Reader
	Encoding string
	// Command makes a retry safe, as for a line.
	Command uuid.UUID
	Preview bool
	// Expect is a preview's digest. The file is refused if it, its options or its effect differ from that preview's.
	Expect events.Hash
}

// ErrFileChanged refuses an upload that is not what its preview showed.
var ErrFileChanged = fault.Conflict(text.Say("the file, its options or its effect on the campaign have changed since the preview, so nothing was recorded; check the new preview",
	"после предпросмотра изменились файл, параметры или его действие на кампанию, поэтому ничего не записано; проверьте новый предпросмотр"))

// digestOf sums up a request with what it would do, and holds that against the upload's preview.
func digestOf[Effect any](u Upload, request string, effect Effect) (events.Hash, error) {
	written, err := json.Marshal(effect)
	digest := events.HashOf(append([]byte(request), written...))
	if err == nil && u.Expect != "" && u.Expect != digest {
		err = ErrFileChanged
	}
	return digest, err
}

// readUpload turns anyone but a GM away before their file is looked at.
func (c *Campaign) readUpload(ctx context.Context, u Upload) (data []byte, st *rules.State, err error) {
	err = c.sit(ctx, func(s sitting) (err error) {
		if !s.isGM() {
			return errOnlyGM
		}
		st, err = s.whole.State()
		return err
	})
	if err == nil {
		data, err = textfile.Read(u.File)
	}
	return data, st, err
}

// recordUpload returns the entry that holds the intent, or 0 for a preview. On a retry nothing is planned.
func (c *Campaign) recordUpload(ctx context.Context, u Upload, request string, plan func(sitting) (rules.Intent, error)) (rules.Seq, error) {
	write := func(d *draft) error {
		if !d.isGM() {
			return errOnlyGM
		}
		in, err := plan(d.sitting)
		if err != nil {
			return err
		}
		return d.play(line.Command{Intent: in})
	}
	if u.Preview {
		return 0, c.sit(ctx, func(s sitting) error {
			d := c.newDraft(s, uuid.Nil, drawBlanks)
			err := write(d)
			if err == nil {
				_, err = d.entry()
			}
			return err
		})
	}
	defer c.engine.takeTurn(c.id)()
	return c.record(ctx, cmp.Or(u.Command, uuid.New()), request, write)
}

func fingerprint(action rules.Word, data []byte, options ...string) string {
	return fmt.Sprintf("%s %s %q", action, events.HashOf(data), options)
}

// withNewer leaves out an empty option, so that the fingerprints stored without it still match a retry.
func withNewer(options []string, newer string) []string {
	if newer == "" {
		return options
	}
	return append(options, newer)
}

// LoadOptions say what a table or a profile leaves out.
type LoadOptions struct{ Kind, Name, Owner string }

// Load makes sheets or items from a table or a profile, all or nothing. Bad rows come as [fault.Problems].
func (c *Campaign) Load(ctx context.Context, u Upload, o LoadOptions) (client.Load, error) {
	data, _, err := c.readUpload(ctx, u)
	if err != nil {
		return client.Load{}, err
	}
	file, err := spreadsheet.Read(ctx, data, spreadsheet.Options{Encoding: u.Encoding, Kind: o.Kind, Name: text.Tidy(o.Name), Owner: text.Tidy(o.Owner)})
	if err != nil {
		return client.Load{}, err
	}
	request := fingerprint(rules.Load, data, withNewer([]string{u.Encoding, o.Kind, o.Name}, o.Owner)...)
	var (
		plan   spreadsheet.Plan
		digest events.Hash
	)
	seq, err := c.recordUpload(ctx, u, request, func(s sitting) (rules.Intent, error) {
		st, err := s.whole.State()
		if err == nil {
			plan, err = file.Plan(ctx, c.engine.registry, st, s.whole.Head.Seq+1)
		}
		if err == nil {
			digest, err = digestOf(u, request, uploads.EffectOfLoad(c.engine.registry, plan))
		}
		return plan.Intent(), err
	})
	if errors.Is(err, events.ErrTooLarge) {
		err = spreadsheet.TooLarge()
	}
	if err != nil {
		return client.Load{}, err
	}
	told := uploads.LoadOf(c.engine.registry, plan, c.viewer.Lang)
	told.Seq, told.Preview, told.Digest = seq, u.Preview, digest
	if seq != 0 {
		var in rules.Intent
		in, err = c.uploaded(ctx, seq)
		told.Loaded = len(in.Steps)
	}
	return told, err
}

// Kinds lists the kinds of sheet that [LoadOptions] can name.
func (c *Campaign) Kinds() (kinds []view.Option) {
	for _, kind := range c.engine.registry.Kinds() {
		kinds = append(kinds, view.Option{Value: string(kind.Name), Label: kind.Words.Label(kind.Name, c.viewer.Lang)})
	}
	return kinds
}

// uploaded reads back what was recorded, which on a retry is not in hand.
func (c *Campaign) uploaded(ctx context.Context, seq rules.Seq) (in rules.Intent, err error) {
	err = c.sit(ctx, func(s sitting) error {
		e, err := s.shown.Entry(seq)
		if err == nil {
			in = e.Intent
		}
		return err
	})
	return in, err
}
