import { describe, expect, it } from 'vitest';
import { hasPostgres } from '../support/programs.ts';
import { startCluster, startSingle } from './fleets.ts';
import { inflictFaults } from './inflictFaults.ts';

/** Less time then goes by in waiting for a dead worker's leases to lapse. */
const SHORT_LEASES = { SITELOOM_LEASE_SECONDS: '4' };

describe.concurrent(
  'no edit, record or change is lost or doubled, and every job ends well,',
  { timeout: 600_000 },
  () => {
    it.skipIf(!hasPostgres)('when nodes are killed, PostgreSQL restarts and LISTEN is cut', async () => {
      const { edits, crawls, runs } = await inflictFaults(await startCluster(SHORT_LEASES), {
        seed: 1,
        rounds: 1,
      });
      expect(Math.min(edits, crawls, runs)).toBeGreaterThan(0);
    });

    it.runIf(process.platform === 'linux')(
      'when the embedded database is killed, or its disk is full',
      async () => {
        // With short leases, one spell of a full disk could use up all of a job's attempts.
        const { edits, crawls, runs } = await inflictFaults(await startSingle(), {
          seed: 1,
          rounds: 1,
        });
        expect(Math.min(edits, crawls, runs)).toBeGreaterThan(0);
      },
    );
  },
);
