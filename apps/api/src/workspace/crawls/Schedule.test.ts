import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dailyTimeOf, nextTurn, NO_SCHEDULE, parseSchedule } from './Schedule.ts';

function turns(asked, from: string, count: number) {
  const times = [new Date(from)];
  while (times.length <= count) times.push(nextTurn(parseSchedule(asked), times.at(-1)));
  return times.slice(1).map((time) => time.toISOString().slice(5, 16));
}

it('runs once on the day that skips its time, and once on the day that has it twice', () => {
  const asked = { dailyAt: '02:30', timeZone: 'Europe/Paris' };
  const spring = turns(asked, '2027-03-27T00:00Z', 3);
  expect([spring[0], spring[1].slice(0, 5), spring[2]]).toEqual(['03-27T01:30', '03-28', '03-29T00:30']);
  expect(turns(asked, '2027-10-30T00:00Z', 3)).toEqual(['10-30T00:30', '10-31T00:30', '11-01T01:30']);
});

it('follows a cron expression, in UTC unless told otherwise, and an interval as before', () => {
  expect(turns({ cron: ' 30 6  * * MON-FRI' }, '2027-01-01T07:00Z', 2)).toEqual([
    '01-04T06:30',
    '01-05T06:30',
  ]);
  expect(turns({ everyMinutes: 90 }, '2027-01-01T07:00Z', 2)).toEqual(['01-01T08:30', '01-01T10:00']);
});

it('gives back any time of day, and has it come within a day and an hour', () => {
  const zones = fc.constantFrom('UTC', 'America/Santiago', 'Australia/Lord_Howe', 'Asia/Kathmandu');
  const moments = fc.date({ min: new Date('2027-01-01'), max: new Date('2029-01-01'), noInvalidDate: true });
  const property = fc.property(fc.nat(1439), zones, moments, (minutes, timeZone, now) => {
    const dailyAt = new Date(minutes * 60_000).toISOString().slice(11, 16);
    const schedule = parseSchedule({ dailyAt, timeZone });
    const hours = (nextTurn(schedule, now) - now) / 3_600_000;
    return dailyTimeOf(schedule) === dailyAt && hours > 0 && hours <= 25;
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

it('keeps a schedule that is not mentioned, and ends one with null', () => {
  expect([{}, { everyMinutes: null }, { cron: null }].map(parseSchedule)).toEqual([
    undefined,
    NO_SCHEDULE,
    NO_SCHEDULE,
  ]);
});

it.each([
  [{ dailyAt: '24:00' }, '"dailyAt" must be a time of day'],
  [{ cron: '* * * * * *' }, '"cron" must be a minute'],
  [{ cron: '2030-01-01T00:00:00' }, '"cron" must be a minute'],
  [{ cron: '' }, '"cron" must be a minute'],
  [{ cron: '0 0 30 2 *' }, 'a day that never comes'],
  [{ cron: '0 2 * * *', timeZone: 'Paris' }, '"timeZone" is not known'],
  [{ everyMinutes: 5, timeZone: 'UTC' }, '"timeZone" goes with'],
  [{ everyMinutes: 5, dailyAt: '02:00' }, 'Give only one of'],
])('refuses %j', (asked, message) => {
  expect(() => parseSchedule(asked)).toThrow(message);
});
