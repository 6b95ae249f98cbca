import type { Caller } from '../access/tokens.ts';
import type { Actor, Workspace } from '../node/Workspace.ts';

export interface Context {
  workspace: Workspace;
  user: Caller | null;
  /** Where the request comes from. */
  address(): string;
  /** Has a browser keep a token, or with null forget it. */
  keepToken(token: string | null): void;
}

/** What a field that needs an account is given. */
export interface UserContext extends Context {
  user: Caller;
}

/** What a field that needs a role is given: the project is the one that its arguments point into. */
export interface ProjectContext extends UserContext, Actor {}
