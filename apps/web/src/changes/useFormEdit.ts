import { useState } from 'react';
import { codeOf } from '../api/errors.ts';
import { useSeenSeq } from './LiveChanges.tsx';
import type { EditOptions } from './useEdit.ts';

/**
 * The options for the edit of a form that opens as its component mounts. A refusal is thrown.
 * A conflict is told once: the person then knows of the other change, and may save over it.
 */
export function useFormEdit(): Pick<EditOptions, 'baseSeq' | 'onRefusal'> {
  const seenSeq = useSeenSeq();
  const [baseSeq, setBaseSeq] = useState(seenSeq);
  return {
    baseSeq,
    onRefusal(error) {
      if (codeOf(error) === 'CONFLICT') setBaseSeq(seenSeq());
      throw error;
    },
  };
}
