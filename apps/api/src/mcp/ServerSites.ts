import { InputError } from '../engine/InputError.ts';
import { topicText } from '../engine/rows/topicPath.ts';
import { SLOT_TYPES } from '../engine/values/SlotType.ts';
import type {
  Branch,
  Column,
  HarvestRequest,
  HarvestState,
  RecordQuery,
  Row,
  Sites,
  TopicSummary,
} from './Sites.ts';

/** Gives the data of an operation of the API, or throws its first error. */
export type Ask = <Data>(query: string, variables?: Record<string, unknown>) => Promise<Data>;

type Slot = Column & { slotId: string };

interface ApiRun {
  recordCount: number;
  columns: { slotId: string; header: string; type: string; multiple: boolean }[];
}

interface ApiRule {
  id: string;
  name: string;
  run: ApiRun | null;
}

interface ApiCell {
  value: unknown;
  currency: string | null;
  flag: string | null;
}

interface ApiTopic {
  id: string;
  name: string | null;
  title: string | null;
  page: { url: string };
  childCount: number;
  subtreeSize: number;
  position: number;
}

type ApiList<Node> = { nodes: Node[]; pageInfo: { hasNextPage: boolean; endCursor: string | null } };
type ApiBranch = ApiTopic & { parent: { id: string } | null; children: ApiList<ApiTopic> };

const RUN = 'run { recordCount columns { slotId header type multiple } }';
const TOPIC = 'id name title page { url } childCount subtreeSize position';
const BRANCH = `${TOPIC} parent { id } children(first: $limit, after: $after) { nodes { ${TOPIC} } pageInfo { hasNextPage } }`;

/** A server's projects, through its API alone. So a tool can do what its caller's token can, and no more. */
export class ServerSites implements Sites<Slot> {
  constructor(private readonly ask: Ask) {}

  async readPage(url: string, fields?: string[]): Promise<Row> {
    type Field = ApiCell & { name: string; text: string | null };
    const { page } = await this.ask<{
      page: { url: string; kind: string; warning: string | null; fields: Field[] };
    }>(
      `mutation ($url: String!, $fields: [String!]) {
        page: readPage(url: $url, fields: $fields) { url kind warning fields { name value text currency flag } }
      }`,
      { url, fields },
    );
    return { _url: page.url, kind: page.kind.toLowerCase(), ...rowOf(page.fields, page.warning) };
  }

  async harvest(request: HarvestRequest): Promise<HarvestState> {
    const { job } = await this.ask<{
      job: Record<'state' | 'createdAt', string> &
        Record<'stage' | 'detail' | 'error', string | null> & {
          done: number;
          total: number | null;
          project: { id: string };
          datasets: ApiRule[] | null;
          failures: { nodes: { url: string; cause: string }[] };
        };
    }>(
      `mutation ($url: String!, $maxPages: Int, $maxAgeSeconds: Int!, $waitSeconds: Int!) {
        job: harvest(url: $url, maxPages: $maxPages, maxAgeSeconds: $maxAgeSeconds, waitSeconds: $waitSeconds) {
          state stage detail error done total createdAt project { id }
          datasets { id name ${RUN} } failures(first: 1000) { nodes { url cause } }
        }
      }`,
      { ...request },
    );
    if (job.state === 'FAILED' || job.state === 'CANCELLED')
      throw new InputError(job.error ?? 'It was cancelled.');
    if (!job.datasets)
      return { isDone: false, stage: job.stage ?? 'Waiting', done: job.done, total: job.total ?? undefined };
    return {
      isDone: true,
      site: job.project.id,
      begunAt: job.createdAt,
      notes: [job.detail ?? '', ...job.failures.nodes.map(({ url, cause }) => `${url}: ${cause}`)],
      datasets: job.datasets.flatMap(({ id, name, run }) =>
        run ? { id, name, records: run.recordCount, columns: slotsOf(run) } : [],
      ),
    };
  }

  async listDatasets(): ReturnType<Sites['listDatasets']> {
    type Projects = ApiList<{ id: string; name: string; rules: ApiRule[] }>;
    const all: Projects['nodes'] = [];
    let after: string | null = null;
    do {
      const { projects }: { projects: Projects } = await this.ask(
        `query ($after: String) {
          projects(after: $after) { nodes { id name rules { id name run { recordCount } } } pageInfo { hasNextPage endCursor } }
        }`,
        { after },
      );
      all.push(...projects.nodes);
      after = projects.pageInfo.hasNextPage ? projects.pageInfo.endCursor : null;
    } while (after);
    return all.flatMap(({ id: site, name: site_name, rules }) =>
      rules.flatMap(({ id, name, run }) =>
        run ? { id, name, records: run.recordCount, site, site_name } : [],
      ),
    );
  }

