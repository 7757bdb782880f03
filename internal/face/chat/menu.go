package chat

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/access/chatstore"
	"letopis/internal/base/text"
	"letopis/rules"
)

// menu is what the buttons of one message stand for. A button carries only its message's id and its own place in the list.
type menu struct {
	Campaign uuid.UUID `json:"campaign"`
	// Scene is that of the group in which the message was asked for.
	Scene rules.ID `json:"scene,omitzero"`
	// Member is the one whom a preview was made for.
	Member uuid.UUID `json:"member,omitzero"`
	// Reader is set for a private message, whose buttons work for nobody else.
	Reader  chatstore.AccountID `json:"reader,omitempty"`
	Choices []choice            `json:"choices"`
	// Command gives each choice its command id, so that it is recorded once however often it is pressed.
	Command uuid.UUID `json:"command"`
}

// choice is a line to play, unless it has Needs, More or Use.
type choice struct {
	Label string `json:"label"`
	Note  string `json:"note,omitempty"`
	// Fixed means that the label has nothing of the game in it.
	Fixed bool `json:"fixed,omitempty"`
	// For is set if only one person may press it.
	For chatstore.AccountID `json:"for,omitempty"`

	Line string `json:"line,omitempty"`
	// Expect is the digest of the preview above the button.
	Expect events.Hash `json:"expect,omitempty"`
	// Preview means that the line is only shown.
	Preview bool `json:"preview,omitempty"`
	// Offer is what the line was made from. The button works for as long as that stands.
	Offer offered `json:"offer,omitzero"`
	// Command is set for the ways to finish one line, of which only one is recorded.
	Command uuid.UUID `json:"command,omitzero"`

	// Needs are the arguments that the line lacks. Amounts are the values of the last, if the rules list them.
	Needs   []rules.Word `json:"needs,omitempty"`
	Amounts []int64      `json:"amounts,omitempty"`
	// More are the choices that had no room.
	More []choice `json:"more,omitempty"`
	// Use is the campaign that becomes the sender's current one.
	Use uuid.UUID `json:"use,omitzero"`
}

// offered is an offer as an entry made it, in some language.
type offered struct {
	Entry  rules.Seq  `json:"entry"`
	Sheet  string     `json:"sheet,omitempty"`
	Action rules.Word `json:"action"`
	Line   string     `json:"line"`
	Lang   text.Lang  `json:"lang"`
}

// mostChoices bounds a menu after an attack on a whole crowd.
const mostChoices = 100

func (d *draft) add(c choice) {
	repeat := c.Line != "" && slices.ContainsFunc(d.choices, func(other choice) bool { return other.Line == c.Line })
	if !repeat && len(d.choices) < mostChoices {
		d.choices = append(d.choices, c)
	}
}

var moreChoices = text.T("More…", "Ещё…")

// label fits the choices under a message. Where a label cannot say it all, they are numbered and listed in the text.
func (d *draft) label(ctx context.Context) (labels []string, err error) {
	secrets := false
	if d.table.isGM() && d.choices != nil {
		if secrets, err = d.table.SeesSecrets(ctx); err != nil {
			return nil, err
		}
	}
	labelled := d.tellApart()
	if len(d.choices) > MaxButtons {
		rest := slices.Clone(d.choices[MaxButtons-1:])
		more := choice{Label: moreChoices.In(d.table.lang), Fixed: true, More: rest}
		d.choices, labelled = append(d.choices[:MaxButtons-1], more), append(labelled[:MaxButtons-1], more)
	}
	numbered := slices.ContainsFunc(labelled, func(c choice) bool {
		return !c.Fixed && (secrets || c.Note != "" || utf8.RuneCountInString(c.Label) > MaxLabel)
	})
	var legend []string
	for _, c := range labelled {
		label := c.Label
		if numbered && !c.Fixed {
			number := strconv.Itoa(len(legend) + 1)
			label = number + ") " + label
			if legend = append(legend, text.Join(" — ", label, c.Note)); secrets {
				label = number
			}
		}
		labels = append(labels, text.Excerpt(label, MaxLabel))
	}
	if legend != nil {
		d.Lines(legend...)
	}
	return labels, nil
}

// tellApart returns the choices with their sheets named, unless a player's are all of one, and with the entry in those that read the same.
func (d *draft) tellApart() []choice {
	labelled, sheets, count := slices.Clone(d.choices), map[string]bool{"": true}, map[string]int{}
	for _, c := range labelled {
		sheets[c.Offer.Sheet] = true
	}
	for i, c := range labelled {
		if c.Line == c.Offer.Line && (len(sheets) > 2 || !d.place.Private || d.table.isGM()) {
			labelled[i].Label = text.Join(": ", c.Offer.Sheet, c.Label)
		}
		count[labelled[i].Label]++
	}
	for i, c := range labelled {
		if count[c.Label] > 1 && c.Offer.Entry != 0 {
			labelled[i].Label = fmt.Sprintf("#%d %s", c.Offer.Entry, c.Label)
		}
	}
	return labelled
}
