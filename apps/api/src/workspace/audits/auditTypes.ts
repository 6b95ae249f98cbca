import { GraphQLJSON } from 'graphql-scalars';
import { Ctx, Field, GraphQLISODateTime, ID, Int, ObjectType, registerEnumType, Root } from 'type-graphql';
import { FINDING_KINDS, FINDINGS, type FindingKind as KindName } from '../../engine/audit/findings.ts';
import { AUDIT_TABLES, type LinkCells } from '../../engine/audit/tables.ts';
import type { Context } from '../graphql/Context.ts';
import { connectionType } from '../graphql/paging.ts';
import { MAX_UNBUNDLED } from '../topics/maxUnbundled.ts';
import { OutlinePicture } from '../topics/OutlinePicture.ts';
import { unpackJson, type StoredAuditedPage, type StoredFinding } from './storedAudits.ts';

function enumOf(name: string, description: string, values: readonly string[]): object {
  const type = Object.fromEntries(values.map((value) => [value.toUpperCase().replaceAll('-', '_'), value]));
  registerEnumType(type, { name, description });
  return type;
}

export const FindingKind = enumOf(
  'FindingKind',
  'What can be wrong with a site, the gravest first.',
  FINDING_KINDS,
);
export const FindingState = enumOf(
  'FindingState',
  'How a finding stands to the crawl before. The new ones are open too.',
  ['open', 'new', 'mended'],
);
export const AuditTable = enumOf('AuditTable', 'A table of an audit.', AUDIT_TABLES);

const NULLABLE = { nullable: true };

@ObjectType({ description: 'One fault of one page.' })
class Finding {
  @Field(() => ID, { description: 'The same in each audit.' })
  id!: string;

  @Field(() => FindingKind)
  finding!: string;

  @Field(() => String, { description: 'The page that has the fault.' })
  url!: string;

  @Field(() => ID, {
    description: 'The page whose topic it counts for. For an address that is no page, the root.',
  })
  pageId!: string;

  @Field(() => String, {
    nullable: true,
    description: 'What its link leads to, or the other page that is concerned.',
  })
  target!: string | null;

  @Field(() => String, NULLABLE)
  detail!: string | null;

  @Field(() => String, { nullable: true, description: 'The path of topics that its page lies in.' })
  topic!: string | null;

  @Field(() => FindingState)
  state(@Root() { change }: StoredFinding): string {
    return change ?? 'open';
  }
}

@ObjectType({ description: 'How many findings there are of one kind.' })
export class FindingCount {
  @Field(() => FindingKind)
  finding!: KindName;

  @Field(() => Int, { description: 'With the new ones.' })
  open!: number;

  @Field(() => Int)
  new!: number;

  @Field(() => Int)
  mended!: number;

  @Field(() => String)
  name(@Root() { finding }: { finding: KindName }): string {
    return FINDINGS[finding].name;
  }

  @Field(() => String, { description: 'Why it matters, in a sentence.' })
  why(@Root() { finding }: { finding: KindName }): string {
    return FINDINGS[finding].why;
  }
}

@ObjectType({ description: 'A link or an image on a page.' })
class AuditedLink {
  @Field(() => String)
  target!: string;

  @Field(() => String)
  text!: string;

  @Field(() => Boolean)
  isImage!: boolean;

  @Field(() => Int, { nullable: true, description: 'Null if it was not checked, or no answer came.' })
  status!: number | null;

  @Field(() => String, { nullable: true, description: 'Where its redirects end.' })
  redirect!: string | null;

  @Field(() => Int, { nullable: true, description: 'The status there.' })
  finalStatus!: number | null;
}

@ObjectType({ description: 'A page, or an address of the site that redirects, fails or repeats a page.' })
class AuditedPage {
  @Field(() => ID, { nullable: true, description: 'Null if it is no page.' })
  pageId!: string | null;

  @Field(() => GraphQLJSON, { description: 'Its row of the table `pages`, by header.' })
  row!: object;

  @Field(() => [AuditedLink], { description: 'Its links, and then its images.' })
  async links(
    @Root() { auditId, position }: StoredAuditedPage,
    @Ctx() { workspace }: Context,
  ): Promise<AuditedLink[]> {
    const where = { auditId_position: { auditId, position } };
    const { links } = await workspace.prisma.auditedPage.findUniqueOrThrow({
      where,
      select: { links: true },
    });
    return (await unpackJson<LinkCells[]>(links)).map(
      ([target, text, kind, status, redirect, finalStatus]) => ({
        target,
        text,
        isImage: kind === 'image',
        status,
        redirect,
        finalStatus,
      }),
    );
  }
}

@ObjectType({
  description:
    'The tree as it was audited. Each list has an item for each topic, in the order of an outline. In a tree of over ' +
    `${MAX_UNBUNDLED} topics, a parent’s leaves with findings are one item, and so are the others.`,
})
export class AuditPicture extends OutlinePicture {
  @Field(() => [String])
  labels!: string[];

  @Field(() => [Int], { description: 'How many pages are in it and under it.' })
  pages!: number[];

  @Field(() => [Int], { description: 'How many open findings those have.' })
  findings!: number[];
}

@ObjectType({ description: 'A project’s pages, their links, and what is wrong with them.' })
export class Audit {
  @Field(() => ID)
  id!: string;

  @Field(() => GraphQLISODateTime)
  createdAt!: Date;

  @Field(() => Boolean, { description: 'Whether links to other sites were checked.' })
  checksExternal!: boolean;

  @Field(() => Boolean, {
    description: 'Whether there was an audit of an earlier crawl, to tell what is new or mended.',
  })
  compared!: boolean;

  @Field(() => String, {
    nullable: true,
    description: 'A sentence on the links that were not checked, if any.',
  })
  unchecked!: string | null;
}

export const FindingConnection = connectionType(Finding);
export const AuditedPageConnection = connectionType(AuditedPage);
