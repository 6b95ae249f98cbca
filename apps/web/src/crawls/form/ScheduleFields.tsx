import { Group, NativeSelect, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { ScheduleFragment } from '../../generated/operations.ts';
import { intervalName } from '../crawlWording.ts';

const [HOUR, WEEK, MONTH] = [60, 7 * 24 * 60, 30 * 24 * 60];
const USUAL_TIME = '02:00';

interface Props {
  schedule?: ScheduleFragment;
  /** There must be a schedule. It is every night, unless there is one already. */
  required?: boolean;
}

/** When a crawl starts by itself. `readSchedule` reads what was entered. */
export function ScheduleFields({ schedule, required }: Props): ReactNode {
  const { everyMinutes, dailyAt, cron, timeZone } = schedule ?? {};
  const stored = dailyAt ? 'daily' : cron ? 'cron' : String(everyMinutes ?? '');
  const [kind, setKind] = useState(stored || (required ? 'daily' : ''));
  const [hourly, ...others] = [...new Set([HOUR, WEEK, MONTH, everyMinutes ?? HOUR])].map((minutes) => ({
    value: String(minutes),
    label: intervalName(minutes),
  }));
  const kinds = [
    ...(required ? [] : [{ value: '', label: 'Only when asked' }]),
    ...(hourly ? [hourly] : []),
    { value: 'daily', label: 'Every day' },
    ...others,
    { value: 'cron', label: 'By a cron expression' },
  ];
  const zone = timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;

  return (
    <Group gap="sm" align="start">
      <NativeSelect
        name="schedule"
        label="Schedule"
        flex="1 1 170px"
        data={kinds}
        value={kind}
        onChange={({ currentTarget }) => setKind(currentTarget.value)}
      />
      {kind === 'daily' && (
        <TextInput
          name="dailyAt"
          label="Time"
          type="time"
          w={130}
          required
          withAsterisk={false}
          defaultValue={dailyAt ?? USUAL_TIME}
        />
      )}
      {kind === 'cron' && (
        <TextInput
          name="cron"
          label="Expression"
          placeholder="30 6 * * MON-FRI"
          w={160}
          required
          withAsterisk={false}
          spellCheck={false}
          defaultValue={cron ?? ''}
        />
      )}
      {(kind === 'daily' || kind === 'cron') && (
        <NativeSelect
          name="timeZone"
          label="Time zone"
          flex="1 1 170px"
          data={[...new Set([zone, 'UTC', ...Intl.supportedValuesOf('timeZone')])]}
          defaultValue={zone}
        />
      )}
    </Group>
  );
}
