import { useApolloClient } from '@apollo/client/react';
import { useEffect, useState } from 'react';
import { throttleTime } from 'rxjs';
import { reconnecting } from '../../api/reconnecting.ts';
import { RunAmendmentsDocument } from '../../generated/operations.ts';
import { showError } from '../../shell/notices.tsx';

/** While a crawl brings records in, the grid is read again at most this often. */
const GAP_MS = 1000;

/** How often records have arrived in a rule's last run, or been overridden there. Arrivals are not in the log. */
export function useAmendments(ruleId: string): number {
  const client = useApolloClient();
  const [count, setCount] = useState(0);
  useEffect(() => {
    const subscription = reconnecting(() =>
      client.subscribe({ query: RunAmendmentsDocument, variables: { ruleId }, fetchPolicy: 'no-cache' }),
    )
      .pipe(throttleTime(GAP_MS, undefined, { trailing: true }))
      .subscribe({ next: ({ runUpdates }) => setCount(runUpdates.amendmentCount), error: showError });
    return () => subscription.unsubscribe();
  }, [client, ruleId]);
  return count;
}
