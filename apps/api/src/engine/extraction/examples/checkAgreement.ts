import { addTo } from '../../collections.ts';
import { InputError } from '../../InputError.ts';
import { shortened } from '../../shortened.ts';
import { best } from '../../statistics.ts';
import { valueOf, type Excerpt } from '../page/Excerpt.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import { readRecords } from '../rules/readRecords.ts';
import type { Rule } from '../rules/Rule.ts';
import { gives } from './learnField.ts';
import { valuesIn, type GivenRecord } from './readExamples.ts';
import { comparable } from './TextSearch.ts';

/** What a rule gives in one record, for each field. */
type Answer = Map<string, Excerpt[]>;

const LONGEST_QUOTE = 80;

/** Refuses a rule that does not give the examples of a page. Its slots are those of `fields`, in order. */
export function checkAgreement(rule: Rule, fields: string[], examples: GivenRecord[], page: PageIndex): void {
  const answers = readRecords(rule, page, rule.slots).map(
    ({ readings }): Answer =>
      new Map(fields.map((field, index) => [field, readings.get(rule.slots[index].id)?.excerpts ?? []])),
  );
  const byValue = new Map<string, Answer[]>();
  for (const answer of answers)
    for (const { text } of [...answer.values()].flat()) addTo(byValue, comparable(text), answer);

  for (const example of examples) {
    const values = valuesIn(example);
    if (values.length === 0) continue;
    const agreeing = (answer: Answer): number => example.fields.size - disputedIn(answer, example).length;
    const sharing = best(
      values.map((value) => byValue.get(comparable(value)) ?? answers),
      ({ length }) => -length,
    );
    const likeliest =
      sharing?.find((answer) => agreeing(answer) === example.fields.size) ?? best(answers, agreeing);
    if (!likeliest || (agreeing(likeliest) === 0 && rule.records.kind === 'nodes')) {
      throw new InputError(
        `${example.label}: no rule was found that gives this record as well as the others. Check that it is of the same list or template.`,
      );
    }
    const [field] = disputedIn(likeliest, example);
    if (field === undefined) continue;
    const [wanted, given] = [example.fields.get(field), likeliest.get(field)?.map(valueOf)].map(quoted);
    throw new InputError(
      `${example.label}: "${field}" should be ${wanted}, but the rule that best fits all the examples gives ${given}. Check that they all mean the same part of the page.`,
    );
  }
}

/** The fields in which an answer lacks one of an example's values, or has a value where the example has none. */
function disputedIn(answer: Answer, { fields }: GivenRecord): string[] {
  return [...fields].flatMap(([field, values]) => {
    const excerpts = answer.get(field) ?? [];
    const isGiven = (value: string): boolean => excerpts.some((excerpt) => gives(excerpt, value));
    return (values.length === 0 ? excerpts.length === 0 : values.every(isGiven)) ? [] : field;
  });
}

function quoted(values: string[] = []): string {
  return values.map((value) => `"${shortened(value, LONGEST_QUOTE)}"`).join(', ') || 'nothing';
}
