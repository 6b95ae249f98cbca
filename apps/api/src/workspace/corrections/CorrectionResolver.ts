import { Args, ArgsType, Ctx, Field, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import type { ChangeRow, RuleRow } from '../../database/rows.ts';
import { storable } from '../../database/storable.ts';
import { applyEdit } from '../changes/applyEdit.ts';
import { Change } from '../changes/Change.ts';
import { Access } from '../graphql/Access.ts';
import type { Context, ProjectContext } from '../graphql/Context.ts';
import { EditArgs } from '../graphql/operationArgs.ts';
import { loadVersionHead, type VersionHead } from '../pages/pageLoaders.ts';
import { PageVersion } from '../pages/pageTypes.ts';
import { Rule, Slot } from '../rules/ruleTypes.ts';
import { shownSlot, type ShownSlot } from '../rules/shownSlots.ts';
import { splitSlotId } from '../rules/slotIds.ts';
import { Correction, SpanInput, ValueSpanInput } from './correctionTypes.ts';
import { ruleCorrection } from './ruleCorrection.ts';
import { shownCorrections, withdrawCorrection, type ShownCorrection } from './shownCorrections.ts';

@ArgsType()
class VerdictArgs extends EditArgs {
  @Field(() => ID, { description: 'The version of the page. It becomes a training page, if it is not one.' })
  versionId!: string;

  @Field(() => SpanInput, { description: 'The `span` of a record that the rule finds there.' })
  record!: SpanInput;
}

@ArgsType()
class CorrectCellArgs extends VerdictArgs {
  @Field(() => ID)
  slotId!: string;

  @Field(() => [ValueSpanInput], {
    description: 'Several for a list. None says that the record has no such value.',
  })
  values!: ValueSpanInput[];
}

@ArgsType()
class RejectRecordArgs extends VerdictArgs {
  @Field(() => ID)
  ruleId!: string;
}

@ArgsType()
class WithdrawCorrectionArgs extends EditArgs {
  @Field(() => ID)
  ruleId!: string;

  @Field(() => ID)
  correctionId!: string;
}

@Resolver(() => Correction)
export class CorrectionResolver {
  @Access('EDITOR')
  @Mutation(() => Change, {
    description: 'Points at a cell’s right value. The rule learns from it for other records too.',
  })
  correctCell(
    @Args(() => CorrectCellArgs) args: CorrectCellArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    const { ruleId, slotId: slot } = splitSlotId(args.slotId);
    const values = args.values.map(({ start, end, text }) => ({
      start,
      end,
      text: text ? storable(text) : undefined,
    }));
    return applyEdit(
      context,
      ruleCorrection,
      { ruleId, slot, versionId: args.versionId, record: { ...args.record }, values },
      args,
    );
  }

  @Access('EDITOR')
  @Mutation(() => Change, {
    description:
      'Says that something a rule finds is not a record. The rule learns to leave out others like it.',
  })
  rejectRecord(
    @Args(() => RejectRecordArgs) args: RejectRecordArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    const { ruleId, versionId, record } = args;
    return applyEdit(
      context,
      ruleCorrection,
      { ruleId, slot: null, versionId, record: { ...record }, values: [] },
      args,
    );
  }

  @Access('EDITOR')
  @Mutation(() => Change, { description: 'Takes a correction back, whoever made it, with what it taught.' })
  withdrawCorrection(
    @Args(() => WithdrawCorrectionArgs) args: WithdrawCorrectionArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    return withdrawCorrection(context, args.ruleId, args.correctionId, args);
  }

  @FieldResolver(() => PageVersion, { description: 'The training page that it was made on.' })
  version(
    @Root() { versionId }: ShownCorrection,
    @Ctx() { workspace }: Context,
  ): Promise<VersionHead | undefined> {
    return loadVersionHead(workspace, versionId);
  }

  @FieldResolver(() => Slot, { nullable: true, description: 'Null if it says that this is not a record.' })
  slot(@Root() { row, slotId }: ShownCorrection): ShownSlot | null {
    return slotId === null ? null : shownSlot(row, slotId);
  }

  @FieldResolver(() => [String], { description: 'The right values. Empty if the record has none.' })
  values(@Root() { values }: ShownCorrection): string[] {
    return values.map(({ text }) => text);
  }
}

@Resolver(() => Rule)
export class RuleCorrectionsResolver {
  @FieldResolver(() => [Correction], { description: 'What people have put right in it, oldest first.' })
  corrections(@Root() row: RuleRow, @Ctx() { workspace }: Context): Promise<ShownCorrection[]> {
    return shownCorrections(workspace.prisma, row);
  }
}
