export interface Connection<Node> {
  nodes: Node[];
  totalCount: number;
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

/** How much of a list is wanted. */
export interface Demand<Node> {
  count: number;
  /** Read on until a node passes this test. */
  until?: (node: Node) => boolean;
}

/** Reads further batches of a list until the demand is met or the list ends. */
export async function extendList<Node>(
  readBatch: (after: string | null) => Promise<Connection<Node>>,
  known: Connection<Node> | undefined,
  { count, until }: Demand<Node>,
  signal: AbortSignal,
): Promise<Connection<Node>> {
  let list = known ?? (await readBatch(null));
  while (list.pageInfo.hasNextPage && (list.nodes.length < count || (until && !list.nodes.some(until)))) {
    signal.throwIfAborted();
    const batch = await readBatch(list.pageInfo.endCursor);
    list = { ...batch, nodes: list.nodes.concat(batch.nodes) };
  }
  return list;
}
