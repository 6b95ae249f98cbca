import { afterAll, beforeAll, describe } from 'vitest';
import { borrowServer, type Needs } from './borrowServer.ts';
import { serveNursery } from './nursery.ts';
import { hasPostgres } from './programs.ts';
import type { TestServer } from './startServer.ts';
import type { signUp } from './team.ts';

interface Setting {
  server: TestServer;
  /** Empty for the embedded database. */
  databaseUrl: string;
  site: Awaited<ReturnType<typeof serveNursery>>;
  owner: Awaited<ReturnType<typeof signUp>>;
}

type Database = 'the embedded database' | 'PostgreSQL';

/** Runs the same tests on both databases, each with a server, the nursery site and a first account. */
export function onEachDatabase(tests: (setting: Setting) => void, needs?: Partial<Needs>) {
  runOn('the embedded database', tests, needs);
  runOn('PostgreSQL', tests, needs);
}

/** For tests whose risks on the other database are met by other files. `THOROUGH=1` runs them on both. */
export function onOneDatabase(database: Database, tests: (setting: Setting) => void) {
  if (process.env.THOROUGH) onEachDatabase(tests);
  else runOn(hasPostgres ? database : 'the embedded database', tests);
}

function runOn(database: Database, tests: (setting: Setting) => void, needs?: Partial<Needs>) {
  const onPostgres = database === 'PostgreSQL';
  describe.skipIf(onPostgres && !hasPostgres)(`on ${database}`, () => {
    const setting = {} as Setting;
    let giveBack: () => Promise<void>;
    beforeAll(async () => {
      const { server, owner, ...loan } = await borrowServer({ onPostgres, ...needs });
      Object.assign(setting, { server, owner, databaseUrl: server.databaseUrl, site: await serveNursery() });
      giveBack = loan.giveBack;
    });
    afterAll(async () => {
      await giveBack().finally(setting.site.close);
      if (setting.server.log()) throw new Error(`The server logged a fault:\n${setting.server.log()}`);
    });
    tests(setting);
  });
}
