package patterns

// Every category below a root, by depth-first search with a stack of its own.
//
// Take the top category off the stack. If it has been visited, skip it; otherwise note it and push its children.
// The visited set ends cycles, and the stack, unlike recursion, can be as deep as the data: O(categories + links).
// An operation is one look at a link.
var descendants = pattern{
	id: "descendants", field: "links", most: mostNames,
	solve: descend, brute: scanEveryLink, mistakes: []string{"no_visited_set", "stops_at_repeat"},
	generate: someCategories, read: readLinks, draw: (*scene).drawGraph,
}

func descend(in *input, t *trace) answer {
	visited := make([]bool, len(in.names))
	t.held = []int{in.start} // the stack
	depths := []int{0}       // only to prove that a walk never ends
	below := -1              // the root is not below itself
	for top := 0; top >= 0; top = len(t.held) - 1 {
		node, depth := t.held[top], depths[top]
		t.held, depths = t.held[:top], depths[:top]
		tone, event := move, "graph.visit"
		switch {
		case !visited[node]:
			t.found = append(t.found, node)
		case t.makes("stops_at_repeat"):
			t.step(slip, "graph.stop", node, node, below, top)
			return plain(below)
		case !t.makes("no_visited_set"):
			t.step(gain, "graph.skip", node, node, below, 0)
			continue
		case depth >= len(in.names):
			// A path with as many links as there are categories has been round a cycle, and will go round again.
			t.step(slip, "graph.cycle", node, node, depth, len(in.names))
			return plain(neverEnds)
		default:
			tone, event = slip, "graph.again"
		}
		visited[node] = true
		below++
		t.mark(node, node)
		t.count(len(in.children[node]))
		for _, child := range in.children[node] {
			t.held, depths = append(t.held, child), append(depths, depth+1)
		}
		t.step(tone, event, node, node, below, len(in.children[node]))
	}
	return plain(below)
}

// scanEveryLink reads all the links once for each level, until a level is empty.
func scanEveryLink(in *input, t *trace) answer {
	level := make([]int, len(in.names)) // the root's is 1; zero until it is known
	level[in.start] = 1
	t.mark(in.start, in.start)
	for round, below := 1, 0; ; round++ {
		before := below
		for parent, children := range in.children {
			t.count(len(children))
			for _, child := range children {
				if level[parent] == round && level[child] == 0 {
					level[child] = round + 1
					below++
					t.mark(child, child)
				}
			}
		}
		if t.step(move, "graph.scan", -1, -1, below, below-before); below == before {
			return plain(below)
		}
	}
}
