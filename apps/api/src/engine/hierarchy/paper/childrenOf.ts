import { NO_PAGE } from '../site/AddressBook.ts';

export function childrenOf(parents: Int32Array): number[][] {
  const children = Array.from(parents, (): number[] => []);
  for (const [page, parent] of parents.entries()) if (parent !== NO_PAGE) children[parent].push(page);
  return children;
}

/** A page and all that lie under it, in breadth-first order. */
export function subtreeOf(top: number, children: number[][]): number[] {
  const subtree = [top];
  for (const page of subtree) for (const child of children[page]) subtree.push(child);
  return subtree;
}
