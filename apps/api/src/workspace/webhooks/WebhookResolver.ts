import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import type { DeliveryRow, ProjectRow, RuleRow, WebhookRow } from '../../database/rows.ts';
import { actsAsOwner } from '../access/membership.ts';
import { Crawl } from '../crawls/crawlTypes.ts';
import type { CrawlRow } from '../crawls/storedCrawls.ts';
import { Access } from '../graphql/Access.ts';
import type { Context, ProjectContext, UserContext } from '../graphql/Context.ts';
import { newestFirst, paginate, PagingArgs, type Connection } from '../graphql/paging.ts';
import { Project } from '../graphql/Project.ts';
import { currentRun } from '../records/storage/Dataset.ts';
import { columnsOfRun } from '../records/storage/RunColumn.ts';
import { loadRule } from '../rules/ruleLoaders.ts';
import { Rule } from '../rules/ruleTypes.ts';
import { resend } from './deliveries.ts';
import { describeFilter, FILTER, type EventType } from './Filter.ts';
import { crawlsOfRule, watchRule } from './watchRule.ts';
import { createWebhook, sendTest, type NewWebhook } from './webhooks.ts';
import {
  CreateWebhookArgs,
  Delivery,
  DeliveryConnection,
  WatchRuleArgs,
  Webhook,
  WebhookEvent,
} from './webhookTypes.ts';

@Resolver(() => Webhook)
export class WebhookResolver {
  @Access('OWNER')
  @Mutation(() => Webhook, {
    description: 'Has a project post to an address when its records change, or it is in trouble.',
  })
  createWebhook(
    @Args(() => CreateWebhookArgs) args: CreateWebhookArgs,
    @Ctx() context: ProjectContext,
  ): Promise<NewWebhook> {
    return createWebhook(context, args);
  }

  @Access('OWNER')
  @Mutation(() => Webhook, {
    description: 'Gives a rule’s `crawls` a schedule, and makes a webhook for its records.',
  })
  watchRule(
    @Args(() => WatchRuleArgs) args: WatchRuleArgs,
    @Ctx() context: ProjectContext,
  ): Promise<NewWebhook> {
    return watchRule(context, args);
  }

  @Access('OWNER')
  @Mutation(() => Boolean, {
    description: 'Deletes a webhook with its deliveries, also those that are pending.',
  })
  async deleteWebhook(
    @Arg('webhookId', () => ID) id: string,
    @Ctx() { workspace }: Context,
  ): Promise<boolean> {
    return (await workspace.prisma.webhook.deleteMany({ where: { id } })).count > 0;
  }

  @Access('OWNER')
  @Mutation(() => Delivery, { description: 'Queues a message of the type `webhook.test`.' })
  testWebhook(@Arg('webhookId', () => ID) id: string, @Ctx() context: ProjectContext): Promise<DeliveryRow> {
    return sendTest(context, id);
  }

  @Access('OWNER')
  @Mutation(() => Delivery, { description: 'Sends a delivery again at once, under the same id.' })
  resendDelivery(
    @Arg('deliveryId', () => ID) id: string,
    @Ctx() { workspace }: Context,
  ): Promise<DeliveryRow> {
    return resend(workspace, id);
  }

  @FieldResolver(() => Rule, { nullable: true, description: 'The only dataset that it tells of.' })
  async rule(@Root() { ruleId }: WebhookRow, @Ctx() { workspace }: Context): Promise<RuleRow | undefined> {
    return ruleId ? loadRule(workspace, ruleId) : undefined;
  }

  @FieldResolver(() => [WebhookEvent])
  events(@Root() { filter }: WebhookRow): EventType[] {
    return FILTER.parse(filter).events;
  }

  @FieldResolver(() => String, {
    description: 'Which changes of records it is told of, in words: “price fell”.',
  })
  async condition(@Root() { ruleId, filter }: WebhookRow, @Ctx() { workspace }: Context): Promise<string> {
    const run = ruleId && (await currentRun(workspace.prisma, ruleId));
    return describeFilter(FILTER.parse(filter), run ? columnsOfRun(run) : []);
  }

  @FieldResolver(() => DeliveryConnection, { description: 'Newest first.' })
  deliveries(
    @Root() { id: webhookId }: WebhookRow,
    @Args(() => PagingArgs) args: PagingArgs,
    @Ctx() { workspace: { prisma } }: Context,
  ): Promise<Connection<DeliveryRow>> {
    return paginate(args, {
      rows: (take, after) => prisma.delivery.findMany(newestFirst({ webhookId }, take, after)),
      count: () => prisma.delivery.count({ where: { webhookId } }),
    });
  }
}

@Resolver(() => Delivery)
export class DeliveryResolver {
  @FieldResolver(() => String, { description: 'The sentence in its body.' })
  text(@Root() { body }: DeliveryRow): string {
    return JSON.parse(body).text;
  }
}

@Resolver(() => Project)
export class ProjectWebhooksResolver {
  @FieldResolver(() => [Webhook], {
    nullable: true,
    description: 'Newest first. Null unless you are an owner, and for an API token.',
  })
  async webhooks(
    @Root() { id: projectId }: ProjectRow,
    @Ctx() { workspace, user }: UserContext,
  ): Promise<WebhookRow[] | null> {
    if (!(await actsAsOwner(workspace, projectId, user))) return null;
    return workspace.prisma.webhook.findMany({ where: { projectId }, orderBy: { position: 'desc' } });
  }
}

@Resolver(() => Rule)
export class RuleCrawlsResolver {
  @FieldResolver(() => [Crawl], { description: 'The crawls that fetch the pages of its records.' })
  crawls(@Root() { id, projectId }: RuleRow, @Ctx() { workspace }: Context): Promise<CrawlRow[]> {
    return crawlsOfRule(workspace.prisma, projectId, id);
  }
}
