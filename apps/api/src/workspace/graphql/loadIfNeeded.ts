import { Kind, type GraphQLResolveInfo } from 'graphql';
import type { Loader } from '../node/loader.ts';
import type { Workspace } from '../node/Workspace.ts';

export type Reference<Row> = { id: string } | Promise<Row | undefined>;

/** Saves a statement where nothing is asked of a row but the id that is known already. */
export function loadIfNeeded<Row>(
  load: Loader<Row | undefined>,
  workspace: Workspace,
  id: string,
  { fieldNodes }: GraphQLResolveInfo,
): Reference<Row> {
  const isKnown = fieldNodes
    .flatMap(({ selectionSet }) => selectionSet?.selections ?? [])
    .every((asked) => asked.kind === Kind.FIELD && ['id', '__typename'].includes(asked.name.value));
  return isKnown ? { id } : load(workspace, id);
}
