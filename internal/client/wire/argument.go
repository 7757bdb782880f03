package wire

import (
	"bytes"
	"encoding/json"

	"github.com/danielgtaylor/huma/v2"
)

// Argument is the values of one argument, as a line would spell them.
type Argument []string

// Schema allows a string, a whole number, a boolean or a list of those.
func (Argument) Schema(huma.Registry) *huma.Schema {
	scalars := func() []*huma.Schema {
		return []*huma.Schema{{Type: huma.TypeString}, {Type: huma.TypeInteger}, {Type: huma.TypeBoolean}}
	}
	list := &huma.Schema{Type: huma.TypeArray, Items: &huma.Schema{AnyOf: scalars()}}
	return &huma.Schema{AnyOf: append(scalars(), list)}
}

// UnmarshalJSON reads what Schema allows. Numbers keep their digits, so none is rounded.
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
