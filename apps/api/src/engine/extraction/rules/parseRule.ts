// This entry of zod loads in a third of the time, which counts on the command line.
import { z } from 'zod/v3';
import { SIGHTS } from '../../html/index.ts';
import { InputError } from '../../InputError.ts';
import { isStandardColumn, KINDS } from '../../reading/index.ts';
import { SLOT_TYPES } from '../../values/SlotType.ts';
import { TOKEN_CLASSES } from '../encoding/tokenClass.ts';
import { CLUE_KIND_NAMES } from '../locating/clueKinds.ts';
import { ENCODINGS, TEXT_ENCODINGS } from '../encoding/encodings.ts';
import { RULE_VERSION, type Rule, type Slot } from './Rule.ts';
import { allSlots } from './slots.ts';

/** Deeper than drilling down through every encoding, and every layer of any real XML, can go. */
const MAX_DEPTH = 64;

const strings = z.array(z.string());
const hashes = z.array(z.number().int());
const sight = z.enum(SIGHTS).optional();
const standardColumn = z.string().refine(isStandardColumn, 'it is no standard column');
const span = z.object({ start: z.number().int().min(0), end: z.number().int().min(0) });
const locator = z.object({
  clues: z.array(
    z.object({
      kind: z.enum(CLUE_KIND_NAMES),
      value: z.string(),
      weight: z.number(),
      decisive: z.boolean(),
      shared: z.literal(true).optional(),
    }),
  ),
  threshold: z.number().positive(),
  many: z.boolean(),
  takesTwins: z.boolean().optional(),
});
const edge = z.object({
  before: strings,
  after: strings,
  gap: z.enum(['any', 'space', 'line']),
  nth: z.number().int(),
  optional: z.boolean(),
});
const cut = z.object({
  encoding: z.enum(TEXT_ENCODINGS).nullable(),
  start: edge.nullable(),
  end: edge.nullable(),
  separators: strings.nullable(),
});
const place = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('node'),
    locator,
    until: strings.nullable(),
    attribute: z.string().nullable(),
    cut: cut.nullable(),
  }),
  z.object({
    kind: z.literal('standard'),
    of: z.enum(KINDS),
    column: standardColumn,
    frame: z.array(z.number()).optional(),
    takesRange: z.boolean().optional(),
  }),
  z.object({ kind: z.literal('text'), cut }),
  z.object({ kind: z.literal('heading'), element: z.string() }),
  z.object({ kind: z.literal('data'), path: z.string() }),
  z.object({ kind: z.literal('script'), owner: strings.min(1), by: z.string().nullable(), keys: strings }),
]);

function slotAt(depth: number): z.ZodType<Slot, z.ZodTypeDef, unknown> {
  let inner: z.ZodType<Slot, z.ZodTypeDef, unknown> | undefined;
  return z.object({
    id: z.string().regex(/^[\w.-]+$/),
    name: z.string().nullable(),
    key: z.string().nullable(),
    suggestedName: z.string().nullable(),
    type: z.enum(SLOT_TYPES),
    suggestedType: z.enum(TOKEN_CLASSES),
    fill: z.number().min(0).max(1),
    selected: z.boolean(),
    folded: z.boolean(),
    multiple: z.boolean(),
    drilled: z.boolean(),
    parts: z.array(
      depth < MAX_DEPTH
        ? z.lazy(() => (inner ??= slotAt(depth + 1)))
        : z.never({ message: `slots may be nested ${MAX_DEPTH} deep` }),
    ),
    encoding: z.enum(ENCODINGS),
    places: z.array(place),
    sight,
    role: standardColumn.optional(),
    currency: z.string().optional(),
    decimalMark: z.enum(['.', ',']).optional(),
    untaught: z.object({ places: z.array(place), multiple: z.boolean(), sight }).optional(),
  });
}

const rule = z.object({
  // Each version only adds to the one before.
  version: z
    .number()
    .int()
    .min(1)
    .transform((): typeof RULE_VERSION => RULE_VERSION),
  name: z.string(),
  signature: z.string(),
  encoding: z.enum(ENCODINGS),
  kind: z.enum(KINDS).optional(),
  sight,
  template: z.object({ variants: z.array(hashes), foreign: hashes }).optional(),
  records: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('page'), landmarks: strings }),
    z.object({
      kind: z.literal('nodes'),
      locator,
      extent: z.object({
        siblings: z.number().int().min(1),
        blocks: strings,
        units: z.number().int().min(1),
        ending: z.object({ last: z.string().nullable(), next: z.string().nullable() }).optional(),
      }),
      skeleton: strings,
      excluded: strings,
      cuts: z.array(cut),
    }),
  ]),
  variants: z.literal(true).optional(),
  distinct: z.boolean().optional(),
  slots: z.array(slotAt(1)),
  keySlotIds: strings.nullable(),
  locale: z.string().refine(isLanguageTag, 'it is not a language tag, such as "de-CH"').nullable(),
  corrections: z.array(
    z.object({
      id: z.string(),
      url: z.string(),
      record: span,
      slotId: z.string().nullable(),
      values: z.array(span.extend({ text: z.string() })),
    }),
  ),
});

/** Checks the content of a rule file. */
export function parseRule(json: unknown): Rule {
  const version = z.object({ version: z.number() }).safeParse(json).data?.version;
  if (version === undefined)
    throw new InputError(
      'This is not a rule: it has no version. Make one with "learn" or "discover --save".',
    );
  if (version > RULE_VERSION) {
    throw new InputError(
      `The rule has version ${version}, and this Siteloom reads up to version ${RULE_VERSION}. Update Siteloom to use it.`,
    );
  }
  const { data, error } = rule.safeParse(json);
  if (error)
    throw new InputError(
      `The rule is damaged at ${error.issues[0].path.join('.')} (${error.issues[0].message}). Save it again.`,
    );
  const ids = allSlots(data)
    .map(({ id }) => id)
    .sort();
  const repeated = ids.find((id, index) => id === ids[index + 1]);
  if (repeated)
    throw new InputError(`The rule is damaged: two slots have the id "${repeated}". Save it again.`);
  const unknown = data.keySlotIds?.find((id) => !ids.includes(id));
  if (unknown !== undefined)
    throw new InputError(`The rule is damaged: its key names "${unknown}", which is no slot. Save it again.`);
  return data;
}

function isLanguageTag(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length === 1;
  } catch {
    return false;
  }
}
