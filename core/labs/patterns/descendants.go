package patterns

// descendants traces pattern.Descendants, with the categories numbered. An operation is one look at a link.
var descendants = problem{
	id: "descendants", field: "links", most: mostNames,
	solve: descend(skipRepeat), bruteForce: scanEveryLink,
	mistakes: []mistake{
		{"no_visited_set", descend(visitAgain)},
		{"stops_at_repeat", descend(stopAtRepeat)},
	},
	generate: someCategories, read: readLinks, draw: (*scene).drawGraph,
}

// walk is a depth-first search under way. Its stack is t.held.
type walk struct {
	in *input
	t  *trace
	// depths has, for each category on the stack, how many links led to it.
	depths []int
	// below counts the visits, but for the first, which is the root's.
	below int
}

// A repeatRule deals with a category that has been visited before. If the run ends there, it gives the answer.
type repeatRule func(w *walk, node, depth int) (result answer, ends bool)

func descend(onRepeat repeatRule) solver {
	return func(in *input, t *trace) answer {
		visited := make([]bool, len(in.names))
		w := &walk{in: in, t: t, below: -1}
		w.push(in.start, 0)
		for len(t.held) > 0 {
			node, depth := w.pop()
			if !visited[node] {
				visited[node] = true
				t.found = append(t.found, node)
				w.visit(routine("graph.visit"), node, depth)
				continue
			}
			result, ends := onRepeat(w, node, depth)
			if ends {
				return result
			}
		}
		return plain(w.below)
	}
}

func (w *walk) push(node, depth int) {
	w.t.held = append(w.t.held, node)
	w.depths = append(w.depths, depth)
}

func (w *walk) pop() (node, depth int) {
	depth, w.depths = takeNewest(w.depths)
	return w.t.pop(), depth
}

func (w *walk) visit(happened event, node, depth int) {
	children := w.in.children[node]
	w.below++
	w.t.mark(node, node)
	w.t.count(len(children))
	for _, child := range children {
		w.push(child, depth+1)
	}
	w.t.step(happened, node, node, w.below, len(children))
}

func skipRepeat(w *walk, node, _ int) (answer, bool) {
	w.t.step(progress("graph.skip"), node, node, w.below, 0)
	return answer{}, false
}

// visitAgain trusts that the categories form a tree.
func visitAgain(w *walk, node, depth int) (answer, bool) {
	// A path with as many links as there are categories has been round a cycle, and will go round again.
	if depth >= len(w.in.names) {
		w.t.step(fault("graph.cycle"), node, node, depth, len(w.in.names))
		return plain(neverEnds), true
	}
	w.visit(fault("graph.again"), node, depth)
	return answer{}, false
}

// stopAtRepeat leaves the loop, where it should go on to the next category.
func stopAtRepeat(w *walk, node, _ int) (answer, bool) {
	w.t.step(fault("graph.stop"), node, node, w.below, len(w.t.held))
	return plain(w.below), true
}

// scanEveryLink reads all the links once for each level, until a level is empty.
func scanEveryLink(in *input, t *trace) answer {
	level := make([]int, len(in.names)) // the root's is 1; zero until it is known
	level[in.start] = 1
	t.mark(in.start, in.start)
	below := 0
	for round := 1; ; round++ {
		found := 0
		for parent, children := range in.children {
			t.count(len(children))
			for _, child := range children {
				if level[parent] == round && level[child] == 0 {
					level[child] = round + 1
					found++
					t.mark(child, child)
				}
			}
		}
		below += found
		t.step(routine("graph.scan"), nowhere, nowhere, below, found)
		if found == 0 {
			return plain(below)
		}
	}
}
