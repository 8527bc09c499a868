package ir

// A domTree is the dominator or post-dominator tree of a region. Its nodes are numbered
// in depth-first order from node 0, a root that leads to the entry or to every exit.
type domTree struct {
	number map[*Block]int32 // of the blocks that can be reached
	blocks []*Block
	idom   []int32
	// Node a dominates node b if start[b] is among the size[a] numbers from start[a].
	start, size []int32
}

// newDomTree is the algorithm of Lengauer and Tarjan, with no recursion.
func newDomTree(r *Region, post bool) *domTree {
	t := &domTree{number: make(map[*Block]int32, r.numBlocks), blocks: make([]*Block, 1, r.numBlocks+1)}
	s := graphSearch{tree: t, post: post, parent: make([]int32, 1, r.numBlocks+1), lastEdge: make([]int32, 1, r.numBlocks+1), edges: make([]graphEdge, 1)}
	if !post {
		s.search(r.first)
	} else {
		for b := r.first; b != nil; b = b.next {
			if b.last == nil || len(b.last.successors()) == 0 {
				s.search(b)
			}
		}
		// A loop that never ends gets its last block as an exit.
		for b := r.last; b != nil; b = b.prev {
			if t.number[b] == 0 {
				s.search(b)
			}
		}
	}
	t.idom = s.immediateDominators()

	n := len(t.blocks)
	t.start, t.size = make([]int32, n), make([]int32, n)
	for node := n - 1; node > 0; node-- {
		t.size[node]++
		t.size[t.idom[node]] += t.size[node]
	}
	taken := make([]int32, n) // how much of each node's range its children have
	for node := 1; node < n; node++ {
		idom := t.idom[node]
		t.start[node] = t.start[idom] + 1 + taken[idom]
		taken[idom] += t.size[node]
	}
	return t
}

// dominates reports whether a dominates b. Any block dominates one that cannot be reached.
func (t *domTree) dominates(a, b *Block) bool {
	i, j := t.number[a], t.number[b]
	return j == 0 || i != 0 && uint32(t.start[j]-t.start[i]) < uint32(t.size[i])
}

// A graphSearch numbers the blocks of a tree and lists the edges into each.
type graphSearch struct {
	tree     *domTree
	post     bool
	parent   []int32
	lastEdge []int32 // of each node, in edges; 0 ends a list
	edges    []graphEdge
}

type graphEdge struct{ from, previous int32 }

func (s *graphSearch) search(root *Block) {
	type step struct {
		from int32
		to   *Block
	}
	t := s.tree
	for stack := []step{{0, root}}; len(stack) > 0; {
		from, b := stack[len(stack)-1].from, stack[len(stack)-1].to
		stack = stack[:len(stack)-1]
		if b.region != root.region {
			continue
		}
		node := t.number[b]
		if node == 0 {
			node = int32(len(t.blocks))
			t.number[b], t.blocks = node, append(t.blocks, b)
			s.parent, s.lastEdge = append(s.parent, from), append(s.lastEdge, 0)
			if s.post {
				for e := b.firstEdge; e != nil; e = e.next {
					if branch := e.from; branch.block != nil && branch.next == nil {
						stack = append(stack, step{node, branch.block})
					}
				}
			} else if b.last != nil {
				for _, successor := range b.last.successors() {
					stack = append(stack, step{node, successor.to})
				}
			}
		}
		s.edges = append(s.edges, graphEdge{from, s.lastEdge[node]})
		s.lastEdge[node] = int32(len(s.edges) - 1)
	}
}

func (s *graphSearch) immediateDominators() []int32 {
	n := int32(len(s.parent))
	idom, semi := make([]int32, n), make([]int32, n)
	// The nodes above done form a forest; least is the node with the least semidominator
	// on the way to ancestor.
	ancestor, least, done := cloneSlice(s.parent), make([]int32, n), n
	// The nodes with one semidominator form a list from bucket through nextInBucket.
	bucket, nextInBucket := make([]int32, n), make([]int32, n)
	for node := range n {
		semi[node], least[node] = node, node
	}
	var path []int32
	eval := func(node int32) int32 {
		path = path[:0]
		for v := node; ancestor[v] >= done; v = ancestor[v] {
			path = append(path, v)
		}
		for i := len(path) - 1; i >= 0; i-- {
			v := path[i]
			if above := least[ancestor[v]]; semi[above] < semi[least[v]] {
				least[v] = above
			}
			ancestor[v] = ancestor[ancestor[v]]
		}
		return least[node]
	}
	for node := n - 1; node > 0; node-- {
		for e := s.lastEdge[node]; e != 0; e = s.edges[e].previous {
			semi[node] = min(semi[node], semi[eval(s.edges[e].from)])
		}
		nextInBucket[node], bucket[semi[node]] = bucket[semi[node]], node
		done = node
		parent := s.parent[node]
		for v := bucket[parent]; v != 0; v = nextInBucket[v] {
			if idom[v] = eval(v); semi[idom[v]] >= semi[v] {
				idom[v] = parent
			}
		}
		bucket[parent] = 0
	}
	for node := int32(1); node < n; node++ {
		if idom[node] != semi[node] {
			idom[node] = idom[idom[node]]
		}
	}
	return idom
}
