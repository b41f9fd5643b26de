package records

import (
	"slices"
	"strings"

	"recount/core/cells"
	"recount/core/lab"
)

// Format is a kind of data. It has one or two roles, and at most one of them is text.
type Format struct {
	// param holds the text, and header and separator are the names of those settings.
	param, header, separator string
	roles                    []role
	// separators are in the order that settles a tie.
	separators string
	// isValue tells a cell of data from a heading.
	isValue func(cell string) bool
	// join mends a row that was typed with spaces, and so has fallen into too many cells.
	join func(words []string) []string
	// check follows the reading of all rows.
	check func(*Rows) error
}

type kind uint8

const (
	kindText kind = iota
	kindTime
	kindQuantity
	kindDate
)

// A role is a column that a lab needs. Its label is the string "records.column.<id>".
type role struct {
	id, param string
	kind      kind
	optional  bool
	// names are whole headings, as cells.Words gives them, joined. Only these are ever taken on a heading's word alone.
	// hints are words that make a longer heading a rival or a suggestion, and foreign ones rule a heading out.
	names, hints, foreign string
}

// The formats.
var (
	// Arrivals are times, from 0 to cells.MaxSeconds, and users. Rows with no user share the name "".
	Arrivals = &Format{
		param: "arrivals", header: "header", separator: "separator", isValue: cells.IsTime, join: cells.JoinArrival,
		separators: "\t;| ,", // the space comes before the comma, so that "1,5 ayşe" is not the user "5 ayşe"
		roles: []role{{
			id: "time", param: "time_column", kind: kindTime,
			names:   "time times timestamp ts datetime date epoch unixtime arrival arrivals arrivaltime arrivaltimes seconds zaman zamandamgasi tarih tarihsaat saat saniye varis variszamani gelis geliszamani",
			hints:   "time timestamp ts t date at when epoch offset start created msec zaman zamani tarih tarihi saati sure an",
			foreign: "response latency duration elapsed taken size bytes status yanit gecikme",
		}, {
			id: "user", param: "user_column", optional: true,
			names:   "user users userid username client clientid clientip customer customerid tenant caller ip cip ipaddress remoteaddr apikey kullanici kullaniciadi istemci musteri",
			hints:   "user client customer tenant caller ip addr account key token who uid email name kullanici istemci musteri kisi kim hesap anahtar ad isim",
			foreign: "agent response latency duration elapsed size bytes status method path url note notes remarks comment date time tarih durum not aciklama",
		}},
	}
	// Trace is the keys asked of a cache.
	Trace = &Format{
		param: "trace", header: "header", separator: "separator", isValue: cells.IsTime, separators: "\t;|, ",
		roles: []role{{
			id: "key", param: "key_column",
			names:   "key keys cachekey url uri csuristem path object item page product sku anahtar anahtarlar urun sayfa nesne",
			hints:   "key url uri path obj object item page product sku id request trace anahtar anahtari urun sayfa nesne istek adres kimlik",
			foreign: "size length bytes time count type boyut boyutu",
		}},
	}
	// Orders are products and quantities, from 0 to lab.MaxExact once returns have been subtracted.
	Orders = &Format{
		param: "orders", header: "header", separator: "separator", isValue: cells.IsNumber, join: cells.JoinOrder, check: checkOrders,
		separators: "\t;|, ",
		roles: []role{{
			id: "product", param: "product_column",
			names:   "product products productid productname producttitle productcode sku item itemname article stockcode barcode urun urunler urunadi urunkodu stokkodu stokadi barkod",
			hints:   "product products item sku article name title code barcode urun urunu barkod kod kodu ad adi isim mal",
			foreign: "# price cost total amount revenue category type status quantity qty customer billing shipping discount fiyat fiyati tutar tutari kategori kategorisi adet adedi miktari musteri",
		}, {
			id: "quantity", param: "quantity_column", kind: kindQuantity,
			names:   "quantity qty quantities units sold itemssold unitssold quantitysold qtysold adet miktar urunadedi satisadedi satilanadet",
			hints:   "quantity qty units sold count pieces pcs adet adedi miktar miktari sayi sayisi tane satilan",
			foreign: "price cost revenue stock fiyat fiyati tutar tutari ciro stok",
		}},
	}
	// Periods are ranges of days, numbered as cells.Day does. None ends before it starts.
	Periods = &Format{
		param: "periods", header: "header", separator: "separator", isValue: cells.IsDate, join: cells.JoinPeriod, check: checkPeriods,
		separators: "\t;|, ",
		roles: []role{{
			id: "start", param: "start_column", kind: kindDate,
			names: "start startdate starts begin begins beginning from checkin baslangic baslangictarihi baslama giris giristarihi",
			hints: "start starts begin begins from first since opens arrival baslangic baslangici baslama ilk giris",
		}, {
			id: "end", param: "end_column", kind: kindDate,
			names: "end enddate ends finish until to checkout bitis bitistarihi cikis cikistarihi",
			hints: "end ends finish until to last stop through till closes departure bitis bitisi son cikis",
		}},
	}
	// Students is a class list, with flags for its settings. Moodle's "ID number" is only a hint, since a package is given the username.
	Students = &Format{
		param: "--students", header: "--header", separator: "--separator", isValue: cells.IsNumber, check: checkStudents,
		separators: "\t;|, ",
		roles: []role{{
			id: "student", param: "--id-column",
			names: "id ids studentid studentnumber studentno username ogrencino ogrencinumarasi numara kullaniciadi",
			hints: "id idnumber number no student students login username numara numarasi ogrenci ogrenciler",
		}},
	}
)

