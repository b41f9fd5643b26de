package dashboard

// days holds the visitors of today so far, of all of yesterday, and of yesterday up to the same time.
type days struct{ today, whole, sameHours int }

func (m *model) compareDays() days {
	passed := m.minute % dayMinutes
	start := m.minute - passed
	return days{m.log.visitors(start, passed, 1)[0], m.query(yesterday, m.minute), m.log.visitors(start-dayMinutes, passed, 1)[0]}
}
