package lab

// Reader makes rows of a Data parameter. Such a parameter holds somebody's own records, so it is kept out of addresses.
// The parameters given to a Reader are unchecked, and a missing one has its default.
type Reader interface {
	// Preview reads the beginning, however wrong the rest may be.
	Preview(Params) Preview
	// Reduce returns the text and the settings that give the same rows, with nothing else in them.
	Reduce(Params) (Params, error)
}

// Preview is the first rows of a text, and how they are being read.
type Preview struct {
	// Headings has one entry a column, which is empty where there is no header.
	Headings []string
	// Lines holds the line number of each of Rows.
	Lines []int
	Rows  [][]string
	Picks []Pick
	// Found holds, for each setting that matters to this text, the option that the text itself suggests, or "".
	Found Params
}

// Pick is the column that a setting such as product_column has.
type Pick struct {
	Param string
	// At counts from 0, and is -1 for no column.
	At int
	// Sure is false for a suggestion, which gives no result until it is confirmed.
	Sure     bool
	Optional bool
}

// NoColumn is the value of an optional column's setting that leaves it out.
const NoColumn = "none"

// Reading says what became of a learner's data.
type Reading struct {
	// Rows were used. LeftOut were below the header and not blank, but were not used.
	Rows, LeftOut int
	// Columns holds the number, from 1, of the column that each setting such as product_column had.
	Columns map[string]int
	// Facts are what was read, left out or assumed, each as part of a sentence.
	Facts []Msg
}

// Note is the facts as one sentence.
func (r *Reading) Note() Msg {
	note := M("records.rows", "rows", r.Rows)
	for _, fact := range r.Facts {
		note = M("records.then", "first", note, "second", fact)
	}
	return M("records.read", "what", note)
}

// Data returns the parameter that has a Reader, or nil.
func (l *Lab) Data() *Param {
	for i := range l.Params {
		if l.Params[i].Reader != nil {
			return &l.Params[i]
		}
	}
	return nil
}

// NoData returns what a Button or an action sets to take away the learner's data, and all that says how to read it.
func (l *Lab) NoData() Params {
	cleared := Params{}
	for _, p := range l.Params {
		if p.Reader != nil || p.Setting {
			cleared[p.Name] = ""
		}
	}
	return cleared
}
