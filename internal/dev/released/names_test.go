package released_test

import (
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

var record = flag.Bool("record", false, "add to testdata/released what it lacks, for a new release")

const pinned = "../../../testdata/released/"

// checkPinned fails for each line of a file that is not among the lines of
// today. With -record it adds today's new lines, and never drops one.
func checkPinned(t *testing.T, name string, today []string) {
	t.Helper()
	data, err := os.ReadFile(pinned + name)
	if err != nil && !*record {
		t.Fatal(err)
	}
	released := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range released {
		if !slices.Contains(today, line) {
			t.Errorf("gone or changed since its release: %s", line)
		}
	}
	if *record && !t.Failed() {
		all := slices.Compact(slices.Sorted(slices.Values(today)))
		if err := os.WriteFile(pinned+name, []byte(strings.Join(all, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestExportedNamesStay(t *testing.T) {
	out, err := exec.CommandContext(t.Context(), "go", "list", "-export", "-deps", "-f", "{{.ImportPath}}\t{{.Export}}", "gemfall/scenes").Output()
	if err != nil {
		t.Fatal(err)
	}
	exports := map[string]string{}
	for line := range strings.Lines(string(out)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), "\t")
		exports[path] = file
	}
	imports := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	var names []string
	for path := range exports {
		if !strings.HasPrefix(path, "gemfall/") || strings.Contains(path, "/internal/") {
			continue
		}
		pkg, err := imports.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); object.Exported() {
				names = append(names, describe(path+"."+name, object)...)
			}
		}
	}
	checkPinned(t, "names.txt", names)
}

// describe returns a line for each thing that a program can rely on in a name.
func describe(name string, object types.Object) []string {
	if constant, ok := object.(*types.Const); ok {
		return []string{fmt.Sprintf("%s const %s = %s", name, spell(object.Type()), constant.Val().ExactString())}
	}
	if _, ok := object.(*types.TypeName); !ok {
		return []string{name + " " + spell(object.Type())}
	}
	var lines []string
	if types.Comparable(object.Type()) {
		lines = append(lines, name+" is comparable")
	}
	if fields, ok := object.Type().Underlying().(*types.Struct); ok {
		lines = append(lines, name+" struct")
		for field := range fields.Fields() {
			if field.Exported() {
				lines = append(lines, name+"."+field.Name()+" "+spell(field.Type()))
			}
		}
	} else {
		lines = append(lines, name+" type "+spell(object.Type().Underlying()))
	}
	for receiver, of := range map[string]types.Type{"value": object.Type(), "pointer": types.NewPointer(object.Type())} {
		for method := range types.NewMethodSet(of).Methods() {
			if method.Obj().Exported() {
				lines = append(lines, fmt.Sprintf("%s.%s %s method %s", name, method.Obj().Name(), receiver, spell(method.Type())))
			}
		}
	}
	return lines
}

// spell writes a type without what may change freely: the names of parameters,
// and the folder of an internal package.
func spell(t types.Type) string {
	signature, ok := t.(*types.Signature)
	if !ok {
		return types.TypeString(t, (*types.Package).Name)
	}
	list := func(tuple *types.Tuple) string {
		var parts []string
		for v := range tuple.Variables() {
			parts = append(parts, spell(v.Type()))
		}
		return "(" + strings.Join(parts, ", ") + ")"
	}
	if signature.Variadic() {
		return "variadic func" + list(signature.Params()) + list(signature.Results())
	}
	return "func" + list(signature.Params()) + list(signature.Results())
}
