import { shallowEqual } from '@mantine/hooks';
import { useRef } from 'react';
import type { Effect } from './Effect.ts';
import { useChanges } from './LiveChanges.tsx';
import { effectsSince } from './LiveProject.ts';

/** What has been edited, by anyone, since some data was read at a revision. It is the same list until that changes. */
export function useEffectsSince(
  revision: number,
  matters: (effect: Effect) => boolean = () => true,
): Effect[] {
  const last = useRef<Effect[]>([]);
  return useChanges((known) => {
    const effects = effectsSince(known, revision).filter(matters);
    if (!shallowEqual(effects, last.current)) last.current = effects;
    return last.current;
  });
}
