import { heldIn } from '../access/projectOf.ts';
import type { Feature } from '../node/Workspace.ts';
import { deliveries, givenUp, restoreDeliveries, retryAbandoned } from './deliveries.ts';
import { tellOfChanges } from './tellOfChanges.ts';
import { tellOfFailure, tellOfLapse, tellOfLayout } from './tellOfTrouble.ts';
import {
  DeliveryResolver,
  ProjectWebhooksResolver,
  RuleCrawlsResolver,
  WebhookResolver,
} from './WebhookResolver.ts';

export const webhooks: Feature = {
  resolvers: [WebhookResolver, DeliveryResolver, ProjectWebhooksResolver, RuleCrawlsResolver],
  queues: [deliveries, givenUp],
  prepare: restoreDeliveries,
  background: [retryAbandoned],
  onRun: tellOfChanges,
  onLayoutChanged: tellOfLayout,
  onJobFailed: tellOfFailure,
  onScheduleLapsed: tellOfLapse,
  things: { webhook: { table: '"Webhook"' }, delivery: heldIn('Webhook', 'Delivery', 'webhookId') },
};
