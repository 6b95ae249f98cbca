import type { OperationVariables, TypedDocumentNode } from '@apollo/client';
import { print } from 'graphql';
import { useAddress } from '../projects/addresses.ts';
import type { UnsentEdit } from './editStorage.ts';
import { useLiveProject } from './LiveChanges.tsx';
import type { Answer } from './LiveProject.ts';

export type MadeChange = NonNullable<Answer['change']>;

export interface EditOptions extends Partial<Pick<UnsentEdit, 'effects' | 'reverse' | 'text' | 'takesBack'>> {
  /** What the person did, such as "Naming a column “price”", to say which edit was refused. */
  what: string;
  /** What the person had seen when they began, if that was before now: see `useSeenSeq`. */
  baseSeq?: number;
  /** False for what Ctrl+Z passes over. */
  undoable?: false;
  onRefusal?: (error: unknown) => void;
}

/** For a form, which shows a refusal under its fields. */
export const THROWING: Pick<EditOptions, 'onRefusal'> = {
  onRefusal(error) {
    throw error;
  },
};

/** A mutation that does not declare `$opId` could be made twice, so it does not compile. */
type Edit = <Variables extends OperationVariables>(
  document: TypedDocumentNode<{ change: MadeChange }, Variables>,
  variables: NoInfer<'opId' extends keyof Variables ? Variables : never>,
  options: EditOptions,
) => Promise<MadeChange | undefined>;

/**
 * The path that every edit takes. Its effects show at once, and it is kept until the server has answered.
 * It gives the change, or nothing after taking the effects back and showing why the server refused.
 */
export function useEdit(): Edit {
  const live = useLiveProject();
  const { place } = useAddress();

  return async (document, variables, options) => {
    const {
      effects = [],
      baseSeq = live.known().revisions.log,
      undoable = true,
      onRefusal,
      ...rest
    } = options;
    try {
      const { change } = await live.submit({
        ...rest,
        mutation: print(document),
        variables: { ...variables, baseSeq },
        effects,
        undoableIn: undoable ? place : undefined,
        isWatched: onRefusal !== undefined,
      });
      return change;
    } catch (error) {
      onRefusal?.(error);
      return undefined;
    }
  };
}
