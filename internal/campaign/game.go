package campaign

import (
	"context"
	"errors"
	"strings"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/access"
	"letopis/internal/base/budget"
	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/internal/game/gamefile"
	"letopis/internal/game/line"
	"letopis/internal/intake/gametext"
	"letopis/internal/view"
	"letopis/internal/view/gamefiles"
	"letopis/rules"
)

// GameUpload is a game file, or the name of a game that ships.
type GameUpload struct {
	Upload
	// Shipped takes the place of the file.
	Shipped string
}

// GameSource returns the text of a game as it would be stored.
func GameSource(u GameUpload) (string, error) {
	if u.Shipped == "" {
		return gametext.Read(u.File, u.Encoding)
	}
	_, source, err := gamefiles.ShippedSource(u.Shipped)
	if err != nil {
		return "", err
	}
	return gametext.Read(strings.NewReader(source), "")
}

// readGame turns anyone but a GM away before their file is looked at.
func (c *Campaign) readGame(ctx context.Context, u GameUpload) (string, error) {
	if err := c.requireGM(ctx); err != nil {
		return "", err
	}
	return GameSource(u)
}

// GameFiles lists the games in play with their versions, and those that ship.
func (c *Campaign) GameFiles(ctx context.Context) (client.Games, error) {
	return present(ctx, c, func(p *view.Presenter) (client.Games, error) { return gamefiles.Of(p).Games() })
}

// GameFile returns a version of a game in play, the latest if that is 0, or else a game that ships.
func (c *Campaign) GameFile(ctx context.Context, name string, version int) (client.GameFile, error) {
	return present(ctx, c, func(p *view.Presenter) (client.GameFile, error) { return gamefiles.Of(p).File(name, version) })
}

// CheckGame finds all that would keep a file from being added now. It is for a GM, as a clash may be with a secret.
func (c *Campaign) CheckGame(ctx context.Context, u GameUpload) (client.GameCheck, error) {
	source, err := c.readGame(ctx, u)
	if err != nil {
		return client.GameCheck{}, err
	}
	return present(ctx, c, func(p *view.Presenter) (client.GameCheck, error) {
		return gamefiles.Check(p.Registry, p.Now, source, p.Lang), nil
	})
}

// CheckGame is [Campaign.CheckGame] as for a campaign with nothing in it.
func (e *Engine) CheckGame(ctx context.Context, v access.Viewer, u GameUpload) (client.GameCheck, error) {
	source, err := GameSource(u)
	if err != nil {
		return client.GameCheck{}, err
	}
	// Such checks take their turns together, as one campaign would.
	_, member := v.Member()
	ctx, end, err := e.queue.Begin(ctx, budget.Caller{Campaign: uuid.Nil, Member: member}, e.budget)
	if err != nil {
		return client.GameCheck{}, err
	}
	defer end()
	if err := budget.Await(ctx); err != nil {
		return client.GameCheck{}, err
	}
	return gamefiles.Check(e.Registry(), rules.NewState(), source, v.Lang), nil
}

// AddGame brings a file into play, or starts a new version of its game. A bad file is refused with [fault.Problems].
func (c *Campaign) AddGame(ctx context.Context, u GameUpload, note string) (client.Entry, error) {
	return c.doGame(ctx, u, rules.AddGame, note)
}

var noReasonToFix = text.Say("a fix is a ruling and needs a reason, which players will read", "исправление правил — это решение мастера, и для него нужна причина; игроки её прочтут")

// FixGame replaces the latest version of a file's game where it stands, and decides all later play again.
func (c *Campaign) FixGame(ctx context.Context, u GameUpload, reason string) (client.Entry, error) {
	return c.doGame(ctx, u, rules.Word(events.Amend), reason)
}

// doGame sends a file the way of a line, which has only a verb and the note.
func (c *Campaign) doGame(ctx context.Context, u GameUpload, verb rules.Word, note string) (client.Entry, error) {
	source, err := c.readGame(ctx, u)
	if err != nil {
		return client.Entry{}, err
	}
	l, err := line.Compose("", string(verb), nil, note)
	if err != nil {
		return client.Entry{}, err
	}
	told, err := c.Do(ctx, Request{Line: l, gameFile: source, Command: u.Command, Preview: u.Preview, Expect: u.Expect})
	if errors.Is(err, ErrChanged) {
		err = ErrFileChanged
	}
	return told, err
}

// decideGame is [draft.decideLine] for a request of [Campaign.doGame].
func (d *draft) decideGame(ctx context.Context, l line.Line, source string) error {
	if d.body.Note = l.Note; !d.IsGM() {
		return access.ErrOnlyGM
	}
	if ruling.Is(l) {
		return d.ruled(ruling.Fix(ctx, d.rulingInput(), source))
	}
	st, err := d.Whole.State()
	if err != nil {
		return err
	}
	if _, problems := gamefile.Check(d.rules, st, source); problems != nil {
		return gametext.Refusal(source, problems)
	}
	return d.play(line.Command{Intent: gamefile.Intent(source)})
}
