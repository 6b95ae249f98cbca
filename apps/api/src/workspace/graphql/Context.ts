import type { UserRow } from '../../database/rows.ts';
import type { Actor, Workspace } from '../Workspace.ts';
import type { Loaders } from './createLoaders.ts';

export interface Context {
  workspace: Workspace;
  loaders: Loaders;
  user: UserRow | null;
  /** The token that the request came with. */
  token: string | undefined;
  /** Has a browser keep a token, or with null forget it. */
  keepToken(token: string | null): void;
}

/** What a field that needs an account is given. */
export interface UserContext extends Context {
  user: UserRow;
}

/** What a field that needs a role is given: the project is the one that its arguments point into. */
export interface ProjectContext extends UserContext, Actor {}
