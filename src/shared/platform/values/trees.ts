/** Every node, each before its children. */
export function nodesIn<Node extends { children?: readonly Node[] | null }>(
  tree: readonly Node[],
): Node[] {
  return tree.flatMap((node) => [node].concat(nodesIn(node.children ?? [])));
}
