package lab

import "strings"

// Address names a table's cell. It is written "decisions.offset.missed".
type Address struct{ Table, Row, Column string }

// At makes an Address.
func At(table, row, column string) Address { return Address{table, row, column} }

// ParseAddress splits text at its first and last dot, since a row's id may hold dots. A part that is not there is empty.
func ParseAddress(text string) Address {
	table, rest, _ := strings.Cut(text, ".")
	if at := strings.LastIndexByte(rest, '.'); at >= 0 {
		return Address{table, rest[:at], rest[at+1:]}
	}
	return Address{Table: table, Row: rest}
}

func (a Address) String() string { return a.Table + "." + a.Row + "." + a.Column }
