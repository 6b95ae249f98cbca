import type { ChangeRow } from '../../database/rows.ts';
import { perNode } from '../node/perNode.ts';
import type { Workspace } from '../node/Workspace.ts';
import type { ChangeKind, Edit } from './Edit.ts';

const kindsByName = perNode(
  ({ features }) => new Map(features.flatMap(({ changes = [] }) => changes).map((kind) => [kind.name, kind])),
);

export function kindOf(workspace: Workspace, change: ChangeRow): ChangeKind | Edit {
  const kind = kindsByName(workspace).get(change.kind);
  if (!kind) throw new Error(`The log holds a change of an unknown kind, ${change.kind}.`);
  return kind;
}
