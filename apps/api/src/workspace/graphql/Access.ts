import { GraphQLError, type GraphQLField, type GraphQLFieldResolver, type GraphQLSchema } from 'graphql';
import { Extensions } from 'type-graphql';
import { storable } from '../../database/storable.ts';
import { InputError, LimitError } from '../../engine/InputError.ts';
import { authorize, type Need } from '../access/authorize.ts';
import type { Thing } from '../access/projectOf.ts';
import type { Context } from './Context.ts';

type Resolve = GraphQLFieldResolver<unknown, Context, Record<string, unknown>>;

interface Policy {
  need: Need;
  /** What a plain `id` argument stands for. */
  id?: string;
}

declare module 'graphql' {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- an augmentation must repeat the parameters
  interface GraphQLFieldExtensions<_TSource, _TContext, _TArgs> {
    policy?: Policy;
  }
}

const LONGEST_OP_ID = 200;

/** Says who may use a query, mutation or subscription. A role is needed in the project that its ids point into. */
export function Access(need: Need, id?: string): MethodDecorator {
  return Extensions({ policy: { need, id } });
}

/** Puts every query, mutation and subscription behind its `@Access`. One that has none stops the server starting. */
export function enforceAccess(schema: GraphQLSchema, thingKinds: string[]): GraphQLSchema {
  // An id argument says what it stands for by its name: `ruleId`, `parentPageId`, `trainingPageIds`.
  const idArgument = new RegExp(`(${thingKinds.join('|')})Ids?$`, 'i');
  const roots = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];
  const fields: GraphQLField<unknown, Context>[] = roots.flatMap((root) =>
    Object.values(root?.getFields() ?? {}),
  );
  for (const field of fields) {
    const { policy } = field.extensions;
    if (!policy) throw new GraphQLError(`${field.name} does not say who may use it. Give it an @Access.`);
    if (field.subscribe) field.subscribe = guarded(field.subscribe, policy, idArgument);
    else if (field.resolve) field.resolve = guarded(field.resolve, policy, idArgument);
  }
  return schema;
}

function guarded(resolve: Resolve, policy: Policy, idArgument: RegExp): Resolve {
  return async (source, args, context, info) => {
    checkText(args);
    const { workspace, user } = context;
    const isWrite = info.operation.operation === 'mutation';
    const projectId = await authorize(
      workspace,
      user,
      policy.need,
      thingsIn(args, policy, idArgument),
      isWrite,
    );
    const actor = { projectId, userId: user?.id };
    return resolve(source, args, { ...context, ...actor }, info);
  };
}

/** Each kind once, in the order of the arguments. */
function thingsIn(args: Record<string, unknown>, policy: Policy, idArgument: RegExp): Thing[] {
  const things = new Map<string, string[]>();
  for (const [name, value] of Object.entries(args)) {
    const kind = name === 'id' ? policy.id : idArgument.exec(name)?.[1].toLowerCase();
    const ids = [value].flat().filter((id) => typeof id === 'string');
    if (kind && ids.length > 0) things.set(kind, [...(things.get(kind) ?? []), ...ids]);
  }
  return [...things].map(([kind, ids]) => ({ kind, ids }));
}

function checkText(args: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(args)) {
    if (typeof value !== 'string') continue;
    if (storable(value) !== value) throw new InputError(`"${name}" holds a NUL or half a surrogate pair.`);
    if (name === 'opId' && value.length > LONGEST_OP_ID) {
      throw new LimitError(`"opId" can have at most ${LONGEST_OP_ID} characters.`);
    }
  }
}
