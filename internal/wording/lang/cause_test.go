package lang_test

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/games"
	"gemfall/internal/platform/launch"
	"gemfall/internal/wording/lang"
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
		`my level.toml:1: формат 99 новее этой версии игры, она читает формат 2; обновите Gemfall, чтобы его открыть`: mistake("format = 99"),
		`my level.toml:2: piece.a.becomes: получается замкнутый круг: a превращается в b превращается в a`:            mistake("[piece]\na = { mark = '1', becomes = 'b' }\nb = { mark = '2', becomes = 'a' }"),
		"?game=: нет игры \"minez\"; может быть, \"mines\"?\n?seed=: \"x\" — не целое число":                          launch.FromQuery("game=minez&seed=x").Fault,
		"write /My Games/store.json: на диске нет места":                                                              &fs.PathError{Op: "write", Path: "/My Games/store.json", Err: syscall.ENOSPC},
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
		for _, key := range gamefile.Keys(g) {
			russian := lang.Load("ru").CauseText(gamefile.Range(key))
			if words := strings.Fields(gamefile.Range(key)); russian == gamefile.Range(key) || key.Unit != "" && strings.HasSuffix(russian, words[len(words)-1]) {
				t.Errorf("%s holds %q", key, russian)
			}
		}
	}
}

var (
	verb = regexp.MustCompile(`%[#+\d.\[\]]*[a-zA-Z]`)
	// prose is two words in a row, or three round a value.
	prose = regexp.MustCompile(`(^|[ ;:])[a-z]+,? (%\S+ )?[a-z]+($|[ ,;:])|%\S+ [a-z]{2,} [a-z%]|^[a-z]{2,} [a-z]+ %`)
)

// Each message is printed with sample values, so one that another's format
// would swallow is found too.
func TestEveryMessageHasItsRussian(t *testing.T) {
	found := 0
	for _, pattern := range []string{
		"components/*.go", "internal/engine/*/*.go", "internal/games/*/*.go", "internal/wording/*.go", "internal/safefile/*.go",
		"internal/platform/launch/*.go", "internal/platform/store/*.go", "systems/dealer.go", "scenes/saving.go",
	} {
		files, _ := filepath.Glob("../../../" + pattern)
		for _, file := range files {
			if strings.HasSuffix(file, "_test.go") || slices.Contains([]string{"released.go", "write.go"}, filepath.Base(file)) {
				continue
			}
			for _, format := range messagesIn(t, file) {
				found++
				english, values := sample(format)
				russian := lang.Load("ru").CauseText("мой файл:3: " + english)
				kept := !slices.ContainsFunc(values, func(value string) bool { return !strings.Contains(russian, value) })
				if !kept || !strings.HasPrefix(russian, "мой файл:3:") || prose.MatchString(russian) || strings.HasSuffix(russian, english) {
					t.Errorf("%s: %q reads %q; give it a line in internal/wording/lang/causes", filepath.Base(file), format, russian)
				}
			}
		}
	}
	if found < 100 {
		t.Errorf("only %d messages were found", found)
	}
}

func sample(format string) (message string, values []string) {
	message = verb.ReplaceAllStringFunc(format, func(v string) string {
		number := strconv.Itoa(701 + len(values))
		values = append(values, cmp.Or(map[byte]string{'d': number, 'q': `"я` + number + `"`, 'U': "U+" + number}[v[len(v)-1]], "я"+number))
		return values[len(values)-1]
	})
	return message, values
}

// messagesIn returns the prose among a file's strings, as formats. It leaves
// out what only a programmer reads: tags, panics and documentation.
func messagesIn(t *testing.T, path string) (formats []string) {
	source, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	file, err := parser.ParseFile(token.NewFileSet(), path, source, 0)
	if err != nil {
		t.Fatal(err)
	}
	var visit func(ast.Node) bool
	visit = func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.Field:
			return false
		case *ast.KeyValueExpr:
			return !slices.Contains([]string{"Doc", "Tables", "Keys"}, fmt.Sprint(node.Key))
		case *ast.CallExpr:
			if fmt.Sprint(node.Fun) == "&{tuning Errorf}" { // its first argument is keys
				for _, arg := range node.Args[1:] {
					ast.Inspect(arg, visit)
				}
				return false
			}
			return fmt.Sprint(node.Fun) != "panic"
		case *ast.BasicLit, *ast.BinaryExpr:
			if format := formatOf(node); prose.MatchString(format) {
				formats = append(formats, format)
				return false
			}
		}
		return true
	}
	ast.Inspect(file, visit)
	return formats
}

// formatOf returns a string, or a sum of strings with %s for each that varies.
func formatOf(node ast.Node) string {
	if sum, ok := node.(*ast.BinaryExpr); ok && sum.Op == token.ADD {
		return formatOf(sum.X) + formatOf(sum.Y)
	}
	if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
		text, _ := strconv.Unquote(literal.Value) // it has been parsed
		return text
	}
	return "%s"
}
