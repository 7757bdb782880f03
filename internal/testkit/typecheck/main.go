// Typecheck has Go's type checker read every package and test of the module as another system
// would see them. It needs no C compiler for that system, where go vet would, and generates no code.
// So it does not cover SQLite's C or the linking.
//
// Usage: go run ./internal/testkit/typecheck darwin/arm64 windows/amd64
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

func main() {
	for _, system := range os.Args[1:] {
		count, err := check(".", system)
		if err != nil {
			fmt.Fprintf(os.Stderr, "%s:\n%v\n", system, err)
			os.Exit(1)
		}
		fmt.Printf("%s: the types of %d packages and tests are sound\n", system, count)
	}
}

// listed is a package as go list describes it.
type listed struct {
	ImportPath, Dir   string
	GoFiles, CgoFiles []string
	ImportMap         map[string]string
	Module            struct{ Main bool }
}

// list returns each package after those that it imports.
func list(dir, goos, goarch string) (all []listed, err error) {
	cmd := exec.Command("go", "list", "-deps", "-test", "-json=ImportPath,Dir,GoFiles,CgoFiles,ImportMap,Module", "./...")
	cmd.Dir, cmd.Stderr = dir, os.Stderr
	cmd.Env = append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch, "CGO_ENABLED=1")
	out, err := cmd.Output()
	for decoder := json.NewDecoder(bytes.NewReader(out)); err == nil && decoder.More(); {
		var p listed
		if err = decoder.Decode(&p); !strings.HasSuffix(p.ImportPath, ".test") { // go test writes that one
			all = append(all, p)
		}
	}
	return all, err
}

type importer func(path string) (*types.Package, error)

func (i importer) Import(path string) (*types.Package, error) { return i(path) }

// check returns how many of the module's own packages it has read. Of the others it takes only the declarations.
func check(dir, system string) (count int, err error) {
	goos, goarch, _ := strings.Cut(system, "/")
	all, err := list(dir, goos, goarch)
	if err != nil {
		return 0, err
	}
	positions, checked := token.NewFileSet(), map[string]*types.Package{"unsafe": types.Unsafe}
	var problems []error
	for _, p := range all {
		if checked[p.ImportPath] != nil {
			continue
		}
		var files []*ast.File
		for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
			file, err := parser.ParseFile(positions, filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution)
			if err != nil {
				return 0, err
			}
			files = append(files, file)
		}
		config := types.Config{
			Sizes: types.SizesFor("gc", goarch), FakeImportC: true, IgnoreFuncBodies: !p.Module.Main,
			Importer: importer(func(path string) (*types.Package, error) {
				if variant, has := p.ImportMap[path]; has {
					path = variant
				}
				return checked[path], nil
			}),
			Error: func(problem error) {
				if len(p.CgoFiles) == 0 { // what C declares is unknown here
					problems = append(problems, problem)
				}
			},
		}
		path, _, _ := strings.Cut(p.ImportPath, " ")
		checked[p.ImportPath], _ = config.Check(path, positions, files, nil) // Error has had them all
		if p.Module.Main {
			count++
		}
	}
	return count, errors.Join(problems...)
}
