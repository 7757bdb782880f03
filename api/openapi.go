package api

import (
	"encoding/json"
	"net/http"
	"reflect"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/base/wire"
	"letopis/internal/view/manual"
	"letopis/rules"
)

const (
	bearer       = "bearer"
	schemaPrefix = "#/components/schemas/"
)

// config leaves out huma's docs page, which loads its script from another site.
func config() huma.Config {
	return huma.Config{
		OpenAPI: &huma.OpenAPI{
			OpenAPI: "3.1.0",
			Info: &huma.Info{
				Title: "Letopis", Version: "1",
				Description: "Campaigns and sheets are addressed by id or by percent-encoded name.",
			},
			Components: &huma.Components{
				Schemas:         schemas(),
				SecuritySchemes: map[string]*huma.SecurityScheme{bearer: {Type: "http", Scheme: "bearer"}},
			},
		},
		Formats:       huma.DefaultFormats,
		DefaultFormat: "application/json",
	}
}

func schemas() huma.Registry {
	registry := huma.NewMapRegistry(schemaPrefix, func(t reflect.Type, hint string) string {
		if t == reflect.TypeFor[client.NewCampaign]() {
			return "Founding" // generated clients have this name
		}
		return huma.DefaultSchemaNamer(t, hint)
	})
	registry.RegisterTypeAlias(reflect.TypeFor[client.Argument](), reflect.TypeFor[argumentSchema]())
	return registry
}

// argumentSchema describes a [client.Argument], whose own package must not import huma.
type argumentSchema []string

// Schema allows a string, a whole number, a boolean or a list of those.
func (argumentSchema) Schema(huma.Registry) *huma.Schema {
	scalars := func() []*huma.Schema {
		return []*huma.Schema{{Type: huma.TypeString}, {Type: huma.TypeInteger}, {Type: huma.TypeBoolean}}
	}
	list := &huma.Schema{Type: huma.TypeArray, Items: &huma.Schema{AnyOf: scalars()}}
	return &huma.Schema{AnyOf: append(scalars(), list)}
}

// publish serves the description. It is completed on a first request, which
// spares every in-process command the work.
func (s *server) publish() {
	document := sync.OnceValues(func() ([]byte, error) { return json.Marshal(s.describe()) })
	s.mux.HandleFunc("GET /openapi.json", func(w http.ResponseWriter, r *http.Request) {
		data, err := document()
		if err != nil {
			fail(err, langOf(r.Context())).write(w)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(data) // only a client that has gone can fail this
	})
}

// describe declares the routes again on a second server and adds what huma must
// not enforce: the engine checks arguments, with better messages and in any spelling.
func (s *server) describe() *huma.OpenAPI {
	second := newServer(s.engine)
	doc := second.huma.OpenAPI()
	lang := &huma.Param{
		Name: "lang", In: "query", Description: "The language of labels and messages. It overrides Accept-Language.",
		Schema: &huma.Schema{Type: huma.TypeString, Enum: []any{text.English, text.Russian}},
	}
	member := &huma.Param{
		Name: wire.Member, In: "header", Description: "With a bot's token: the id or percent-encoded name of the member that it acts for.",
		Schema: &huma.Schema{Type: huma.TypeString},
	}
	failed := responds[failure](second, "application/json", "A failure.")
	for _, path := range doc.Paths {
		path.Parameters = append(path.Parameters, lang, member)
		for _, op := range []*huma.Operation{path.Get, path.Post, path.Put, path.Patch, path.Delete} {
			if op != nil {
				op.Responses["default"] = failed
			}
		}
	}

	forms := []*huma.Schema{{Type: huma.TypeObject, Required: []string{"line"}}}
	for _, action := range manual.Of(s.engine.Registry(), text.English).Actions {
		doc.Components.Schemas.Map()[schemaName(action)] = actionSchema(action)
		forms = append(forms, &huma.Schema{Ref: schemaPrefix + schemaName(action)})
	}
	submit := doc.Paths[wire.Prefix+entriesPath].Post
	body := submit.RequestBody.Content["application/json"]
	body.Schema = &huma.Schema{AllOf: []*huma.Schema{body.Schema, {AnyOf: forms}}}
	submit.Responses["200"] = responds[client.Entry](second, "application/json", "A preview.")
	return doc
}

// schemaName tells apart the declarations of one name: for the table, for any sheet and for some kinds.
func schemaName(action client.Action) string {
	parts := []string{"Action", string(action.ID)}
	for _, kind := range action.Kinds {
		parts = append(parts, string(kind.ID))
	}
	if action.Actor && len(action.Kinds) == 0 {
		parts = append(parts, "sheet")
	}
	return strings.Join(parts, ".")
}

func actionSchema(action client.Action) *huma.Schema {
	args := &huma.Schema{Type: huma.TypeObject, Properties: map[string]*huma.Schema{}, AdditionalProperties: action.Open}
	args.Properties["post"] = &huma.Schema{Type: huma.TypeString, Format: "uri", Description: "the link of the forum post"}
	for _, p := range action.Arguments {
		args.Properties[string(p.ID)] = parameterSchema(p)
		if p.Required {
			args.Required = append(args.Required, string(p.ID))
		}
	}
	form := &huma.Schema{
		Type: huma.TypeObject, Title: action.Label, Description: action.Help + "\n\n    " + action.Example,
		Properties: map[string]*huma.Schema{"action": {Type: huma.TypeString, Enum: []any{action.ID}}, "args": args},
		Required:   []string{"action"},
	}
	if action.Actor {
		form.Required = append(form.Required, "actor")
	}
	if len(args.Required) > 0 {
		form.Required = append(form.Required, "args")
	}
	return form
}

func parameterSchema(p client.Parameter) *huma.Schema {
	schema := &huma.Schema{Type: huma.TypeString}
	switch p.Type {
	case rules.Flag:
		schema.Type = huma.TypeBoolean
	case rules.Number:
		schema.Type, schema.Minimum, schema.Maximum = huma.TypeInteger, new(float64(*p.Min)), new(float64(*p.Max))
		if p.Formula {
			schema = &huma.Schema{AnyOf: []*huma.Schema{schema, {Type: huma.TypeString, Description: "a formula, such as 2d6+3"}}}
		}
	case rules.Choice:
		for _, choice := range p.Choices {
			schema.Enum = append(schema.Enum, choice.ID)
		}
	case rules.Name:
		schema.MaxLength = new(rules.MaxName)
	case rules.Link:
		schema.Format = "uri"
	case rules.EntryRef:
		schema = &huma.Schema{AnyOf: []*huma.Schema{
			{Type: huma.TypeInteger, Minimum: new(1.0)}, {Type: huma.TypeString, Enum: []any{rules.None}},
		}}
	}
	if p.Many {
		schema = &huma.Schema{Type: huma.TypeArray, Items: schema}
	}
	schema.Title, schema.Description = p.Label, p.Help
	return schema
}
