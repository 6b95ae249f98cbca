import {
  Kind,
  SchemaMetaFieldDef,
  TypeMetaFieldDef,
  getNamedType,
  getNullableType,
  getOperationAST,
  isCompositeType,
  isListType,
  isUnionType,
  valueFromASTUntyped,
  type ExecutionArgs,
  type FieldNode,
  type GraphQLCompositeType,
  type GraphQLSchema,
  type SelectionNode,
  type SelectionSetNode,
} from 'graphql';
import { LimitError } from '../../engine/InputError.ts';
import { sizeOf } from '../../workspace/graphql/paging.ts';
import { MAX_ALIASES, MAX_COST, MAX_DEPTH, MAX_VARIABLE_DEPTH } from './limits.ts';

/** How long a list is taken to be, if it has no `first`. */
const UNPAGED_LENGTH = 10;
const MUTATION_COST = MAX_COST / 100;
/** Fields that are far more work than a value is. Every other costs 1. */
const COSTS = new Map([
  ['html', 100],
  ['body', 100],
  ['history', 1000],
  ['reading', 5000],
  ['totalCount', 100],
  ['preview', 10_000],
  ['picture', 100_000],
  ['__schema', 200_000],
]);
const META_FIELDS = new Map([SchemaMetaFieldDef, TypeMetaFieldDef].map((field) => [field.name, field]));

interface Size {
  depth: number;
  aliases: number;
  /** The cost of some fields: a fixed part, and a part for each item of the lists among them. */
  cost: number;
  itemCost: number;
}

type Operation = Pick<ExecutionArgs, 'schema' | 'document' | 'operationName' | 'variableValues'>;

/** Refuses a valid operation that asks too much, before any of it is done. */
export function checkOperation({ schema, document, operationName, variableValues }: Operation): void {
  const operation = getOperationAST(document, operationName);
  const root = operation && schema.getRootType(operation.operation);
  if (!operation || !root) return;
  checkNesting(variableValues, MAX_VARIABLE_DEPTH + 1);

  // Execution checks the variables. All that counts here is those that are numbers.
  const defaults = operation.variableDefinitions?.map(({ variable, defaultValue }) => [
    variable.name.value,
    defaultValue && valueFromASTUntyped(defaultValue),
  ]);
  const variables = { ...Object.fromEntries(defaults ?? []), ...variableValues };
  const size = new CostMeter(schema, document.definitions, variables).measure(operation.selectionSet, root);
  const cost = costOf(size, UNPAGED_LENGTH);
  if (size.depth > MAX_DEPTH)
    throw new LimitError(`Fields can be nested at most ${MAX_DEPTH} deep, and these are ${size.depth}.`);
  if (size.aliases > MAX_ALIASES)
    throw new LimitError(`An operation can have at most ${MAX_ALIASES} aliases.`);
  if (cost > MAX_COST) {
    const [asked, most] = [cost, MAX_COST].map((count) => count.toLocaleString('en'));
    throw new LimitError(
      `This operation would cost ${asked}, and at most ${most} is allowed. Ask for less at once, such as by a smaller "first" on lists within lists.`,
    );
  }
}

function checkNesting(value: unknown, levelsLeft: number): void {
  if (typeof value !== 'object' || !value) return;
  if (levelsLeft === 0) throw new LimitError(`A variable can be nested at most ${MAX_VARIABLE_DEPTH} deep.`);
  for (const inner of Object.values(value)) checkNesting(inner, levelsLeft - 1);
}

function costOf({ cost, itemCost }: Size, length: number): number {
  return cost + length * itemCost;
}

/** Measures each selection set once, however often its fragment is spread. */
class CostMeter {
  readonly #sizes = new Map<SelectionSetNode, Size>();

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly definitions: Operation['document']['definitions'],
    private readonly variables: Record<string, unknown>,
  ) {}

  measure(set: SelectionSetNode, type: GraphQLCompositeType): Size {
    const known = this.#sizes.get(set);
    if (known) return known;
    const sum = { depth: 0, aliases: 0, cost: 0, itemCost: 0 };
    for (const selection of set.selections) {
      const size =
        selection.kind === Kind.FIELD ? this.#field(selection, type) : this.#fragment(selection, type);
      sum.depth = Math.max(sum.depth, size.depth);
      for (const part of ['aliases', 'cost', 'itemCost'] as const) sum[part] += size[part];
    }
    this.#sizes.set(set, sum);
    return sum;
  }

  #fragment(node: Exclude<SelectionNode, FieldNode>, parent: GraphQLCompositeType): Size {
    const [{ selectionSet, typeCondition }] =
      node.kind === Kind.INLINE_FRAGMENT
        ? [node]
        : this.definitions
            .filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION)
            .filter(({ name }) => name.value === node.name.value);
    const type = typeCondition && this.schema.getType(typeCondition.name.value);
    return this.measure(selectionSet, isCompositeType(type) ? type : parent);
  }

  #field(node: FieldNode, parent: GraphQLCompositeType): Size {
    const { value: name } = node.name;
    const field = META_FIELDS.get(name) ?? (isUnionType(parent) ? undefined : parent.getFields()[name]);
    const type = getNamedType(field?.type);
    const own = parent === this.schema.getMutationType() ? MUTATION_COST : (COSTS.get(name) ?? 1);
    const size = { depth: 1, aliases: node.alias ? 1 : 0, cost: own, itemCost: 0 };
    if (!field || !node.selectionSet || !isCompositeType(type)) return size;

    const inner = this.measure(node.selectionSet, type);
    size.depth += inner.depth;
    size.aliases += inner.aliases;
    const length = field.args.some((arg) => arg.name === 'first') ? this.#first(node) : undefined;
    if (!isListType(getNullableType(field.type))) size.cost += costOf(inner, length ?? UNPAGED_LENGTH);
    else if (length === undefined) size.itemCost = costOf(inner, UNPAGED_LENGTH);
    else size.cost += length * costOf(inner, UNPAGED_LENGTH);
    return size;
  }

  #first(node: FieldNode): number {
    const given = node.arguments?.find(({ name }) => name.value === 'first');
    const first = given && valueFromASTUntyped(given.value, this.variables);
    return sizeOf(typeof first === 'number' ? first : undefined);
  }
}
