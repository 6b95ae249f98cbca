import { Gauge, Histogram, Registry, collectDefaultMetrics } from 'prom-client';
import type { OpenWorkspace } from '../../workspace/assembly/openWorkspace.ts';
import { countWorkers } from '../../workspace/jobs/workers.ts';

/** What a node tells Prometheus. The figures about jobs and the database are the same on every node. */
export class Metrics {
  readonly registry = new Registry();
  readonly #requests = new Histogram({
    name: 'siteloom_request_seconds',
    help: 'How long this node took over HTTP requests.',
    labelNames: ['route', 'status'],
    registers: [this.registry],
  });

  constructor({ prisma, pool, log }: OpenWorkspace) {
    collectDefaultMetrics({ register: this.registry });
    const number = async (text: string): Promise<number> =>
      Number((await pool.query({ text, rowMode: 'array' })).rows[0][0]);
    this.gauge('workers', 'Nodes that take jobs.', () => countWorkers(prisma));
    this.gauge('database_bytes', 'The size of the database.', () =>
      number('SELECT pg_database_size(current_database())'),
    );
    this.gauge('database_connections', 'This node’s connections to the database.', () => pool.totalCount);
    this.gauge(
      'database_waiting',
      'This node’s queries that wait for a connection.',
      () => pool.waitingCount,
    );
    this.gauge('oldest_queued_job_seconds', 'The age of the oldest job that no worker has begun.', () =>
      number(
        `SELECT extract(epoch FROM now() - min("createdAt")) FROM "Job" WHERE state = 'QUEUED' AND attempt = 0`,
      ),
    );
    new Gauge({
      name: 'siteloom_jobs',
      help: 'Jobs, by kind and state.',
      labelNames: ['kind', 'state'],
      registers: [this.registry],
      async collect() {
        const counting = prisma.job.groupBy({ by: ['kind', 'state'], _count: true });
        const counts = await counting.catch(
          (error: unknown) => void log.warn(error, 'Jobs were not counted.'),
        );
        this.reset();
        for (const { _count, ...labels } of counts ?? []) this.set(labels, _count);
      },
    });
  }

  /** A figure that cannot be read is NaN, so that the others are still reported while the database is down. */
  gauge(name: string, help: string, read: () => number | Promise<number>): void {
    new Gauge({
      name: `siteloom_${name}`,
      help,
      registers: [this.registry],
      async collect() {
        this.set(await Promise.resolve(read()).catch(() => NaN));
      },
    });
  }

  noteRequest(route: string, status: number, seconds: number): void {
    this.#requests.observe({ route, status }, seconds);
  }
}
