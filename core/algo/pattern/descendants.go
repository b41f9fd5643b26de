package pattern

// Descendants returns every node below a root, each once, by depth-first search. The root is not below itself.
//
// Take the top node off a stack. If it has been visited, skip it; otherwise note it and push its children.
// The visited set ends cycles, and the stack, unlike recursion, can be as deep as the data: O(nodes + links).
func Descendants[Node comparable](children map[Node][]Node, root Node) []Node {
	var below []Node
	visited := map[Node]bool{}
	stack := []Node{root}
	for len(stack) > 0 {
		node := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if visited[node] {
			continue
		}
		visited[node] = true
		if node != root {
			below = append(below, node)
		}
		stack = append(stack, children[node]...)
	}
	return below
}
