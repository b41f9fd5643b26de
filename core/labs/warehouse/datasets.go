package warehouse

import "recount/core/lab"

// firstRows is how much can be downloaded of a table that is too large to download whole.
const firstRows = 100_000

// offer adds a source's records as a data set. A part of them goes under another name, so as not to pass for the whole.
func (n *network) offer(r *lab.Result, s source, columns []string, write func(rows int, emit func(...any))) {
	id, rows := sourceNames[s], n.size[s]
	if rows > maxRows {
		id, rows = "first_"+id, firstRows
	}
	r.Dataset(id, columns, func(emit func(...any)) { write(rows, emit) })
}

func (n *network) addDatasets(r *lab.Result) {
	n.offer(r, loans, []string{"id", "member_id", "work_id", "branch_id", "day", "hour"}, func(rows int, emit func(...any)) {
		d := n.beforeLoans()
		for id := range rows {
			l, last := n.loan(d)
			var branch any
			if l.branch != noBranch {
				branch = l.branch
			}
			emit(id, l.member, l.work, branch, l.day, l.hour)
			d = last
		}
	})
	n.offer(r, members, []string{"id", "joined_day", "branch_id", "changed_hour"}, func(rows int, emit func(...any)) {
		d := n.beforeMembers()
		for id := range rows {
			changed, last := d.member(n.lastHour())
			emit(id, d.skip(ahead1).below(n.days), d.skip(ahead2).below(n.size[branches]), changed)
			d = last
		}
	})
	n.offer(r, works, []string{"id", "kind", "changed_hour"}, func(rows int, emit func(...any)) {
		d := n.seed
		for id := range rows {
			kind, changed, last := d.work(n.lastHour())
			emit(id, kindNames[kind], changed)
			d = last
		}
	})
	n.offer(r, branches, []string{"id", "region"}, func(rows int, emit func(...any)) {
		for id := range rows {
			emit(id, id%regions)
		}
	})
}
