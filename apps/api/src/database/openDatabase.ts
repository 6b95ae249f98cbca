import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';
import { InputError } from '../engine/InputError.ts';
import { connect, type DatabaseSettings } from './connect.ts';
import { PrismaClient, type Prisma } from './generated/client.ts';
import { inTransaction } from './inTransaction.ts';
import { listTables } from './listTables.ts';
import { isSetUp, lockMigrations, migrate, readMigrations } from './migrations.ts';
import { Notifications } from './Notifications.ts';

export type Transaction = Prisma.TransactionClient;

export interface Database {
  prisma: PrismaClient;
  pool: pg.Pool;
  notifications: Notifications;
  close(): Promise<void>;
}

/** Generous, since on the embedded database a transaction waits for all those before it. */
const TRANSACTION_TIMEOUT_MS = 120_000;

/** Connects, and brings the database up to date. PostgreSQL lists the connection that listens under `nodeName`. */
export async function openDatabase(settings: DatabaseSettings, nodeName?: string): Promise<Database> {
  const connection = await connect(settings);
  const { config, pool } = connection;
  try {
    const migrations = await readMigrations();
    await inTransaction(pool, async (client) => {
      await checkOwnership(client);
      await migrate(client, migrations);
    });
    const notifications = await Notifications.open(config, nodeName);
    const prisma = new PrismaClient({
      adapter: new PrismaPg(pool),
      transactionOptions: { maxWait: TRANSACTION_TIMEOUT_MS, timeout: TRANSACTION_TIMEOUT_MS },
    });
    const close = async (): Promise<void> => {
      await notifications.close();
      await prisma.$disconnect();
      await connection.close();
    };
    return { prisma, pool, notifications, close };
  } catch (error) {
    await connection.close();
    throw error;
  }
}

/** Many programs read DATABASE_URL, so it may have been set for another. */
async function checkOwnership(client: pg.ClientBase): Promise<void> {
  await lockMigrations(client);
  const [foreign] = (await isSetUp(client)) ? [] : await listTables(client);
  if (!foreign) return;
  throw new InputError(
    `The database in DATABASE_URL has tables of another program, such as ${foreign.name}. Give Siteloom an empty one, or unset DATABASE_URL.`,
  );
}
