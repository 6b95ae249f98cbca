import type { Workspace } from './Workspace.ts';

/** Something that all requests to a node share, made when it is first asked for. */
export function perNode<Thing>(make: (workspace: Workspace) => Thing): (workspace: Workspace) => Thing {
  const made = new WeakMap<Workspace, Thing>();
  return (workspace) => {
    const thing = made.get(workspace) ?? make(workspace);
    made.set(workspace, thing);
    return thing;
  };
}
