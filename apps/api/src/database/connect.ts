import pg from 'pg';
import { InputError } from '../engine/InputError.ts';
import { joinEmbedded, startEmbedded } from './embedded/startEmbedded.ts';
import { prepareSession } from './prepareSession.ts';

export interface DatabaseSettings {
  /** A PostgreSQL address. Without one, the embedded database in `dataFolder` is used. */
  databaseUrl?: string;
  dataFolder: string;
  /** For a command that works beside a server, which may have the embedded database open. */
  beside?: boolean;
  /** Called if the embedded database ends by itself. */
  onLost(error: Error): void;
}

export interface Connection {
  config: pg.ClientConfig;
  pool: pg.Pool;
  close(): Promise<void>;
}

const OLDEST_POSTGRESQL = 15;
const CONNECT_TIMEOUT_MS = 10_000;
/** A new connection's first statements are slow, and it is opened just when many edits come at once. */
const IDLE_MS = 5 * 60_000;

/** Reaches either database, and changes nothing in it. From here on, little tells the two kinds apart. */
export async function connect(settings: DatabaseSettings): Promise<Connection> {
  const { databaseUrl, dataFolder, beside, onLost } = settings;
  const { config, stop } = databaseUrl
    ? { config: await checkedServer(databaseUrl), stop: undefined }
    : await (beside ? joinEmbedded : startEmbedded)(dataFolder, onLost);
  const pool = new pg.Pool({ ...config, idleTimeoutMillis: IDLE_MS, onConnect: prepareSession });
  // A connection that breaks fails its query, if it has one, and the next query opens another.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return { config, pool, close: () => pool.end().finally(stop) };
}

async function checkedServer(connectionString: string): Promise<pg.ClientConfig> {
  if (!/^postgres(ql)?:\/\//.test(connectionString))
    throw new InputError('DATABASE_URL must look like postgresql://user:password@host:5432/database.');
  const config = {
    connectionString,
    keepAlive: true,
    keepAliveInitialDelayMillis: 5000,
    fallback_application_name: 'siteloom',
  };
  const client = await reach(config).catch((error: NodeJS.ErrnoException) => {
    throw new InputError(whyUnreachable(error));
  });
  const { rows } = await client.query<{ major: number; encoding: string }>(
    `SELECT current_setting('server_version_num')::int / 10000 AS major, current_setting('server_encoding') AS encoding`,
  );
  await client.end();
  const [{ major, encoding }] = rows;
  if (major < OLDEST_POSTGRESQL) {
    throw new InputError(`DATABASE_URL names PostgreSQL ${major}. Use ${OLDEST_POSTGRESQL} or later.`);
  }
  if (encoding !== 'UTF8') {
    throw new InputError(`The database in DATABASE_URL is in ${encoding}. Create it with ENCODING 'UTF8'.`);
  }
  return config;
}

function whyUnreachable(error: NodeJS.ErrnoException): string {
  if (error.code === 'ERR_INVALID_URL')
    return 'DATABASE_URL is not a valid address. In a password, write / as %2F, # as %23 and ? as %3F.';
  const cause = `The database in DATABASE_URL cannot be reached: ${error.message || error.code}.`;
  if (/CERT|UNABLE_TO_VERIFY/.test(error.code ?? ''))
    return `${cause} Unlike psql, Siteloom checks the certificate under sslmode=require. Name its authority with sslrootcert=FILE, or encrypt without the check with sslmode=no-verify.`;
  if (error.message.endsWith('no encryption'))
    return `${cause} If it takes only encrypted connections, add sslmode=verify-full to the address.`;
  return cause;
}

async function reach(config: pg.ClientConfig): Promise<pg.Client> {
  const client = new pg.Client({ ...config, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  await client.on('error', () => {}).connect();
  return client;
}
