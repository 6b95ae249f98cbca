import { groupBy } from '../collections.ts';
import type { Sight } from '../html/index.ts';
import { InputError } from '../InputError.ts';
import type { Page } from '../Page.ts';
import type { OnProgress } from '../Progress.ts';
import { checkAgreement } from './examples/checkAgreement.ts';
import { checkValues, haveHiddenValues } from './examples/checkValues.ts';
import { contextOf } from './examples/Context.ts';
import { learnField } from './examples/learnField.ts';
import { readExamples, valuesIn, type Example, type GivenRecord } from './examples/readExamples.ts';
import { listOfExamples, recordsOfExamples } from './examples/recordsOfExamples.ts';
import { TextSearch } from './examples/TextSearch.ts';
import type { NodeRange } from './page/NodeRange.ts';
import type { PageIndex } from './page/PageIndex.ts';
import { nameSlot } from './rules/columns.ts';
import { recordsOn, wholePage } from './rules/recordsOn.ts';
import { RULE_VERSION, type Rule } from './rules/Rule.ts';
import { best, spread } from '../statistics.ts';
import { abridged } from './training/abridged.ts';
import { ruleName } from './training/buildRule.ts';
import { describeWholePage } from './training/describeRecords.ts';
import { indexPages } from './training/indexPages.ts';
import { newSlot } from './training/newSlot.ts';

export interface LearnOptions {
  onProgress?: OnProgress;
  /** How errors name an example, such as "examples.csv, row 3". */
  describeExample?: (index: number) => string;
}

/** So many pages without examples, and so many records without them, are learned from too. */
const MAX_OTHER_PAGES = 8;
const MAX_OTHER_RECORDS = 30;
/** Further examples from one list are checked, but teach nothing new. */
const MAX_EXAMPLES_A_PAGE = 30;

/** A rule from example values. Two examples on one page are records of a list; otherwise each page is a record. */
export function learn(examples: Example[], pages: Page[], options: LearnOptions = {}): Rule {
  const { onProgress, describeExample = (index) => `Example ${index + 1}` } = options;
  const given = readExamples(examples, pages, describeExample);
  const everyGroup = groupBy(given, ({ page }) => page);
  const further = spread(
    pages.filter((page) => !everyGroup.some(([first]) => first.page === page)),
    MAX_OTHER_PAGES,
  );
  const whole = indexPages([...everyGroup.map(([first]) => first.page), ...further], onProgress);
  everyGroup.forEach((group, index) => group.forEach((example) => checkValues(example, whole[index])));
  const seen = whole.map((page, index) => abridged(page, () => placesOf(everyGroup[index] ?? [], page)));
  const learnIn = (sight: Sight): Rule =>
    ruleFrom(
      everyGroup,
      seen.map((page) => page.inSight(sight)),
      sight,
      onProgress,
    );
  try {
    return learnIn('shown');
  } catch (error) {
    // The examples may be of records that the page hides.
    const areHidden = everyGroup.some((group, index) => haveHiddenValues(group, seen[index]));
    if (!(error instanceof InputError) || !areHidden) throw error;
    return learnIn('all');
  }
}

/** Where the examples may be: at each occurrence of their rarest value, and the first of each other. */
function placesOf(examples: GivenRecord[], page: PageIndex): NodeRange[] {
  const search = TextSearch.of(page.inSight('all'));
  return examples.flatMap((example) => {
    const found = valuesIn(example)
      .map((value) => search.occurrences(value))
      .filter(({ length }) => length > 0);
    const rarest = best(found, ({ length }) => -length);
    return rarest ? [...rarest, ...found.map(([first]) => first)] : wholePage(page).range;
  });
}

/** `everyGroup` has the examples of each of the first pages. */
function ruleFrom(
  everyGroup: GivenRecord[][],
  indexed: PageIndex[],
  sight: Sight,
  onProgress?: OnProgress,
): Rule {
  const groups = everyGroup.map((group) => spread(group, MAX_EXAMPLES_A_PAGE));
  onProgress?.({ stage: 'Finding rows', done: 0, total: 1 });
  const largest = best(groups.keys(), (index) => groups[index].length) ?? 0;
  const list = groups[largest].length > 1 ? listOfExamples(indexed[largest], groups[largest]) : undefined;
  const records = indexed.map((page, index) => {
    if (!list) return [wholePage(page)];
    return index === largest ? list.records : recordsOn(page, list.finder);
  });
  const taught = groups.flatMap((group, index) => {
    const own = list ? recordsOfExamples(group, records[index]) : records[index];
    return group.flatMap((example, row) => (own[row] ? [{ example, ...contextOf(own[row]) }] : []));
  });
  const others = spread(
    records.flat().filter((record) => !taught.some((own) => own.record === record)),
    MAX_OTHER_RECORDS,
  ).map(contextOf);

  const fields = [...new Set(everyGroup.flat().flatMap((example) => [...example.fields.keys()]))];
  const drafts = fields.map((field, done) => {
    onProgress?.({ stage: 'Finding columns', done, total: fields.length });
    const labelled = taught.flatMap(({ example, ...context }) => {
      const values = example.fields.get(field);
      return values
        ? [{ ...context, values, companions: list ? [] : [...example.fields.values()].flat() }]
        : [];
    });
    const silent = taught.filter(({ example }) => !example.fields.has(field));
    const draft = learnField(
      field,
      labelled,
      [...silent, ...others],
      labelled.some(({ values }) => values.length > 1),
    );
    const [first] = labelled.flatMap(({ values }) => values);
    if (draft.places.length > 0 || first === undefined) return draft;
    throw new InputError(
      `The values of "${field}", such as "${first}", could not be told from the text around them. Give whole words or numbers, with any zeros, from within each record.`,
    );
  });

  onProgress?.({ stage: 'Finding columns', done: fields.length, total: fields.length });
  const rule: Rule = {
    version: RULE_VERSION,
    name: ruleName(indexed[0]),
    signature: fields
      .map((field, index) => (drafts[index].values.every(({ length }) => length > 0) ? field : `[${field}]`))
      .join(' '),
    encoding: 'block-tag',
    sight,
    records: list?.finder ?? describeWholePage(drafts.flatMap(({ values }) => values.flat())),
    ...(list && { distinct: true }),
    slots: drafts.map((draft, index) => newSlot(`s${index + 1}`, 'block-tag', draft)),
    keySlotIds: null,
    locale: null,
    corrections: [],
  };
  const named = fields.reduce((own, field, index) => nameSlot(own, rule.slots[index].id, field), rule);
  everyGroup.forEach((group, index) => checkAgreement(named, fields, group, indexed[index]));
  return named;
}
