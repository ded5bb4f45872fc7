/**
 * Groups the nodes that lead to one another (Tarjan's method), each group after all that it leads to.
 * It keeps its own stack, since a chain may be longer than the language's.
 */
export function stronglyConnected<Node>(
  nodes: Iterable<Node>,
  next: (node: Node) => readonly Node[],
): Node[][] {
  const groups: Node[][] = [];
  const open: Node[] = [];
  /** A node's position in `open`, or Infinity once it is in a group. */
  const position = new Map<Node, number>();
  const enter = (node: Node) => {
    const low = open.push(node) - 1;
    position.set(node, low);
    return { node, low, rest: next(node).values() };
  };
  for (const root of nodes) {
    const trail = position.has(root) ? [] : [enter(root)];
    for (let top = trail.at(-1); top; top = trail.at(-1)) {
      const step = top.rest.next();
      if (!step.done) {
        const seen = position.get(step.value);
        if (seen === undefined) trail.push(enter(step.value));
        else top.low = Math.min(top.low, seen);
        continue;
      }
      trail.pop();
      const caller = trail.at(-1);
      if (caller) caller.low = Math.min(caller.low, top.low);
      if (top.low !== position.get(top.node)) continue;
      const group = open.splice(top.low);
      for (const node of group) position.set(node, Infinity);
      groups.push(group);
    }
  }
  return groups;
}
