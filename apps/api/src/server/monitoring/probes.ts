import { setTimeout as sleep } from 'node:timers/promises';
import express, { type Router } from 'express';
import { hashSecret } from '../../workspace/access/secrets.ts';
import type { OpenWorkspace } from '../../workspace/assembly/openWorkspace.ts';
import type { Metrics } from './Metrics.ts';

const DATABASE_ANSWERS_MS = 5000;

/** What an orchestrator and Prometheus ask of a node. They call it by any name, so no `Host` is refused here. */
export function probes(workspace: OpenWorkspace, metrics: Metrics, metricsToken?: string): Router {
  const isReady = async (): Promise<boolean> => {
    const answers = workspace.pool.query('SELECT').then(Boolean, () => false);
    return workspace.notifications.hears && Promise.race([answers, sleep(DATABASE_ANSWERS_MS, false)]);
  };
  return express
    .Router()
    .get('/healthz', (_request, response) => response.type('text').send('Alive.\n'))
    .get('/readyz', async (_request, response) => {
      const [status, text] = (await isReady()) ? [200, 'Ready.'] : [503, 'The database is not answering.'];
      response.status(status).type('text').send(`${text}\n`);
    })
    .get('/metrics', async ({ headers: { authorization = '' } }, response) => {
      response.type('text').set('cache-control', 'no-store');
      if (!metricsToken) return response.status(404).send('Set SITELOOM_METRICS_TOKEN to have metrics.\n');
      // Hashes are compared, so the time that it takes says nothing of the token.
      if (hashSecret(authorization) !== hashSecret(`Bearer ${metricsToken}`))
        return response.status(401).set('www-authenticate', 'Bearer').send('Send the metrics token.\n');
      return response.type(metrics.registry.contentType).send(await metrics.registry.metrics());
    });
}
