import { GraphQLJSON } from 'graphql-scalars';
import {
  ArgsType,
  Field,
  GraphQLISODateTime,
  ID,
  InputType,
  Int,
  ObjectType,
  registerEnumType,
} from 'type-graphql';
import { DeliveryState, RecordDifferenceKind } from '../../database/rows.ts';
import { ScheduleInput } from '../crawls/crawlArgs.ts';
import { connectionType } from '../graphql/paging.ts';
import { ChangeTest } from './changeTests.ts';
import type { EventType } from './Filter.ts';

export const WebhookEvent = {
  RECORDS_CHANGED: 'records.changed',
  LAYOUT_CHANGED: 'layout.changed',
  CRAWL_FAILED: 'crawl.failed',
  RUN_FAILED: 'run.failed',
} satisfies Record<string, EventType>;

registerEnumType(WebhookEvent, { name: 'WebhookEvent', description: 'What a webhook can be told of.' });
registerEnumType(DeliveryState, {
  name: 'DeliveryState',
  description: 'How a delivery stands.',
  valuesConfig: { FAILED: { description: 'It was tried for over a day, and given up.' } },
});
registerEnumType(ChangeTest, {
  name: 'ChangeTest',
  description: 'What must have happened to a value.',
  valuesConfig: {
    FELL: { description: 'A `value` is the least percentage that counts.' },
    ROSE: { description: 'A `value` is the least percentage that counts.' },
    FELL_BELOW: { description: 'It is less than `value`, and was not.' },
    ROSE_ABOVE: { description: 'It is more than `value`, and was not.' },
    BECAME: { description: 'It is `value`, whatever the case and accents, and was not.' },
    BACK_IN_STOCK: { description: 'It said that the thing was out of stock, and no longer does.' },
    OUT_OF_STOCK: { description: 'It says that the thing is out of stock, and did not.' },
  },
});

@InputType({ description: 'A test of how one value of a record has changed.' })
class ChangeCondition {
  @Field(() => String, { description: 'A slot’s key, name or id.' })
  slot!: string;

  @Field(() => ChangeTest)
  test!: ChangeTest;

  @Field(() => GraphQLJSON, { nullable: true })
  value?: unknown;
}

@InputType({ description: 'What a webhook is kept to. What is left out lets everything through.' })
class WebhookFilter {
  @Field(() => [WebhookEvent], { nullable: true })
  events?: EventType[] | null;

  @Field(() => [RecordDifferenceKind], {
    nullable: true,
    description: 'Only records to which one of these happened.',
  })
  kinds?: RecordDifferenceKind[] | null;

  @Field(() => [String], {
    nullable: true,
    description: 'A changed record counts only if one of these slots changed.',
  })
  slots?: string[] | null;

  @Field(() => [ChangeCondition], {
    nullable: true,
    description: 'Only changed records that meet all of these.',
  })
  when?: ChangeCondition[] | null;
}

@ArgsType()
class WebhookArgs {
  @Field(() => String, {
    description: 'Where to post. It is kept encrypted, and only its host is ever shown.',
  })
  url!: string;

  @Field(() => WebhookFilter, { nullable: true })
  filter?: WebhookFilter | null;
}

@ArgsType()
export class CreateWebhookArgs extends WebhookArgs {
  @Field(() => ID)
  projectId!: string;

  @Field(() => ID, {
    nullable: true,
    description: 'The only dataset to tell of. A filter that names slots needs one.',
  })
  ruleId?: string | null;
}

@ArgsType()
export class WatchRuleArgs extends WebhookArgs {
  @Field(() => ID)
  ruleId!: string;

  @Field(() => ScheduleInput)
  schedule!: ScheduleInput;
}

@ObjectType({
  description: 'An address that is told what happens in a project, by the Standard Webhooks specification.',
})
export class Webhook {
  @Field(() => ID)
  id!: string;

  @Field(() => String, { description: 'The host of its address. The rest is never shown.' })
  host!: string;

  @Field(() => String, {
    nullable: true,
    description: 'What its deliveries are signed with. It is given only when the webhook is made.',
  })
  secret?: string;

  @Field(() => GraphQLISODateTime)
  createdAt!: Date;
}

@ObjectType({ description: 'One message to a webhook.' })
export class Delivery {
  @Field(() => ID, { description: 'Its `webhook-id` header, which is the same in every attempt.' })
  id!: string;

  @Field(() => String, { description: 'Such as `records.changed`.' })
  type!: string;

  @Field(() => String, { description: 'The JSON that is posted.' })
  body!: string;

  @Field(() => DeliveryState)
  state!: DeliveryState;

  @Field(() => Int, { description: 'Since it was made, or last sent again.' })
  attempts!: number;

  @Field(() => Int, {
    nullable: true,
    description: 'The HTTP status of the last attempt, if it got an answer.',
  })
  status!: number | null;

  @Field(() => String, { nullable: true, description: 'Why the last attempt failed.' })
  error!: string | null;

  @Field(() => GraphQLISODateTime, { nullable: true })
  triedAt!: Date | null;

  @Field(() => GraphQLISODateTime)
  createdAt!: Date;
}

export const DeliveryConnection = connectionType(Delivery);
