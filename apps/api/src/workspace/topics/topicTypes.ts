import { Field, Float, Int, ObjectType, registerEnumType } from 'type-graphql';
import type { TopicRow } from '../../database/rows.ts';
import type { HierarchyMethod as MethodName } from '../../engine/hierarchy/index.ts';
import type { TreeFormat as FormatName } from '../../tables/trees/writeTree.ts';
import { connectionType } from '../graphql/paging.ts';

export const HierarchyMethod = {
  AUTO: 'auto',
  BFS: 'bfs',
  SPS: 'sps',
  SPS_REF: 'sps-ref',
} as const satisfies Record<string, MethodName>;

registerEnumType(HierarchyMethod, {
  name: 'HierarchyMethod',
  description: 'A way to choose each page’s parent. All but AUTO are Liu and Yang’s.',
  valuesConfig: {
    AUTO: { description: 'From what the site declares, and from its menus, addresses and links.' },
    BFS: { description: 'Breadth first search: the fewest links from the home page.' },
    SPS: { description: 'Shortest paths, where a link costs the dissimilarity of its two pages.' },
    SPS_REF: { description: 'Shortest paths, refined so that siblings are alike.' },
  },
});

export const TreeFormat = {
  CSV: 'csv',
  XLSX: 'xlsx',
  JSON: 'json',
  JSONL: 'jsonl',
  PARQUET: 'parquet',
  TXT: 'txt',
  OPML: 'opml',
  DOT: 'dot',
  SVG: 'svg',
} as const satisfies Record<Uppercase<FormatName>, FormatName>;

registerEnumType(TreeFormat, {
  name: 'TreeFormat',
  description: 'A kind of file that holds a tree. CSV and XLSX have a column for each level.',
});

@ObjectType({ description: 'A project’s topic tree.' })
export class Hierarchy {
  @Field(() => HierarchyMethod, { description: 'How it was last inferred.' })
  method!: MethodName;

  @Field(() => Float, { nullable: true, description: 'The λ that was given, if any.' })
  lambda!: number | null;

  @Field(() => Float, { nullable: true, description: 'The γ that was given, if any.' })
  gamma!: number | null;
}

@ObjectType({ description: 'A page’s place in the tree.' })
export class Topic {
  @Field(() => Float, {
    nullable: true,
    description: 'From 0 to 1: how sure its parent is, if the method can tell.',
  })
  confidence!: number | null;

  @Field(() => String, { nullable: true, description: 'The name that a person gave it, if any.' })
  name!: string | null;

  @Field(() => Int, { description: 'How many topics lie under it at any depth, and one for itself.' })
  subtreeSize!: number;

  @Field(() => Int, { description: 'Siblings are in the order of this number, which has gaps.' })
  position!: number;

  @Field(() => Boolean, { description: 'Whether no path of links leads to it from the root.' })
  unreached!: boolean;

  @Field(() => Int, { description: 'The same number for pages that seem to be of one template.' })
  template!: number;
}

@ObjectType({ description: 'Another parent that a topic could have.' })
export class ParentCandidate {
  @Field(() => Topic)
  topic!: TopicRow;

  @Field(() => Float, { nullable: true, description: 'From 0 to 1, if the method can tell.' })
  confidence!: number | null;
}

export const TopicConnection = connectionType(Topic);
