package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// mostFaults keeps a file of rubbish from flooding the terminal.
const mostFaults = 1000

// Faults collects all that is wrong with a file, so that one run shows it all.
type Faults struct {
	// Remarks is the notes and warnings, which stop nothing. Each names the file.
	Remarks []string

	file  string
	list  []fault
	count int
}

type fault struct {
	row   int
	cause string
}

// Addf notes a fault in a row, or with row 0 in the file as a whole.
func (f *Faults) Addf(row int, format string, args ...any) {
	if f.count++; f.count <= mostFaults || row == 0 {
		f.list = append(f.list, fault{row, fmt.Sprintf(format, args...)})
	}
}

// Notef tells how the file was read, where there was a choice.
func (f *Faults) Notef(format string, args ...any) { f.remark("note", fmt.Sprintf(format, args...)) }

// Warnf tells of something that may be wrong.
func (f *Faults) Warnf(format string, args ...any) { f.remark("warning", fmt.Sprintf(format, args...)) }

func (f *Faults) remark(kind, text string) {
	if len(f.Remarks) < mostFaults {
		f.Remarks = append(f.Remarks, f.file+": "+kind+": "+text)
	}
}

// Err returns the faults as one error, or nil if there are none.
func (f *Faults) Err() error {
	if f.count == 0 {
		return nil
	}
	slices.SortStableFunc(f.list, func(a, b fault) int { return cmp.Compare(a.row, b.row) })
	return f
}

func (f *Faults) Error() string {
	var lines []string
	if f.count > 1 {
		lines = append(lines, fmt.Sprintf("%s has %d faults:", f.file, f.count))
	}
	for _, fault := range f.list {
		if fault.row == 0 {
			lines = append(lines, f.file+": "+fault.cause)
		} else {
			lines = append(lines, fmt.Sprintf("%s: row %d: %s", f.file, fault.row, fault.cause))
		}
	}
	if more := f.count - len(f.list); more > 0 {
		lines = append(lines, fmt.Sprintf("%s: and %d more", f.file, more))
	}
	return strings.Join(lines, "\n")
}
