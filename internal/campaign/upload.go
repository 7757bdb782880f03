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
	"letopis/internal/access"
	"letopis/internal/base/budget"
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
	err = c.withAccess(ctx, func(_ context.Context, a access.Access) (err error) {
		if !a.IsGM() {
			return access.ErrOnlyGM
		}
		st, err = a.Whole.State()
		return err
	})
	if err == nil {
		data, err = textfile.Read(u.File)
	}
	return data, st, err
}

// file is the content of an upload. Its plan makes the intent, and on a retry is not called.
type file struct {
	request string
	plan    func(access.Access) (rules.Intent, error)
}

func (f file) fingerprint() string { return f.request }

func (f file) decide(_ context.Context, d *draft) error {
	if !d.IsGM() {
		return access.ErrOnlyGM
	}
	in, err := f.plan(d.Access)
	if err != nil {
		return err
	}
	return d.play(line.Command{Intent: in})
}

// recordUpload returns the entry that holds the file's intent, or 0 for a preview.
func (c *Campaign) recordUpload(ctx context.Context, u Upload, f file) (rules.Seq, error) {
	if u.Preview {
		return 0, c.withAccess(ctx, func(ctx context.Context, a access.Access) error {
			d := c.newPreview(a)
			err := f.decide(ctx, d)
			if err == nil {
				_, err = d.seal()
			}
			return err
		})
	}
	ctx, unlock, err := c.lockCampaign(ctx)
	if err != nil {
		return 0, err
	}
	defer unlock()
	w := &write{Campaign: c, command: cmp.Or(u.Command, uuid.New()), content: f}
	err = w.record(ctx)
	return w.seq, err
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
type LoadOptions struct {
	Kind, Name, Owner string
	// Keep takes a column of players, and puts unknown columns into descriptions.
	Keep bool
}

// Load makes sheets or items from a table or a profile, all or nothing. Bad rows come as [fault.Problems].
func (c *Campaign) Load(ctx context.Context, u Upload, o LoadOptions) (client.Load, error) {
	data, st, err := c.readUpload(ctx, u)
	if err != nil {
		return client.Load{}, err
	}
	ctx, end, err := c.beginWork(ctx)
	if err != nil {
		return client.Load{}, err
	}
	defer end()
	rows, err := spreadsheet.Read(ctx, data, spreadsheet.Options{Encoding: u.Encoding, Kind: o.Kind, Name: text.Tidy(o.Name), Owner: text.Tidy(o.Owner), Keep: o.Keep})
	if err != nil {
		return client.Load{}, err
	}
	request := fingerprint(rules.Load, data, withNewer([]string{u.Encoding, o.Kind, o.Name}, o.Owner)...)
	if o.Keep {
		request += " keep"
	}
	var (
		plan   spreadsheet.Plan
		digest events.Hash
	)
	seq, err := c.recordUpload(ctx, u, file{request, func(a access.Access) (rules.Intent, error) {
		st, err := a.Whole.State()
		if err == nil {
			plan, err = rows.Among(a.Whole.Roster).Plan(ctx, a.Whole.Rules(), st, a.Whole.Head.Seq+1)
		}
		if err == nil {
			digest, err = digestOf(u, request, uploads.EffectOfLoad(a.Whole.Rules(), plan))
		}
		return plan.Intent(), err
	}})
	if errors.Is(err, events.ErrTooLarge) {
		err = spreadsheet.TooLarge()
	}
	if err != nil {
		return client.Load{}, err
	}
	told := uploads.LoadOf(c.engine.Registry().For(st), plan, c.viewer.Lang)
	told.Seq, told.Preview, told.Digest = seq, u.Preview, digest
	if seq != 0 {
		c.handOver(budget.Exempt(ctx), plan.Handovers, &told)
		var in rules.Intent
		in, err = c.uploaded(ctx, seq)
		told.Loaded = spreadsheet.Rows(in)
	}
	return told, err
}

var notHandedOver = text.Say("{1} was loaded, but not handed over to {2}: {3}", "анкета «{1}» загружена, но не поручена игроку {2}: {3}")

// handOver follows a load that is recorded, so one that fails becomes a note.
func (c *Campaign) handOver(ctx context.Context, all []spreadsheet.Handover, told *client.Load) {
	var done []client.Remark
	for i, h := range all {
		l, err := line.Compose("#"+h.Sheet.ID.String(), string(events.HandedOver), map[string][]string{"member": {h.Member}}, "")
		if err == nil {
			_, _, err = c.recordLine(ctx, Request{Line: l})
		}
		remark := told.Handovers[i]
		if err == nil {
			done = append(done, remark)
			continue
		}
		remark.Message = notHandedOver.In(c.viewer.Lang, h.Sheet.Name, h.Member, fault.From(err).Message)
		told.Notes = append(told.Notes, remark)
	}
	told.Handovers = done
}

// Kinds lists the kinds of sheet that [LoadOptions] can name.
func (c *Campaign) Kinds(ctx context.Context) ([]view.Option, error) {
	return present(ctx, c, func(p *view.Presenter) (kinds []view.Option, _ error) {
		for _, kind := range p.Registry.Kinds() {
			kinds = append(kinds, view.Option{Value: string(kind.Name), Label: kind.Words.Label(kind.Name, p.Lang)})
		}
		return kinds, nil
	})
}

// uploaded reads back what was recorded, which on a retry is not in hand.
func (c *Campaign) uploaded(ctx context.Context, seq rules.Seq) (in rules.Intent, err error) {
	err = c.withAccess(ctx, func(_ context.Context, a access.Access) error {
		e, err := a.Shown.Entry(seq)
		if err == nil {
			in = e.Intent
		}
		return err
	})
	return in, err
}
