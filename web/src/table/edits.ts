import type { Edit } from "../backend/wire";

type Tree = Record<string, unknown>;

/** Returns the state after the edits. The old state is not changed, and shares the parts that stay the same. */
export function applyEdits<T extends object>(state: T, edits: Edit[]): T {
  const root = { ...state } as Tree;
  const copied = new Set<unknown>();
  for (const { path, value } of edits) {
    let node = root;
    for (const key of path.slice(0, -1)) {
      if (!copied.has(node[key])) node[key] = { ...(node[key] as Tree) };
      copied.add(node[key]);
      node = node[key] as Tree;
    }
    node[path[path.length - 1]] = value;
  }
  return root as T;
}