  async columnsOf(id: string): Promise<Slot[]> {
    const { rule } = await this.ask<{ rule: ApiRule | null }>(
      `query ($id: ID!) { rule(id: $id) { ${RUN} } }`,
      { id },
    );
    if (!rule?.run) throw new InputError('This dataset has no records yet.');
    return slotsOf(rule.run);
  }

  async records(id: string, { where, order, ...query }: RecordQuery<Slot>): ReturnType<Sites['records']> {
    type Node = {
      page: { url: string };
      topicPath: string[];
      cells: (ApiCell & { key: string; texts: string[] })[];
    };
    const { rule } = await this.ask<{
      rule: {
        run: { columns: { key: string; header: string }[] };
        records: { totalCount: number; nodes: Node[] };
      };
    }>(
      `query ($id: ID!, $where: [RecordCondition!], $search: String, $topic: ID, $order: RecordOrder, $offset: Int, $limit: Int) {
        rule(id: $id) {
          run { columns { key header } }
          records(where: $where, search: $search, topicPageId: $topic, orderBy: $order, skip: $offset, first: $limit) {
            totalCount nodes { page { url } topicPath cells { key value texts currency flag } }
          }
        }
      }`,
      {
        ...query,
        id,
        where: where.map(({ column, test, value }) => ({
          slot: column.slotId,
          [test]: test === 'contains' ? String(value) : value,
        })),
        order: order && { slot: order.column.slotId, descending: order.descending },
      },
    );
    const headers = new Map(rule.run.columns.map(({ key, header }) => [key, header]));
    const rows = rule.records.nodes.map(({ page, topicPath, cells }) => ({
      _url: page.url,
      _topic: topicText(topicPath),
      ...rowOf(
        cells.map((cell) => ({
          ...cell,
          name: headers.get(cell.key) ?? cell.key,
          text: cell.texts.join(' | '),
        })),
      ),
    }));
    return { total: rule.records.totalCount, rows };
  }

  async branch({ site, topic, after, limit }: Parameters<Sites['branch']>[0]): Promise<Branch> {
    const path = topic
      ? `holder: page(id: $id) { branch: topic { ${BRANCH} } }`
      : `project(id: $id) { holder: hierarchy { branch: root { ${BRANCH} } } }`;
    type Held = { holder?: { branch: ApiBranch | null } | null };
    const data = await this.ask<Held & { project?: Held }>(
      `query ($id: ID!, $after: String, $limit: Int) { ${path} }`,
      {
        id: topic || site,
        after: String(after),
        limit,
      },
    );
    const branch = (data.project ?? data).holder?.branch;
    if (!branch) throw new InputError(topic ? 'This page is not in the tree.' : 'This site has no tree yet.');
    return {
      topic: { ...summaryOf(branch), parent: branch.parent?.id ?? null },
      children: branch.children.nodes.map((child) => ({ ...summaryOf(child), position: child.position })),
      hasMore: branch.children.pageInfo.hasNextPage,
    };
  }
}

function slotsOf({ columns }: ApiRun): Slot[] {
  return columns.map(({ slotId, header: name, type, multiple }) => ({
    slotId,
    name,
    multiple,
    type: SLOT_TYPES.find((known) => known === type.toLowerCase()) ?? 'text',
  }));
}

/** A text that could not be read as its type stands in for its value. */
function rowOf(cells: (ApiCell & { name: string; text: string | null })[], warning?: string | null): Row {
  const entries = cells.flatMap(({ name, value, text, currency, flag }) => [
    [name, value],
    ...(currency ? [[`${name}_currency`, currency]] : []),
    ...(flag ? [[`${name}_text`, text]] : []),
  ]);
  const flags = cells.flatMap(({ name, flag }) => (flag ? `${name}: ${flag}` : []));
  return { ...Object.fromEntries(entries), _flags: warning ? [...flags, warning] : flags };
}

function summaryOf({ id, name, title, page, childCount, subtreeSize }: ApiTopic): TopicSummary {
  return { id, title: name ?? title, url: page.url, children: childCount, pages: subtreeSize };
}
