package client

import (
	"bytes"
	"cmp"
	"encoding/json"

	"letopis/events"
)

// Submission asks for an entry, as a line or in parts.
type Submission struct {
	Line    string              `json:"line,omitempty" doc:"A whole line, a sentence or a question. Give this or action."`
	Actor   string              `json:"actor,omitempty" doc:"The sheet that acts or is acted on."`
	Action  string              `json:"action,omitempty"`
	Args    map[string]Argument `json:"args,omitempty" doc:"Arguments by name, operands included."`
	Note    string              `json:"note,omitempty" doc:"A note, or a ruling's reason. Players read a reason even if its entry is secret."`
	Preview bool                `json:"preview,omitempty" doc:"Record nothing. A roll gives its odds."`
	Propose bool                `json:"propose,omitempty" doc:"Put the line to the GM as a proposal, instead of recording it."`
	Expect  events.Hash         `json:"expect,omitempty" doc:"A preview's digest, or that of its odds: refuse if the preview would now differ."`
}

// WriteOptions are what any write to a campaign's log can ask for.
type WriteOptions struct {
	// Key makes a retry safe, in place of a command id. It is any text of up to 255 bytes that a header can hold.
	Key string
	// Post asks for the entry's post in the reply's [Posted]. Fit and Origin are as in [Sharing].
	Post   Format
	Fit    Fit
	Origin string
}

func (o WriteOptions) added(r request) request {
	r.key = cmp.Or(o.Key, r.key)
	setText(r.query, "post", string(o.Post))
	Sharing{Fit: o.Fit, Origin: o.Origin}.added(r.query)
	return r
}

// Argument is the values of one argument, as a line would spell them.
type Argument []string

// UnmarshalJSON reads a string, a whole number, a boolean or a list of those.
// Numbers keep their digits, so none is rounded.
func (a *Argument) UnmarshalJSON(data []byte) error {
	values := []json.RawMessage{data}
	if bytes.HasPrefix(data, []byte("[")) {
		values = nil
		if err := json.Unmarshal(data, &values); err != nil {
			return err
		}
	}
	*a = nil
	for _, value := range values {
		spelt := string(value)
		switch {
		case spelt == "true":
			spelt = "yes"
		case spelt == "false":
			spelt = "no"
		case value[0] == '"':
			if err := json.Unmarshal(value, &spelt); err != nil {
				return err
			}
		}
		*a = append(*a, spelt)
	}
	return nil
}
