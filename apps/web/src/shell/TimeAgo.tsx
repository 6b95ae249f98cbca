import { useInterval } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { momentOf, timeAgo } from './wording.ts';

const TICK_MS = 30_000;

export function TimeAgo({ time }: { time: string }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useInterval(() => setNow(Date.now()), TICK_MS, { autoInvoke: true });
  return (
    <time dateTime={time} title={momentOf(time)}>
      {timeAgo(time, now)}
    </time>
  );
}
