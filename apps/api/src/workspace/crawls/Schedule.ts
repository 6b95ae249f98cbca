import { Cron } from 'croner';
import { InputError } from '../../engine/InputError.ts';
import { checkRange } from './storedSettings.ts';

const MINUTES_IN_A_YEAR = 366 * 24 * 60;
const LONGEST_CRON = 200;
const TIME_OF_DAY = /^([01]?\d|2[0-3]):([0-5]\d)$/;
const DAILY = /^(\d\d?) (\d\d?) \* \* \*$/;

/** When a crawl starts by itself: at an interval, or by a cron expression in a time zone. With neither, never. */
export interface Schedule {
  everyMinutes: number | null;
  cron: string | null;
  timeZone: string | null;
}

export type AskedSchedule = Partial<Schedule> & { dailyAt?: string | null };

export const NO_SCHEDULE: Schedule = { everyMinutes: null, cron: null, timeZone: null };

/** Undefined if nothing is said of the schedule. A time of day is stored as the cron expression that means it. */
export function parseSchedule({
  everyMinutes,
  dailyAt,
  cron,
  timeZone,
}: AskedSchedule): Schedule | undefined {
  const kinds = [everyMinutes, dailyAt, cron];
  if (kinds.filter((kind) => kind !== undefined && kind !== null).length > 1)
    throw new InputError('Give only one of "everyMinutes", "dailyAt" and "cron".');
  const expression = typeof dailyAt === 'string' ? cronOf(dailyAt) : cron?.trim().split(/\s+/).join(' ');
  if (expression !== undefined) return checked(expression, zoneOf(timeZone ?? 'UTC'));
  if (timeZone) throw new InputError('"timeZone" goes with "dailyAt" or "cron". Give one of them too.');
  if (kinds.every((kind) => kind === undefined)) return undefined;
  checkRange('everyMinutes', everyMinutes ?? 1, 1, MINUTES_IN_A_YEAR);
  return { ...NO_SCHEDULE, everyMinutes: everyMinutes ?? null };
}

export function nextTurn({ everyMinutes, cron, timeZone }: Schedule, after = new Date()): Date | null {
  if (everyMinutes) return new Date(after.getTime() + everyMinutes * 60_000);
  return cron ? new Cron(cron, { timezone: timeZone ?? 'UTC', mode: '5-part' }).nextRun(after) : null;
}

export function isSameSchedule(one: Schedule, other: Schedule): boolean {
  return (
    one.everyMinutes === other.everyMinutes && one.cron === other.cron && one.timeZone === other.timeZone
  );
}

/** As "02:00", if the schedule is that time of every day. */
export function dailyTimeOf({ cron }: Schedule): string | null {
  const [, minute, hour] = DAILY.exec(cron ?? '') ?? [];
  return hour ? `${hour.padStart(2, '0')}:${minute.padStart(2, '0')}` : null;
}

function cronOf(dailyAt: string): string {
  const [, hour, minute] = TIME_OF_DAY.exec(dailyAt.trim()) ?? [];
  if (!hour) throw new InputError('"dailyAt" must be a time of day from 00:00 to 23:59.');
  return `${Number(minute)} ${Number(hour)} * * *`;
}

function zoneOf(timeZone: string): string {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return timeZone;
  } catch {
    throw new InputError('"timeZone" is not known. Give a name such as Europe/Paris or UTC.');
  }
}

function checked(cron: string, timeZone: string): Schedule {
  const schedule = { everyMinutes: null, cron, timeZone };
  const wrong = new InputError(
    '"cron" must be a minute, an hour, a day, a month and a weekday, such as "30 6 * * MON-FRI".',
  );
  // The library would take a text with a colon for a single date.
  if (cron.length > LONGEST_CRON || cron.includes(':') || !cron) throw wrong;
  let next: Date | null;
  try {
    next = nextTurn(schedule);
  } catch {
    throw wrong;
  }
  if (!next) throw new InputError('"cron" names a day that never comes.');
  return schedule;
}
