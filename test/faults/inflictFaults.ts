import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { serveCatalogue } from '../support/catalogue.ts';
import type { Fleet } from './fleets.ts';
import { Team } from './Team.ts';

/** Progress that is seen sooner after a fault may have been made before it. */
const ECHO_MS = 1500;
/** A job that is hit five times is given up by design, so one that has had this many is let finish. */
const MAX_HITS = 2;

interface Options {
  seed: number;
  /** Each round has every kind of fault once, in an order of its own. */
  rounds: number;
  /** Leaves out the faults that are still to come. */
  enough?: AbortSignal;
  onFault?: (name: string, counts: Team['counts']) => void;
}

/** Breaks a fleet over and over while a team works on it. It throws if anything is lost, doubled or stuck. */
export async function inflictFaults(fleet: Fleet, { seed, rounds, enough, onFault }: Options) {
  const names = Object.keys(fleet.faults);
  const order = fc.shuffledSubarray(names, { minLength: names.length });
  const faults = fc.sample(fc.noBias(order), { seed, numRuns: rounds }).flat();
  const dice = fc.sample(fc.noBias(fc.nat(1500)), { seed, numRuns: faults.length });
  const site = await serveCatalogue({ hosts: 3, pages: fleet.pagesOnAHost, before: () => sleep(20) });
  let team: Team | undefined;
  let isOver = false;
  let inflicted = 0;

  async function inflictAll({ waits, counts }: Team) {
    let hitAt = 0;
    const haveRecovered = () =>
      [...waits].every(({ movedAt, hits }) => movedAt > hitAt + ECHO_MS && hits < MAX_HITS);
    for (const [index, name] of faults.entries()) {
      const { hits, inflict } = fleet.faults[name];
      // Each fault finds edits flowing and a job under way.
      const { edits } = counts;
      while (!isOver && (counts.edits === edits || waits.size === 0)) await sleep(100);
      // So that a stall is the work of one fault, and can be timed.
      while (hits > 0 && !isOver && !haveRecovered()) await sleep(100);
      await sleep(dice[index]);
      if (isOver || enough?.aborted) return;
      for (const wait of waits) wait.hits += hits;
      await inflict(dice[index] % 2);
      if (hits > 0) hitAt = Date.now();
      inflicted++;
      onFault?.(name, counts);
    }
  }

  try {
    team = await Team.gather(fleet, site);
    const inflicting = inflictAll(team).finally(() => team!.rest());
    await Promise.all([inflicting, team.work()]).finally(() => ((isOver = true), inflicting));
    return { faults: inflicted, ...team.counts };
  } finally {
    team?.rest({ wholly: true });
    await fleet.stop().finally(site.close);
  }
}
