import {
  Args,
  ArgsType,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Mutation,
  ObjectType,
  Resolver,
  Root,
} from 'type-graphql';
import type { ChangeRow, PageRow, RuleRow } from '../../../database/rows.ts';
import { InputError } from '../../../engine/InputError.ts';
import { applyEdit } from '../../changes/applyEdit.ts';
import { Change } from '../../changes/Change.ts';
import { Access } from '../../graphql/Access.ts';
import type { Context, ProjectContext } from '../../graphql/Context.ts';
import { loadPage } from '../../pages/pageLoaders.ts';
import { Page } from '../../pages/pageTypes.ts';
import { RuleArgs } from '../../rules/RuleEditResolver.ts';
import { loadRule } from '../../rules/ruleLoaders.ts';
import { Rule, Slot } from '../../rules/ruleTypes.ts';
import { shownSlot, type ShownSlot } from '../../rules/shownSlots.ts';
import { splitSlotId } from '../../rules/slotIds.ts';
import { checkLocale } from '../../rules/slotTyping.ts';
import { definitionOf } from '../../rules/storedRules.ts';
import { ruleConfiguration } from '../edits/ruleConfiguration.ts';
import {
  ruleFollowing,
  ruleKey,
  rulePages,
  type Following,
  type Keying,
  type Narrowing,
} from '../edits/ruleSettings.ts';
import { checkUrlPattern } from '../runs/pagesOfRun.ts';
import { keyOf } from '../runs/planRun.ts';

@ArgsType()
class NarrowRuleArgs extends RuleArgs {
  @Field(() => String, {
    nullable: true,
    description: 'A path or a whole address, where `*` is any text: `/books/*`.',
  })
  urlPattern?: string | null;

  @Field(() => ID, { nullable: true, description: 'The topic whose subtree the pages must lie in.' })
  topicPageId?: string | null;
}

@ArgsType()
class RecordKeyArgs extends RuleArgs {
  @Field(() => [ID], {
    nullable: true,
    description: 'None means a record’s page and its place there. Null goes back to the suggestion.',
  })
  slotIds?: string[] | null;
}

@ArgsType()
class FollowLinkArgs extends RuleArgs {
  @Field(() => ID, { nullable: true, description: 'The slot that holds the link. Give neither id to stop.' })
  linkSlotId?: string | null;

  @Field(() => ID, { nullable: true, description: 'The rule that reads the linked pages.' })
  detailRuleId?: string | null;
}

@ArgsType()
class ConfigureRuleArgs extends NarrowRuleArgs {
  @Field(() => [ID], { nullable: true, description: 'The `slotIds` of `setRecordKey`.' })
  keySlotIds?: string[] | null;

  @Field(() => ID, { nullable: true, description: 'As for `followLink`.' })
  linkSlotId?: string | null;

  @Field(() => ID, { nullable: true, description: 'As for `followLink`.' })
  detailRuleId?: string | null;

  @Field(() => String, { nullable: true, description: 'As for `setRuleLocale`.' })
  locale?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'Sets `Rule.distinct`.' })
  distinct?: boolean | null;
}

@ObjectType({ description: 'What tells a rule’s records apart from one crawl to the next.' })
class RecordKey {
  @Field(() => [Slot], { description: 'None means a record’s page and its place there.' })
  slots!: ShownSlot[];

  @Field(() => Boolean, { description: 'Whether no one has chosen it.' })
  suggested!: boolean;
}

function idWithin(ruleId: string, id: string): string {
  const { ruleId: owner, slotId } = splitSlotId(id);
  if (owner !== ruleId) throw new InputError('That slot belongs to another rule.');
  return slotId;
}

function narrowingOf({ ruleId, urlPattern, topicPageId }: NarrowRuleArgs): Narrowing {
  return { ruleId, urlPattern: checkUrlPattern(urlPattern ?? ''), topicPageId: topicPageId ?? null };
}

function keyingOf(ruleId: string, slotIds: string[] | null | undefined): Keying {
  return { ruleId, keySlotIds: slotIds ? [...new Set(slotIds)].map((id) => idWithin(ruleId, id)) : null };
}

function followingOf({ ruleId, linkSlotId, detailRuleId }: FollowLinkArgs): Following {
  if (!linkSlotId !== !detailRuleId)
    throw new InputError('Give both "linkSlotId" and "detailRuleId", or neither.');
  return {
    ruleId,
    linkSlotId: linkSlotId ? idWithin(ruleId, linkSlotId) : null,
    detailRuleId: detailRuleId ?? null,
  };
}

