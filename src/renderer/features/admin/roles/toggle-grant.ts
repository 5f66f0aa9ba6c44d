import { nodesIn, type PermissionNode } from '@shared/platform';

/** A page brings its buttons and takes them away again; a button brings the page that it is on. */
export function toggleGrant(
  tree: PermissionNode[],
  granted: string[],
  key: string,
  isOn: boolean,
): string[] {
  const all = nodesIn(tree).filter(({ isGroup }) => !isGroup);
  const below = nodesIn(all.filter((node) => node.key === key)).map((node) => node.key);
  if (!isOn) return granted.filter((id) => !below.includes(id));
  const above = all
    .filter((node) => nodesIn([node]).some((inner) => inner.key === key))
    .map((node) => node.key);
  return [...new Set([...granted, ...above, ...below])].toSorted();
}
