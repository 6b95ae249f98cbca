import type pg from 'pg';

/** What our SQL and the drivers rely on, whatever the defaults of the server, the database or the role are. */
const SETTINGS = {
  // Prisma's adapter sends and reads times with no offset, and reads them in one style only.
  TimeZone: 'UTC',
  DateStyle: 'ISO, MDY',
  // At 0 or less, numbers are rounded on their way out.
  extra_float_digits: '1',
  // After it has waited for a project's lock, a transaction must see what the last holder wrote.
  default_transaction_isolation: 'read committed',
  // A machine that loses power closes no connection. PostgreSQL would hold its locks for two hours, and not 15 s.
  tcp_keepalives_idle: '5',
  tcp_keepalives_interval: '5',
  tcp_keepalives_count: '2',
};

/** Sets up a new connection. It uses statements, since a pooler refuses settings in the opening message. */
export async function prepareSession(client: pg.ClientBase): Promise<void> {
  const statements = Object.entries(SETTINGS).map(([name, value]) => `SET ${name} = '${value}'`);
  await client.query(statements.join('; '));
}
