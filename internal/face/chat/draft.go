package chat

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/access/chatstore"
	"letopis/internal/base/text"
	"letopis/internal/view/post"
	"letopis/rules"
)

// draft is something to say in one place, with the choices that go under it.
type draft struct {
	*post.Message
	place   chatstore.Place
	table   table
	scene   rules.ID
	aside   bool
	choices []choice
	// closed means that whatever follows goes in a message of its own, so that it is plain what the buttons are about.
	closed bool
}

// newDraft starts with the campaign's name for a reader in private who has several.
func (b *bot) newDraft(place chatstore.Place, t table, reader *chatstore.Account) *draft {
	d := &draft{place: place, table: t}
	if d.Message = b.newMessage(t); place.Private && t.name != "" && reader != nil && (len(reader.Seats) > 1 || reader.Unchosen) {
		d.Title(t.name)
	}
	return d
}

func (b *bot) newMessage(t table) *post.Message {
	if b.origin == "" || t.id == uuid.Nil {
		return post.NewMessage(b.name, t.lang, "")
	}
	return post.NewMessage(b.name, t.lang, b.origin+"/c/"+t.id.String())
}

func (d *draft) suggest(lines []string, to chatstore.AccountID) {
	for _, l := range lines {
		d.add(choice{Label: l, Line: l, For: to})
	}
}

// offer adds the answers to an entry. Whoever may act for a sheet can press its buttons.
func (d *draft) offer(seq rules.Seq, offers []client.Offer) {
	alike := map[rules.Word]int{}
	for _, o := range offers {
		alike[o.Action]++
	}
	if len(offers) > MaxButtons { // or the damage of a hit would be pages away, behind its stunts
		offers = slices.Clone(offers)
		slices.SortStableFunc(offers, func(a, b client.Offer) int { return alike[a.Action] - alike[b.Action] })
	}
	for _, o := range offers {
		c := choice{
			Label: text.Join(" → ", o.Label, text.Join(", ", o.Others...)), Note: o.Remark,
			Line: o.Line, Offer: offered{seq, o.Sheet, o.Action, o.Line, d.table.lang}, Needs: o.Needs, Amounts: o.Amounts,
		}
		if o.Amount != "" {
			c.Needs = append(slices.Clip(c.Needs), o.Amount)
		}
		if c.Needs != nil {
			c.Label += "…"
		}
		d.add(c)
	}
}

var (
	previewed   = text.Say("A preview: nothing is recorded yet.", "Предпросмотр: пока ничего не записано.")
	needsReason = text.Say("To record a ruling, end its line with # and a reason.", "Чтобы записать решение, допишите в конце строки # и причину.")
	recordThis  = text.T("Record this", "Записать")
)

// preview shows what a line would do, with a button that records exactly that.
func (d *draft) preview(e client.Entry, line string, author chatstore.AccountID) {
	d.Say(previewed)
	if d.Entry(e); e.Type == client.RulingEntry && e.Note == "" {
		d.Say(needsReason)
		return
	}
	d.add(choice{Label: recordThis.In(d.table.lang), Fixed: true, Line: line, Expect: e.Expect(), For: author})
}

// mostParts leaves a group some of its minute's messages for anything else.
const mostParts = 12

// tooLong needs no escaping in any markup.
var tooLong = text.T("Part of this is too long for a chat, so read it on the web", "Часть сообщения не помещается в чат, читайте её на сайте")

// seal writes a draft out and stores its buttons. The same draft and seed give the same messages, ids and all.
func (b *bot) seal(ctx context.Context, d *draft, seed string) ([]Outgoing, error) {
	labels, err := d.label(ctx)
	if err != nil {
		return nil, err
	}
	parts, err := d.Parts(ctx)
	if err != nil || len(parts) == 0 {
		return nil, err
	}
	if len(parts) > mostParts { // the last has what the buttons mean
		parts = slices.Replace(parts, mostParts-2, len(parts)-1, tooLong.In(d.table.lang))
	}
	m := menu{Campaign: d.table.id, Scene: d.scene, Member: d.table.ID, Choices: d.choices}
	if d.place.Private {
		m.Reader = chatstore.AccountID(d.place.Chat)
	}
	encoded, _ := json.Marshal(m) // it is strings and numbers
	messages := make([]Outgoing, len(parts))
	for i, part := range parts {
		const idLength = 24
		id := events.HashOf(fmt.Appendf(nil, "%q %q %d %q %s", seed, d.place.Key(b.name), i, parts, encoded))[:idLength]
		messages[i] = Outgoing{ID: string(id), Place: d.place, Text: part, Aside: d.aside}
	}
	if labels == nil {
		return messages, nil
	}
	last := &messages[len(messages)-1]
	for i, label := range labels {
		last.Buttons = append(last.Buttons, Button{label, fmt.Sprint(last.ID, ".", i)})
	}
	m.Command = uuid.New()
	return messages, b.menus.Offer(ctx, last.ID, m)
}