@Resolver(() => Rule)
export class RuleSettingsResolver {
  @Access('EDITOR')
  @Mutation(() => Change, {
    description:
      'Keeps a rule to some of its template’s pages. An argument that is left out no longer narrows it.',
  })
  narrowRule(
    @Args(() => NarrowRuleArgs) args: NarrowRuleArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    return applyEdit(context, rulePages, narrowingOf(args), args);
  }

  @Access('EDITOR')
  @Mutation(() => Change, {
    description: 'Says which slots tell a rule’s records apart. The records keep their ids.',
  })
  setRecordKey(
    @Args(() => RecordKeyArgs) args: RecordKeyArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    return applyEdit(context, ruleKey, keyingOf(args.ruleId, args.slotIds), args);
  }

  @Access('EDITOR')
  @Mutation(() => Change, {
    description: 'Has each run add to a record what another rule reads on its linked page.',
  })
  followLink(
    @Args(() => FollowLinkArgs) args: FollowLinkArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    return applyEdit(context, ruleFollowing, followingOf(args), args);
  }

  @Access('EDITOR')
  @Mutation(() => Change, {
    description:
      'Does what `narrowRule`, `setRecordKey`, `followLink` and `setRuleLocale` do, as one change: all of it, or none. Each is done only if one of its arguments is given, which may be null.',
  })
  configureRule(
    @Args(() => ConfigureRuleArgs) args: ConfigureRuleArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    const { ruleId } = args;
    const isGiven = (...values: unknown[]): boolean => values.some((value) => value !== undefined);
    const settings = {
      ...(isGiven(args.urlPattern, args.topicPageId) && { pages: narrowingOf(args) }),
      ...(isGiven(args.keySlotIds) && { key: keyingOf(ruleId, args.keySlotIds) }),
      ...(isGiven(args.linkSlotId, args.detailRuleId) && { following: followingOf(args) }),
      ...(typeof args.distinct === 'boolean' && { distinct: { ruleId, distinct: args.distinct } }),
      ...(isGiven(args.locale) && { locale: { ruleId, locale: checkLocale(args.locale) } }),
    };
    if (Object.keys(settings).length === 0) throw new InputError('Give at least one setting.');
    return applyEdit(context, ruleConfiguration, { ruleId, ...settings }, args);
  }

  @FieldResolver(() => Boolean, { description: 'Whether it reads a detail page, which has one record.' })
  readsDetailPages(@Root() row: RuleRow): boolean {
    const { records, variants } = definitionOf(row);
    return records.kind === 'page' && !variants;
  }

  @FieldResolver(() => Boolean, {
    description: 'Whether a thing that is listed several times has one record. Otherwise each listing has.',
  })
  distinct(@Root() row: RuleRow): boolean {
    return definitionOf(row).distinct ?? false;
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'What the address of each of its pages must match.',
  })
  urlPattern(@Root() row: RuleRow): string | null {
    return row.urlPattern;
  }

  @FieldResolver(() => Page, { nullable: true, description: 'The page whose subtree it is kept to.' })
  topicPage(
    @Root() { topicPageId }: RuleRow,
    @Ctx() { workspace }: Context,
  ): Promise<PageRow | undefined> | null {
    return topicPageId ? loadPage(workspace, topicPageId) : null;
  }

  @FieldResolver(() => RecordKey)
  async recordKey(@Root() row: RuleRow, @Ctx() { workspace }: Context): Promise<RecordKey> {
    const { slotIds, suggested } = await keyOf(workspace.prisma, row);
    return { slots: slotIds.flatMap((id) => shownSlot(row, id) ?? []), suggested };
  }

  @FieldResolver(() => Slot, { nullable: true, description: 'The slot whose link it follows.' })
  linkSlot(@Root() row: RuleRow): ShownSlot | null {
    return row.linkSlotId ? shownSlot(row, row.linkSlotId) : null;
  }

  @FieldResolver(() => Rule, { nullable: true, description: 'The rule that reads the linked pages.' })
  detailRule(
    @Root() { detailRuleId }: RuleRow,
    @Ctx() { workspace }: Context,
  ): Promise<RuleRow | undefined> | null {
    return detailRuleId ? loadRule(workspace, detailRuleId) : null;
  }
}
