import { startPostgres } from '../../test/support/startPostgres.ts';
import { startServer } from '../../test/support/startServer.ts';
import { signUp } from '../../test/support/team.ts';

/** Runs work with a new server, on "embedded" or on a "postgresql" of its own, and its first account if that is new too. */
export async function withServer(database, work, options = {}) {
  const postgres = database === 'postgresql' ? startPostgres() : undefined;
  if (database !== 'embedded' && !postgres)
    throw new Error('Give "embedded", or install PostgreSQL and give "postgresql".');
  const databaseUrl = postgres?.url;
  try {
    const server = await startServer({ databaseUrl, ...options });
    // The server has a process group of its own, so Ctrl+C would not reach it.
    async function interrupt() {
      await server.stop();
      postgres?.stop();
      process.exit(130);
    }
    process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
    try {
      const owner = server.joinCode && (await signUp(server, server.joinCode, 'Owner'));
      return await work({ server, databaseUrl, owner });
    } finally {
      process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
      await server.stop();
    }
  } finally {
    postgres?.stop();
  }
}
