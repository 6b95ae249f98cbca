import { Ctx, Field, FieldResolver, ObjectType, Resolver, Root } from 'type-graphql';
import { distinct } from '../../engine/collections.ts';
import { kindOfSource, MAX_DATA_SOURCES } from '../../engine/Trace.ts';
import type { Context } from '../graphql/Context.ts';
import { Crawl } from './crawlTypes.ts';
import type { CrawlRow } from './storedCrawls.ts';

const MAX_LOOKED_AT = 1000;

@ObjectType({ description: 'A request for JSON that a page’s scripts drew its list from.' })
class DataSource {
  @Field(() => String, { description: 'A crawl that starts here gets all its fields, with no browser.' })
  url!: string;

  @Field(() => String)
  pageUrl!: string;
}

@Resolver(() => Crawl)
export class DataSourceResolver {
  @FieldResolver(() => [DataSource], { description: `One of each kind, and at most ${MAX_DATA_SOURCES}.` })
  async dataSources(@Root() { id }: CrawlRow, @Ctx() { workspace }: Context): Promise<DataSource[]> {
    const sources = await workspace.prisma.$queryRaw<DataSource[]>`
      SELECT trace->>'dataSource' AS url, url AS "pageUrl" FROM "Address"
      WHERE "crawlId" = ${id}::uuid AND state = 'FETCHED' AND trace->>'dataSource' IS NOT NULL
      ORDER BY position LIMIT ${MAX_LOOKED_AT}`;
    return distinct(sources, ({ url }) => kindOfSource(url)).slice(0, MAX_DATA_SOURCES);
  }
}
