import { useEffect, useState } from 'react';

/** While edits pour in, a query is asked again at most this often. */
const GAP_MS = 600;

/**
 * The revision to read at. It moves on to `latest` at once when all is calm, but never while the last read is
 * under way, or a stream of edits would start reads without end and finish none.
 */
export function usePacedRevision<Revision>(latest: Revision, lastRead: Revision): Revision {
  const [paced, setPaced] = useState(latest);
  const [rested, setRested] = useState(latest);
  useEffect(() => {
    const timer = setTimeout(() => setRested(paced), GAP_MS);
    return () => clearTimeout(timer);
  }, [paced]);

  if (paced !== latest && paced === lastRead && paced === rested) setPaced(latest);
  return paced;
}
