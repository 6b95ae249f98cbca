import { randomUUID } from 'node:crypto';
import type { Logger } from 'pino';
import type { Transaction } from '../../../database/openDatabase.ts';
import type { HostLeases } from '../../../sources/fetching/Host.ts';

type Claim = Awaited<ReturnType<HostLeases['claim']>>;

/** A node that is handed a host and has stopped asking for it holds the others up no longer than this. */
const HANDOVER_MS = 1000;

/** One node's side of the agreement on who may send requests to a host. All times are the database's. */
export function hostLeases(prisma: Transaction, leaseMs: number, log: Logger): HostLeases {
  const node = randomUUID();
  return {
    leaseMs,
    async claim(name, restMs) {
      try {
        const [claim] = await prisma.$queryRaw<Claim[]>`
          INSERT INTO "Host" AS host (name, holder, "leaseUntil", "notBefore")
          VALUES (${name}, ${node}::uuid, now() + ${leaseMs} * interval '1 ms', now() + ${restMs} * interval '1 ms')
          ON CONFLICT (name) DO UPDATE SET
            "notBefore" = greatest(host."notBefore", excluded."notBefore"),
            (holder, "leaseUntil", waiter) = (
              SELECT CASE WHEN free THEN excluded.holder ELSE host.holder END,
                CASE WHEN free THEN excluded."leaseUntil" ELSE host."leaseUntil" END,
                CASE WHEN free THEN nullif(host.waiter, excluded.holder) ELSE coalesce(host.waiter, excluded.holder) END
              FROM (SELECT host.holder = excluded.holder OR host."leaseUntil" < now() AS free) AS lease
            )
          RETURNING holder = ${node}::uuid AS held, holder = ${node}::uuid AND waiter IS NOT NULL AS wanted,
            1000 * extract(epoch FROM "notBefore" - now())::float8 AS "restMs"`;
        return claim;
      } catch (error) {
        log.warn(error, 'A host was not claimed.');
        return { held: false, wanted: false, restMs: 0 };
      }
    },

    async release(name, restMs) {
      try {
        await prisma.$executeRaw`
          UPDATE "Host" SET holder = coalesce(waiter, holder), waiter = NULL,
            "leaseUntil" = now() + CASE WHEN waiter IS NULL THEN -1 ELSE ${HANDOVER_MS}::int END * interval '1 ms',
            "notBefore" = greatest("notBefore", now() + ${restMs} * interval '1 ms')
          WHERE name = ${name} AND holder = ${node}::uuid`;
        await prisma.$executeRaw`
          DELETE FROM "Host" WHERE name = ${name} AND greatest("leaseUntil", "notBefore") < now()`;
      } catch (error) {
        log.warn(error, 'A host was not released.');
      }
    },
  };
}