// separatorIDs are the options of the setting, after "auto", for the bytes of separatorBytes.
var separatorIDs = []string{"comma", "semicolon", "tab", "bar", "space", "none"}

const separatorBytes = ",;\t| \n"

// Params declares the parameter that holds the text, and its settings.
func (f *Format) Params() []lab.Param {
	data := lab.Data(f.param, "")
	data.Reader = f
	params := []lab.Param{data}
	for _, r := range f.roles {
		params = append(params, lab.Line(r.param, ""))
	}
	header := lab.Choice(f.header, "auto", "yes", "no")
	if f == Trace { // any text can be a key, so the first line is one unless the learner says otherwise
		header = lab.Choice(f.header, "no", "yes")
	}
	params = append(params, header, lab.Choice(f.separator, append([]string{"auto"}, separatorIDs...)...))
	if f == Arrivals {
		params = append(params, lab.Choice(cells.TimeUnit, append([]string{"auto"}, cells.TimeUnits()...)...))
	}
	if f == Arrivals || f == Periods {
		params = append(params, lab.Choice(cells.DateOrder, "auto", cells.DayFirst, cells.MonthFirst))
	}
	for i := range params[1:] {
		params[1+i].Setting = true
	}
	return params
}

// textOnly reports whether any line at all would do as a row.
func (f *Format) textOnly() bool { return len(f.roles) == 1 }

// required counts the cells that every row needs.
func (f *Format) required() int {
	if f.roles[len(f.roles)-1].optional {
		return len(f.roles) - 1
	}
	return len(f.roles)
}

func (r *role) label() lab.Msg { return lab.M("records.column." + r.id) }

// named reports whether a heading is one of the role's names. A time's may have a unit or a zone with it, or be just a unit.
func (r *role) named(heading string) bool {
	words := cells.Words(heading)
	if r.kind == kindTime && len(words) > 0 {
		words = slices.DeleteFunc(words, func(word string) bool { return cells.UnitNamed(word) != "" || word == "in" || word == "utc" })
		if len(words) == 0 {
			return len(heading) > len("ms") && heading != "min"
		}
	}
	return slices.Contains(strings.Fields(r.names), strings.Join(words, ""))
}

// hinted reports whether a heading might mean the role.
func (r *role) hinted(heading string) bool {
	return r.named(heading) || hasWord(heading, r.hints) && !hasWord(heading, r.foreign)
}

func hasWord(text, list string) bool {
	wanted := strings.Fields(list)
	return slices.ContainsFunc(cells.Words(text), func(word string) bool { return slices.Contains(wanted, word) })
}
