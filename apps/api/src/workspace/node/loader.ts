import DataLoader from 'dataloader';
import type { Transaction } from '../../database/openDatabase.ts';
import { perNode } from './perNode.ts';
import type { Workspace } from './Workspace.ts';

/** Turns the look-ups that a node makes at one moment into one statement. Those of one id get the very same rows. */
export type Loader<Value, Key = string> = (workspace: Workspace, key: Key) => Promise<Value>;

type Find<Row> = (prisma: Transaction, ids: { in: string[] }) => Promise<Row[]>;

export function loader<Key, Value>(
  load: (prisma: Transaction, keys: Key[]) => Promise<Value[]>,
): Loader<Value, Key> {
  // Nothing is remembered: a subscription, and a request with several edits, must see each new state.
  const loaderOf = perNode(
    ({ prisma }) => new DataLoader<Key, Value>((keys) => load(prisma, [...keys]), { cache: false }),
  );
  return (workspace, key) => loaderOf(workspace).load(key);
}

/** Loads the rows that have an id in the column `key`. */
export function many<Row>(key: NoInfer<keyof Row>, find: Find<Row>): Loader<Row[]> {
  return loader(async (prisma, ids: string[]) => {
    const groups = new Map<unknown, Row[]>(ids.map((id) => [id, []]));
    for (const row of await find(prisma, { in: [...new Set(ids)] })) groups.get(row[key])?.push(row);
    return ids.map((id) => groups.get(id) ?? []);
  });
}

export function one<Row>(key: NoInfer<keyof Row>, find: Find<Row>): Loader<Row | undefined> {
  const load = many(key, find);
  return async (workspace, id) => (await load(workspace, id)).at(0);
}
