import { Field, Float, ID, ObjectType, registerEnumType } from 'type-graphql';
import { RuleStatus } from '../../database/rows.ts';
import type { Encoding as EncodingName } from '../../engine/extraction/index.ts';
import type { SlotType as TypeName } from '../../engine/values/SlotType.ts';
import { connectionType } from '../graphql/paging.ts';
import { Span } from '../pages/pageTypes.ts';

export const Encoding = {
  BLOCK_TAG: 'block-tag',
  ALL_TAG: 'all-tag',
  PARAGRAPH: 'paragraph',
  SENTENCE: 'sentence',
  PHRASE: 'phrase',
  WORD: 'word',
  SYMBOL: 'symbol',
} as const satisfies Record<string, EncodingName>;

export const SlotType = {
  TEXT: 'text',
  NUMBER: 'number',
  MONEY: 'money',
  DATE: 'date',
  URL: 'url',
  BOOLEAN: 'boolean',
  MARKDOWN: 'markdown',
} as const satisfies Record<string, TypeName>;

registerEnumType(SlotType, { name: 'SlotType', description: 'A kind of value.' });
registerEnumType(Encoding, {
  name: 'Encoding',
  description:
    'What splits text into tokens. From coarsest to finest: BLOCK_TAG, ALL_TAG, PARAGRAPH, SENTENCE, PHRASE, WORD, SYMBOL.',
});
registerEnumType(RuleStatus, {
  name: 'RuleStatus',
  description: 'Whether a rule is one of its project’s.',
  valuesConfig: {
    PROPOSED: { description: 'A proposed dataset’s, or a job’s runner-up, until someone accepts it.' },
    DELETED: { description: 'Kept only so that the deletion can be undone.' },
  },
});

@ObjectType({ description: 'How to find the records of one template, and the slots in them.' })
export class Rule {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  name!: string;

  @Field(() => RuleStatus)
  status!: RuleStatus;
}

@ObjectType({ description: 'One column of a rule’s aligned records.' })
export class Slot {
  @Field(() => ID)
  id!: string;

  @Field(() => String, { nullable: true, description: 'The name that someone gave it.' })
  name!: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'A name taken from the page, used until it is given one.',
  })
  suggestedName!: string | null;

  @Field(() => String, {
    nullable: true,
    description:
      'Its key in `Record.values`: an identifier, fixed when it is first named and kept by a rename.',
  })
  key!: string | null;

  @Field(() => Boolean, { description: 'Whether it is extracted. Naming a slot selects it.' })
  selected!: boolean;

  @Field(() => Boolean, { description: 'Whether it is the same in every record, and so probably template.' })
  folded!: boolean;

  @Field(() => Boolean, { description: 'Whether its value is a list.' })
  multiple!: boolean;

  @Field(() => SlotType, { description: 'What its text is read as when the rule is run.' })
  type!: TypeName;
}

@ObjectType({ description: 'What a training record has in one slot.' })
export class TrainingCell {
  @Field(() => ID)
  slotId!: string;

  @Field(() => [String], { description: 'Empty if the record lacks the slot.' })
  values!: string[];

  @Field(() => [Span], { description: 'Where the values are in the page.' })
  spans!: Span[];

  @Field(() => Float, {
    description: 'From 0 to 1: how sure the rule is of these values, or that there are none.',
  })
  confidence!: number;

  @Field(() => Boolean, { description: 'Whether a person has put it right.' })
  corrected!: boolean;
}

@ObjectType({
  description: 'A row of a rule’s spreadsheet: what the rule finds in a page.',
})
export class TrainingRecord {
  @Field(() => Span, { description: 'Where the record is in the page.' })
  span!: Span;

  @Field(() => [TrainingCell], { description: 'One for each of the rule’s `slots`.' })
  cells!: TrainingCell[];
}

export const TrainingRecordConnection = connectionType(TrainingRecord);
