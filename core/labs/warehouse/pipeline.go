package warehouse

// The pipeline and the reports declare what they read. What a change of schema breaks follows from these
// declarations alone: a schema belongs to a table, so a cycle that pulls no rows is as sound as any other.

// fields is a set of source fields, one bit each in the order of fieldNames.
type fields uint8

const (
	workKind fields = 1 << iota
	loanBranch
	memberJoined
	loanMember
	loanWork
	loanDay
	memberBranch
	branchRegion
)

var (
	fieldNames = [...]string{
		"works.kind", "loans.branch_id", "members.joined_day", "loans.member_id",
		"loans.work_id", "loans.day", "members.branch_id", "branches.region",
	}
	schemas = [sources]fields{
		loans:    loanMember | loanWork | loanBranch | loanDay,
		members:  memberJoined | memberBranch,
		works:    workKind,
		branches: branchRegion,
	}
)

// The first steps pull the sources, in the sources' order.
const (
	clean = int(sources) + iota
	enrich
	branchSummary
	memberSummary
	stepCount
)

var steps = [stepCount]struct {
	id     string
	inputs []int
	reads  fields
}{
	{"pull_loans", nil, loanMember | loanWork | loanBranch | loanDay},
	{"pull_members", nil, memberJoined | memberBranch},
	{"pull_works", nil, workKind},
	{"pull_branches", nil, branchRegion},
	{"clean", []int{int(loans)}, loanBranch | loanDay},
	{"enrich", []int{clean, int(works), int(branches)}, loanWork | workKind | branchRegion},
	{"branch_summary", []int{enrich}, branchRegion | loanDay},
	{"member_summary", []int{clean, int(members)}, loanMember | memberJoined},
}

type report struct {
	id string
	// reads is what it needs when it goes to the sources: loans for so many days, and the other tables whole.
	reads fields
	days  int
	// base is the step that answers it in the warehouse.
	base int
	// runs is how often it is asked in a day, and freshnessH the oldest data that it accepts.
	runs       int
	freshnessH float64

	queries, rows int
}

var reports = [...]report{
	{id: "occupancy", reads: loanDay | loanBranch | branchRegion, days: 1, base: branchSummary, runs: 48, freshnessH: 1},
	{id: "overdue", reads: loanDay | loanWork | workKind, days: 30, base: enrich, runs: 24, freshnessH: 4},
	{id: "new_members", reads: memberJoined, base: memberSummary, runs: 12, freshnessH: 14},
	{id: "activity", reads: loanDay | loanMember | memberJoined, days: 90, base: memberSummary, runs: 2, freshnessH: 36},
	{id: "turnover", reads: loanDay | loanWork | workKind | branchRegion, days: 180, base: enrich, runs: 1, freshnessH: 72},
}

func (r *report) touches(s source) bool { return r.reads&schemas[s] != 0 }

// inUse is false for a report that is never run. It is neither served nor left, depends on nobody and cannot fall.
func (r *report) inUse() bool { return r.runs > 0 }

func (r *report) rowsPerDay() int { return r.rows * r.runs }
