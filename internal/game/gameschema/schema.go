// Package gameschema describes a game file as a JSON Schema, for editors to complete and explain its keys.
// A schema knows only the file's shape. Formulas, names and clashes are for package gamefile to check.
package gameschema

import (
	"encoding/json"

	"letopis/internal/base/text"
)

// Path is where a server has the schema. Files on people's disks point at it, so it never changes.
const Path = "/game.schema.json"

// JSON returns the schema with its descriptions in a language.
func JSON(lang text.Lang) []byte {
	data, _ := json.MarshalIndent(writer{lang}.file(), "", "  ") // it holds nothing that cannot be encoded
	return append(data, '\n')
}

// draft is the latest that every editor reads.
const draft = "http://json-schema.org/draft-07/schema#"

type jsonType string

const (
	object  jsonType = "object"
	array   jsonType = "array"
	str     jsonType = "string"
	number  jsonType = "number"
	integer jsonType = "integer"
	boolean jsonType = "boolean"
	null    jsonType = "null"
)

// jsonTypes are those that a value may have.
type jsonTypes []jsonType

// MarshalJSON writes a single type as a plain string.
func (t jsonTypes) MarshalJSON() ([]byte, error) {
	if len(t) == 1 {
		return json.Marshal(t[0])
	}
	return json.Marshal([]jsonType(t))
}

type properties map[string]*schema

type schema struct {
	Draft         string     `json:"$schema,omitempty"`
	Ref           string     `json:"$ref,omitempty"`
	Title         string     `json:"title,omitempty"`
	Description   string     `json:"description,omitempty"`
	Type          jsonTypes  `json:"type,omitempty"`
	Enum          []string   `json:"enum,omitempty"`
	Pattern       string     `json:"pattern,omitempty"`
	MaxLength     int        `json:"maxLength,omitempty"`
	Required      []string   `json:"required,omitempty"`
	Properties    properties `json:"properties,omitempty"`
	PropertyNames *schema    `json:"propertyNames,omitempty"`
	Others        *others    `json:"additionalProperties,omitempty"`
	Items         *schema    `json:"items,omitempty"`
	AllOf         []*schema  `json:"allOf,omitempty"`
	AnyOf         []*schema  `json:"anyOf,omitempty"`
	// Dependencies are the keys that another cannot go without.
	Dependencies map[string][]string `json:"dependencies,omitempty"`
	Definitions  properties          `json:"definitions,omitempty"`
}

// others is what the keys that a schema does not list hold. With no schema there can be none.
type others struct{ each *schema }

// MarshalJSON writes false for none, which editors explain better than a schema that nothing meets.
func (o others) MarshalJSON() ([]byte, error) {
	if o.each == nil {
		return json.Marshal(false)
	}
	return json.Marshal(o.each)
}

func typed(types ...jsonType) *schema { return &schema{Type: types} }

func either(forms ...*schema) *schema { return &schema{AnyOf: forms} }

func enum(words ...string) *schema { return &schema{Enum: words} }

// section has the keys that the format fixes. It may be left empty.
func section(keys properties) *schema {
	return &schema{Type: []jsonType{object, null}, Properties: keys, Others: &others{}}
}

// byID has the keys that a file chooses.
func byID(each *schema) *schema {
	return &schema{Type: []jsonType{object, null}, PropertyNames: idRef.ref(), Others: &others{each}}
}

// oneOrMore lets a value stand for a list of it.
func oneOrMore(item *schema) *schema {
	return either(&schema{Type: []jsonType{array, null}, Items: item}, item)
}

// definition names a part that several keys share.
type definition string

func (d definition) ref() *schema { return &schema{Ref: "#/definitions/" + string(d)} }

// writer makes the parts of the schema in one language.
type writer struct{ lang text.Lang }

// about describes a part. In this draft a reference hides whatever stands beside it, so it is wrapped.
func (w writer) about(s *schema, en, ru string) *schema {
	if s.Ref != "" {
		s = &schema{AllOf: []*schema{s}}
	}
	s.Description = text.T(en, ru).In(w.lang)
	return s
}
