package dashboard

import (
	"recount/core/lab"
	"recount/core/random"
)

type tile int

const (
	online tile = iota
	yesterday
	counters
	countries
	designs
	since
	tiles
)

var tileNames = [tiles]string{"online", "yesterday", "counters", "countries", "designs", "since"}

// service is a provider of visit counters, and answers each tile's query by counting its records.
type service struct {
	// register is as it stood at the start of today.
	register *register
	log      *visitLog
	// gallery holds the number of digits that each design shows.
	gallery []uint8
	// The counters in use, as the register gave them at the last two midnights.
	inUseYesterday, inUseToday int
}

func newService(v lab.Values) *service {
	seed := v.Int("seed")
	s := &service{
		register: newRegister(*random.New(seed, registerStream), v.Int("issued"), v.Int("since")),
		log:      newVisitLog(random.New(seed, visitStream), v.Int("issued"), v.Int("active"), v.Int("visits")),
		gallery:  make([]uint8, v.Int("designs")),
	}
	r := random.New(seed, galleryStream)
	for i := range s.gallery {
		s.gallery[i] = uint8(r.Between(4, 8))
	}
	s.inUseYesterday = s.closeDays(firstLogDay, -1)
	s.inUseToday = s.closeDays(-1, 0)
	return s
}

// closeDays enters the visits from one day up to another in the register, and counts the counters then in use.
func (s *service) closeDays(from, to int) int {
	for _, v := range s.log.between(from*dayMinutes, to*dayMinutes) {
		s.register.touch(int(v.counter), (int(v.minute)-firstLogDay*dayMinutes)/dayMinutes+firstLogDay)
	}
	return s.register.usedSince(to - monthDays)
}

// month returns the visits of the thirty whole days before a day.
func (s *service) month(day int) []visit {
	return s.log.between((day-monthDays)*dayMinutes, day*dayMinutes)
}

// query gives a tile's true value at a minute of today or tomorrow.
func (s *service) query(t tile, minute int) int {
	day := minute / dayMinutes
	switch t {
	case online:
		return s.log.visitors(minute-5, 5, 1)[0]
	case yesterday:
		return s.log.visitors((day-1)*dayMinutes, dayMinutes, 1)[0]
	case counters:
		if day == 0 {
			return s.inUseToday
		}
		// The register does not hold today's visits yet, so tomorrow is counted from the log.
		used := tally{seen: make([]bool, s.register.issued)}
		for _, v := range s.month(day) {
			used.add(v.counter)
		}
		return used.distinct
	case countries:
		origins := tally{seen: make([]bool, countryCount)}
		for _, v := range s.month(day) {
			origins.add(v.country)
		}
		return origins.distinct
	case designs:
		return len(s.gallery)
	default:
		return s.register.oldestYear()
	}
}
