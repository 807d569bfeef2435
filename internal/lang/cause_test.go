package lang_test

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/schema"
	"gemfall/internal/games"
	"gemfall/internal/lang"
	"gemfall/internal/launch"
	"gemfall/internal/wording"
)

func mistake(text string) error {
	file, err := gamefile.Parse("my level.toml", []byte(text))
	if err == nil {
		_, err = gamefile.Load("", file)
	}
	return err
}

func TestCausesReadInTheChosenLanguage(t *testing.T) {
	for want, err := range map[string]error{
		`my level.toml:1: board.colors: задано 99, а ожидается число от 3 до 8 цветов`:                                mistake("board.colors = 99"),
		`my level.toml:1: board.rows: ожидается целое число, а не текст "a table"`:                                    mistake("board.rows = 'a table'"),
		`my level.toml:2: неизвестный ключ board.colums; может быть, "columns"?`:                                      mistake("[board]\ncolums = 5"),
		`my level.toml:1: ошибка в записи TOML: после ключа ожидается '=', в строке "this list"`:                      mistake("this list"),
		`my level.toml:1: формат 99 новее этой версии игры, она читает формат 3; обновите Gemfall, чтобы его открыть`: mistake("format = 99"),
		`my level.toml:2: piece.a.becomes: получается замкнутый круг: a превращается в b превращается в a`:            mistake("[piece]\na = { mark = '1', becomes = 'b' }\nb = { mark = '2', becomes = 'a' }"),
		"?game=: нет игры \"minez\"; может быть, \"mines\"?\n?seed=: \"x\" — не целое число":                          launch.FromQuery("game=minez&seed=x").Fault,
		"write /My Games/store.json: на диске нет места":                                                              &fs.PathError{Op: "write", Path: "/My Games/store.json", Err: syscall.ENOSPC},
		"no space left on device":       errors.New("no space left on device"), // a text is not a type
		"something that nobody foresaw": errors.New("something that nobody foresaw"),
	} {
		if got := lang.Load("ru").Cause(err); got != want {
			t.Errorf("%v\n got %s\nwant %s", err, got, want)
		}
		if got := lang.Load("en").Cause(err); got != err.Error() {
			t.Errorf("in English, %q became %q", err, got)
		}
	}
}

func TestEveryKeysRangeHasItsRussian(t *testing.T) {
	for _, g := range games.All {
		for _, key := range schema.Keys(g) {
			russian := lang.Load("ru").Cause(schema.Range(key))
			if words := strings.Fields(schema.Range(key).Error()); russian == schema.Range(key).Error() || key.Unit != "" && strings.HasSuffix(russian, words[len(words)-1]) {
				t.Errorf("%s holds %q", key, russian)
			}
		}
	}
}

var verb, keyFirst = regexp.MustCompile(`%[a-zA-Z]`), regexp.MustCompile(`^(format|game|seed|moves|expect\.\w+|\?game=:) %s$`)

// Each format that the source gives to Errorf is printed in Russian with sample values.
func TestEveryMessageHasItsRussian(t *testing.T) {
	formats := formatsIn(t, "../..")
	for format, file := range formats {
		plain := lang.Plain(format)
		if !regexp.MustCompile(`[a-z]{2}`).MatchString(verb.ReplaceAllString(plain, "")) || keyFirst.MatchString(plain) { // only glue
			continue
		}
		var values []any
		for n, v := range verb.FindAllString(plain, -1) {
			if values = append(values, fmt.Sprint("я", 701+n)); v == "%d" || v == "%U" {
				values[n] = 701 + n
			}
		}
		russian := lang.Load("ru").Cause(wording.Errorf(plain, values...))
		if russian == fmt.Sprintf(plain, values...) || strings.Count(russian, "70")+strings.Count(russian, "U+") < len(values) {
			t.Errorf("%s: %q reads %q; give it a line in internal/lang/causes", file, plain, russian)
		}
	}
	if len(formats) < 150 {
		t.Errorf("only %d messages were found", len(formats))
	}
}

// formatsIn returns the formats of the messages in a tree, each with a file that has it.
func formatsIn(t *testing.T, root string) map[string]string {
	formats := map[string]string{}
	err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			call, ok := node.(*ast.CallExpr)
			if !ok {
				continue
			}
			at, ok := map[string]int{"Errorf": 0, "wording.Errorf": 0, "wording.Foreign": 1, "tuning.Errorf": 1, "f.Errorf": 1, "d.Errorf": 1, "p.Errorf": 1}[types.ExprString(call.Fun)]
			if !ok {
				continue
			}
			if literal, ok := call.Args[at].(*ast.BasicLit); ok {
				format, _ := strconv.Unquote(literal.Value) // it has been parsed
				formats[format] = path
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return formats
}
