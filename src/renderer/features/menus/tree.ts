import type { MenuNode } from '@shared/contract/menus';

export const flatten = (nodes: MenuNode[]): MenuNode[] =>
  nodes.flatMap((node) => [node, ...flatten(node.children ?? [])]);

/** The groups that could hold `row`: not itself, nor any inside it. */
export function groupsFor(tree: MenuNode[], row: MenuNode | undefined): MenuNode[] {
  const own = flatten(row ? [row] : []).map(({ id }) => id);
  return flatten(tree).filter(({ id, kind }) => kind === 'group' && !own.includes(id));
}
