import { GraphQLJSON } from 'graphql-scalars';
import {
  Arg,
  Ctx,
  Field,
  GraphQLISODateTime,
  ID,
  Int,
  ObjectType,
  registerEnumType,
  Root,
} from 'type-graphql';
import type { ChangeRow, TrialPageRow, TrialRow } from '../../database/rows.ts';
import { Change } from '../changes/Change.ts';
import { crawlSteps } from '../crawls/crawlSteps.ts';
import { filePath } from '../filePath.ts';
import type { Context } from '../graphql/Context.ts';
import { controlsTask, type ShownControl } from './stepTasks.ts';
import { FAILURE, loadTrialPage } from './trials.ts';

export const StepList = { LOGIN: 'login', MAIN: 'main' } as const;
registerEnumType(StepList, {
  name: 'StepList',
  description: 'One of a crawl’s two lists of steps. Both begin at its first start address.',
  valuesConfig: {
    LOGIN: { description: 'Taken first, and once more when the session is lost.' },
    MAIN: { description: 'The pages that these lead to are kept, and crawled on from.' },
  },
});

const ControlKind = {
  FIELD: 'field',
  PASSWORD: 'password',
  MENU: 'menu',
  BOX: 'box',
  BUTTON: 'button',
  LINK: 'link',
} as const;
registerEnumType(ControlKind, { name: 'ControlKind', description: 'A BOX is a checkbox or a radio button.' });

@ObjectType({ description: 'Something on a page that can be filled, chosen from or pressed.' })
class Control {
  @Field(() => ControlKind)
  kind!: string;

  @Field(() => String, { nullable: true, description: 'Its words.' })
  label?: string;

  @Field(() => Int, { description: 'Where it starts in the page’s source, as in the view’s `data-source`.' })
  start!: number;

  @Field(() => Int)
  end!: number;

  @Field(() => GraphQLJSON, { description: 'What to give as a step’s `on`.' })
  clues!: object;

  @Field(() => [String], { description: 'What can be chosen in a menu.' })
  options!: string[];
}

@ObjectType({ description: 'A page as a trial saw it.' })
class TrialPage {
  @Field(() => ID)
  id!: string;

  @Field(() => Int, { description: 'How many of the list’s steps had been taken.' })
  taken!: number;

  @Field(() => String)
  url!: string;

  @Field(() => String, { description: 'The path of the page, made safe to show.' })
  viewUrl(@Root() { id }: TrialPageRow): string {
    return filePath('trial', id);
  }

  @Field(() => [Control])
  async controls(@Root() { id }: TrialPageRow, @Ctx() { workspace }: Context): Promise<ShownControl[]> {
    return workspace.engine.run(controlsTask, await loadTrialPage(workspace.prisma, id));
  }
}

@ObjectType({ description: 'The step at which a trial ended.' })
class StepFailure {
  @Field(() => StepList)
  list!: string;

  @Field(() => Int, {
    description: 'From 0. It is -1 if the start page could not be had, and there was no step.',
  })
  index!: number;

  @Field(() => String)
  message!: string;
}

@ObjectType({ description: 'One pass through a list of steps, with the first value of each “for each”.' })
export class Trial {
  @Field(() => Boolean, { description: 'False if the steps have been changed since.' })
  current!: boolean;

  @Field(() => GraphQLISODateTime)
  createdAt!: Date;

  @Field(() => StepFailure, { nullable: true })
  failure(@Root() { failure }: TrialRow): StepFailure | null {
    return FAILURE.parse(failure);
  }

  @Field(() => [TrialPage], { description: 'The start page, and the page after each step.' })
  pages(
    @Root() { id: trialId }: TrialRow,
    @Ctx() { workspace }: Context,
    @Arg('taken', () => Int, { nullable: true, description: 'Only the page after so many steps.' })
    taken?: number | null,
  ): Promise<Omit<TrialPageRow, 'source'>[]> {
    const where = { trialId, taken: taken ?? undefined };
    return workspace.prisma.trialPage.findMany({ where, omit: { source: true }, orderBy: { taken: 'asc' } });
  }
}

@ObjectType({ implements: Change, description: 'A crawl was given other steps.' })
export class StepsChanged extends Change {
  @Field(() => ID)
  crawlId(@Root() { after }: ChangeRow): string {
    return crawlSteps.state.parse(after).crawlId;
  }
}
