package limiters

import (
	"slices"
	"strconv"
	"strings"

	"recount/core/lab"
)

// maxListed is the most users, or groups of one size, in the drop-down list.
const maxListed = 40

// label is a user's name as a page shows it. A long one loses its middle, since like names often differ only at the end.
func (t *traffic) label(user int) any {
	const kept = 11
	if t.habit != nil {
		return lab.M("user."+t.habit(user), "n", strconv.Itoa(user+1))
	}
	name := t.names[user]
	if name == "" {
		return lab.M("user.unnamed")
	}
	if letters := []rune(name); len(letters) > 2*kept+2 {
		return string(letters[:kept]) + "…" + string(letters[len(letters)-kept:])
	}
	return name
}

// directory returns the users in the order that one would look them up: by name, or generated ones by number.
func (t *traffic) directory() []int {
	users := make([]int, t.users())
	for user := range users {
		users[user] = user
	}
	if t.habit == nil {
		slices.SortFunc(users, func(a, b int) int { return strings.Compare(t.names[a], t.names[b]) })
	}
	return users
}

// userList is a drop-down list that stays short for any number of users. Only the chosen user's neighbours are
// listed one by one. The rest are folded into groups, and picking a group picks its first user, which unfolds it.
type userList struct {
	*traffic
	options []string
	labels  map[string]any
}

// offer lists some users as one option, which stands for the first of them who has none yet.
func (l *userList) offer(users ...int) {
	label := l.label(users[0])
	if len(users) > 1 {
		label = lab.M("user.group", "first", label, "last", l.label(users[len(users)-1]), "users", len(users))
	}
	for _, user := range users {
		if option := strconv.Itoa(user); l.labels[option] == nil {
			l.options = append(l.options, option)
			l.labels[option] = label
			return
		}
	}
}

func (l *userList) unfold(users []int, chosen int) {
	size := 1
	for size*maxListed < len(users) {
		size *= maxListed
	}
	for group := range slices.Chunk(users, size) {
		if len(group) > 1 && slices.Contains(group, chosen) {
			l.unfold(group, chosen)
		} else {
			l.offer(group...)
		}
	}
}

// chooseUser lists first the user who got the most past the fixed window.
func (m *model) chooseUser(c *lab.Canvas) int {
	worst := m.outcomes[byWindow].worstUser
	users := m.traffic.users()
	if users == 1 {
		return worst
	}
	list := &userList{traffic: m.traffic, labels: map[string]any{}}
	list.offer(worst)
	list.unfold(m.directory(), c.Index("_user", users-1, worst))
	user, _ := strconv.Atoi(c.Choose("_user", list.options, func(option string) any { return list.labels[option] }))
	return user
}
