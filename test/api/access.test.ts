import {
  buildSchema,
  getNamedType,
  getNullableType,
  isEnumType,
  isLeafType,
  isListType,
  isNonNullType,
  isObjectType,
} from 'graphql';
import { createClient } from 'graphql-ws';
import fs from 'node:fs';
import http from 'node:http';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import WebSocket from 'ws';
import { agentOverHttp } from '../support/agents.ts';
import { serveNursery } from '../support/nursery.ts';
import { quickDatabase } from '../support/programs.ts';
import { startServer } from '../support/startServer.ts';
import { addMember, crawlProject, encloseList, slotHolding, signUp } from '../support/team.ts';

const schema = buildSchema(fs.readFileSync('schema.graphql', 'utf8'));
const fieldsOf = (kind) =>
  Object.values(schema.getRootType(kind).getFields()).map((field) => ({ kind, field, name: field.name }));
const OPEN_TO_ALL = ['viewer', 'invitation', 'signUp', 'signIn', 'signOut', 'emailToReset', 'setPassword'];
const NEED_A_PASSWORD = [
  'allowProjectCreation',
  'resetPassword',
  'changePassword',
  'apiTokens',
  'createApiToken',
  'revokeApiToken',
  'acceptInvitation',
];
const FOR_WEBHOOKS = ['createWebhook', 'watchRule', 'deleteWebhook', 'testWebhook', 'resendDelivery'];
const FOR_OWNERS = [
  ...FOR_WEBHOOKS,
  'invite',
  'revokeInvitation',
  'changeRole',
  'removeMember',
  'deleteProject',
];
const NOT_IN_A_PROJECT = [
  ...OPEN_TO_ALL,
  'projects',
  'createProject',
  'harvest',
  'readPage',
  ...NEED_A_PASSWORD,
];
const everything = ['query', 'mutation', 'subscription'].flatMap(fieldsOf);
const inProjects = everything.filter(({ name }) => !NOT_IN_A_PROJECT.includes(name));
const reads = inProjects.filter(({ kind }) => kind !== 'mutation');

const NAMED_ORIGIN = 'https://board.example';

let server, site, owner, editor, viewer, outsider, ours, theirs;

async function furnishProject() {
  const { projectId, pages } = await crawlProject(owner, site.origin);
  const ruleId = await encloseList(owner, pages['/ferns/']);
  const slotId = (await slotHolding(owner, ruleId, 'Alder ferns')).id;
  await owner.call('nameSlot', { slotId, name: 'name' });
  await owner.finish('runRule', { ruleId, scope: Symbol('TRAINING_PAGES') });
  const earlierRunId = (await owner.read('rule', ruleId, 'run { id }')).run.id;
  const jobId = (await owner.finish('runRule', { ruleId, scope: Symbol('ALL_PAGES') })).id;
  const [pageId, parentPageId] = [pages['/ferns/'].id, pages['/reeds/'].id];
  const { threadId, thread } = await owner.call(
    'commentOnSlot',
    { slotId, text: 'Latin names?' },
    '... on CommentAdded { threadId thread { comments { id } } }',
  );
  const { run, records } = await owner.read('rule', ruleId, 'run { id } records { nodes { id } }');
  const { id: webhookId } = await owner.call('createWebhook', { projectId, url: site.origin }, 'id');
  await owner.finish('auditSite', { projectId });
  const { audit } = await owner.read('project', projectId, 'audit { findings { nodes { id } } }');
  return {
    findingId: audit.findings.nodes[0].id,
    webhookId,
    deliveryId: (await owner.call('testWebhook', { webhookId }, 'id')).id,
    threadId,
    invitationId: (await owner.call('invite', { projectId, role: Symbol('VIEWER') }, 'id')).id,
    commentId: thread.comments[0].id,
    crawlId: (await owner.read('project', projectId, 'crawls { nodes { id } }')).crawls.nodes[0]?.id,
    projectId,
    ruleId,
    slotId,
    slotIds: slotId,
    recordId: records.nodes[0].id,
    runId: run.id,
    addedSince: earlierRunId,
    jobId,
    pageId,
    parentPageId,
    versionId: (await owner.read('page', pageId, 'version { id }')).version.id,
    pageIds: pageId,
    parentPageIds: parentPageId,
  };
}

beforeAll(async () => {
  [server, site] = await Promise.all([
    startServer({
      databaseUrl: await quickDatabase(),
      args: ['--allow-origin', `https://other.example, ${NAMED_ORIGIN}/`],
    }),
    serveNursery(),
  ]);
  owner = await signUp(server, server.joinCode, 'owner');
  [ours, theirs] = [await furnishProject(), await furnishProject()];
  editor = await addMember(server, owner, ours.projectId, 'EDITOR');
  viewer = await addMember(server, owner, ours.projectId, 'VIEWER');
  outsider = await addMember(server, owner, theirs.projectId, 'OWNER');
});
afterAll(() => Promise.all([server.stop(), site.close()]));

/** Tries a field with our project's ids and any values for the rest, and answers with the code of its error. */
async function attempt(client, { kind, field, name }, others = {}) {
  const FILLERS = {
    String: 'x',
    Int: 1,
    Boolean: true,
    SpanInput: { start: 0, end: 1 },
    ValueSpanInput: { start: 0, end: 1 },
    ID: 'x',
    JSON: 'x',
    ScheduleInput: {},
    FileInput: { path: 'x', base64: '' },
  };
  const args = field.args
    .filter(({ name, type }) => isNonNullType(type) || name === 'addedSince')
    .map((arg) => {
      const type = getNamedType(arg.type);
      const filler = isEnumType(type) ? Symbol(type.getValues()[0].name) : FILLERS[type.name];
      const value = ours[arg.name === 'id' ? `${name}Id` : arg.name] ?? filler;
      return [arg.name, isListType(getNullableType(arg.type)) ? [value] : value];
    });
  const given = { ...Object.fromEntries(args), ...others };
  const ask = {
    query: () =>
      client.ask(
        `{ ${name}${given.id ? `(id: "${given.id}")` : ''} ${isLeafType(field.type) ? '' : '{ __typename }'} }`,
      ),
    mutation: () => client.call(name, given, isLeafType(getNamedType(field.type)) ? '' : '__typename'),
    subscription: async () => {
      for await (const event of client.follow(name, given, '__typename')) return event;
    },
  };
  return ask[kind]().then(
    () => 'allowed',
    (error) => error.message.split(':')[0],
  );
}

async function outcomes(client, fields) {
  return Object.fromEntries(
    await Promise.all(fields.map(async (field) => [field.name, await attempt(client, field)])),
  );
}

/** The same while jobs run, so that every subscription has something to tell. */
async function outcomesAmidJobs(client, fields) {
  let found;
  void outcomes(client, fields).then((outcomes) => (found = outcomes));
  while (!found) await owner.finish('runRule', { ruleId: ours.ruleId });
  return found;
}

const cookieOf = ({ token }) => `siteloom${new URL(server.origin).port}=${token}`;

const all = (fields, outcome) => Object.fromEntries(fields.map(({ name }) => [name, outcome]));

describe('every query, mutation and subscription in the schema', () => {
  it('is closed to a stranger', async () => {
    const closed = everything.filter(({ name }) => !OPEN_TO_ALL.includes(name));
    expect(await outcomes(server.as(), closed)).toEqual(all(closed, 'UNAUTHENTICATED'));
  });

  it('hides a project from the owner of another', async () => {
    expect(await outcomes(outsider, inProjects)).toEqual(all(inProjects, 'NOT_FOUND'));
  });

  it('lets a viewer read, and change nothing', async () => {
    const writes = inProjects.filter(({ kind, name }) => kind === 'mutation' && name !== 'leaveProject');
    expect(await outcomesAmidJobs(viewer, reads)).toEqual(all(reads, 'allowed'));
    expect(await outcomes(viewer, writes)).toEqual({ ...all(writes, 'FORBIDDEN'), setPresence: 'allowed' });
  });

  it('lets a token for reading change nothing, even the operator’s', async () => {
    const reader = server.as((await owner.call('createApiToken', { name: 'reader' }, 'token')).token);
    const writes = everything.filter(({ kind, name }) => kind === 'mutation' && !OPEN_TO_ALL.includes(name));
    expect(await outcomesAmidJobs(reader, reads)).toEqual(all(reads, 'allowed'));
    expect(await outcomes(reader, writes)).toEqual(all(writes, 'FORBIDDEN'));
  });
});

it('keeps accounts, teams and the powers of an owner or the operator from any API token', async () => {
  const { token } = await owner.call('createApiToken', { name: 'writer', readOnly: false }, 'token');
  const writer = server.as(token);
  const names = [...NEED_A_PASSWORD, ...FOR_OWNERS, 'leaveProject'];
  const fields = everything.filter(({ name }) => names.includes(name));
  expect(await outcomes(writer, fields)).toEqual(all(fields, 'FORBIDDEN'));

  const { thread } = await editor.call(
    'commentOnTopic',
    { pageId: ours.pageId, text: 'Mine' },
    '... on CommentAdded { thread { comments { id } } }',
  );
  await expect(writer.call('deleteComment', { commentId: thread.comments[0].id })).rejects.toThrow(
    'FORBIDDEN: An API token cannot do this. Sign in with your password.',
  );
  const { invitations, members } = await writer.read(
    'project',
    ours.projectId,
    'invitations { id } members { nodes { user { email } } }',
  );
  expect(invitations).toBeNull();
  expect(members.nodes.map(({ user }) => user.email)).toEqual([owner.email, null, null]);
});

it('shows webhooks only to an owner who has signed in', async () => {
  const { token } = await owner.call('createApiToken', { name: 'writer', readOnly: false }, 'token');
  const seen = [owner, server.as(token), editor, viewer].map((client) =>
    client.read('project', ours.projectId, 'webhooks { id }'),
  );
  expect((await Promise.all(seen)).map(({ webhooks }) => webhooks)).toEqual([
    [{ id: ours.webhookId }],
    null,
    null,
    null,
  ]);
});

it('lets only those who could crawl have the server fetch, and harvest only where they may edit', async () => {
  const [harvest, readPage] = ['harvest', 'readPage'].map((wanted) =>
    everything.find(({ name }) => name === wanted),
  );
  const url = site.origin;
  const tries = (client) =>
    Promise.all([
      attempt(client, readPage, { url }),
      attempt(client, harvest, { url }),
      attempt(client, harvest, { url, projectId: ours.projectId, maxPages: 0 }),
    ]);
  expect(await tries(viewer)).toEqual(['FORBIDDEN', 'FORBIDDEN', 'FORBIDDEN']);
  expect(await tries(outsider)).toEqual(['allowed', 'FORBIDDEN', 'NOT_FOUND']);
  // Only someone who is let in gets so far as to be told that the limit is wrong.
  expect(await tries(editor)).toEqual(['allowed', 'FORBIDDEN', 'BAD_USER_INPUT']);
});

describe('MCP', () => {
  /** What each tool says to a caller who asks for our project. */
  async function saidTo(caller) {
    const agent = await agentOverHttp(caller);
    const inputs = {
      read_page: { url: site.origin },
      find_datasets: { url: site.origin },
      list_datasets: {},
      get_records: { dataset: ours.ruleId },
      get_tree: { site: ours.projectId, topic: ours.pageId },
    };
    expect((await agent.client.listTools()).tools.map(({ name }) => name)).toEqual(Object.keys(inputs));
    const said = Object.entries(inputs).map(([name, input]) =>
      agent.call(name, input).then(
        (answer) =>
          name !== 'list_datasets' || JSON.stringify(answer).includes(ours.ruleId) ? 'allowed' : 'hidden',
        ({ message }) => /can only read|be an editor|create projects|no such/.exec(message)?.[0] ?? message,
      ),
    );
    return Promise.all(said).finally(() => agent.client.close());
  }

  it('gives each caller what the API would, and no more', async () => {
    const reader = server.as((await owner.call('createApiToken', { name: 'reader' }, 'token')).token);
    expect(await saidTo(reader)).toEqual(['can only read', 'can only read', 'allowed', 'allowed', 'allowed']);
    expect(await saidTo(viewer)).toEqual(['be an editor', 'be an editor', 'allowed', 'allowed', 'allowed']);
    expect(await saidTo(editor)).toEqual(['allowed', 'create projects', 'allowed', 'allowed', 'allowed']);
    expect(await saidTo(outsider)).toEqual(['allowed', 'create projects', 'hidden', 'no such', 'no such']);
  });

  it('is closed to a stranger, a revoked token, a cookie and another site', async () => {
    const { id: tokenId, token } = await owner.call('createApiToken', { name: 'old' }, 'id token');
    const agent = await agentOverHttp({ origin: server.origin, token });
    await owner.call('revokeApiToken', { tokenId }, '');
    await expect(agent.call('list_datasets')).rejects.toMatchObject({ code: 401 });
    await expect(agentOverHttp(server.as())).rejects.toMatchObject({ code: 401 });
    const statusWith = async (headers) =>
      (await fetch(`${server.origin}/mcp`, { method: 'POST', headers })).status;
    expect(await statusWith({ cookie: cookieOf(owner) })).toBe(401);
    expect(
      await statusWith({ authorization: `Bearer ${owner.token}`, origin: 'https://elsewhere.example' }),
    ).toBe(403);
  });
});

describe('a page of an origin that is named', () => {
  const query = '{ viewer { name } }';
  async function viewerWith(headers) {
    const response = await fetch(`${server.origin}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify({ query }),
    });
    return [(await response.json()).data?.viewer, response.headers.get('access-control-allow-origin')];
  }

  it('can call the API with a token, and never with the cookie of whoever is signed in', async () => {
    const [origin, cookie, authorization] = [NAMED_ORIGIN, cookieOf(owner), `Bearer ${owner.token}`];
    expect(await viewerWith({ cookie })).toEqual([{ name: 'owner' }, null]);
    expect(await viewerWith({ origin, authorization })).toEqual([{ name: 'owner' }, origin]);
    expect(await viewerWith({ origin, cookie })).toEqual([null, origin]);
    expect(await viewerWith({ origin: `${origin}:8443`, authorization })).toEqual([undefined, null]);
    const { headers } = await fetch(`${server.origin}/graphql`, {
      method: 'OPTIONS',
      headers: {
        origin,
        'access-control-request-method': 'POST',
        'access-control-request-headers': 'authorization',
      },
    });
    expect(
      ['origin', 'headers', 'credentials'].map((name) => headers.get(`access-control-allow-${name}`)),
    ).toEqual([origin, 'authorization', null]);
  });

  it('and the same over a WebSocket', async () => {
    class FromPage extends WebSocket {
      constructor(url, protocol) {
        super(url, protocol, { origin: NAMED_ORIGIN, headers: { cookie: cookieOf(owner) } });
      }
    }
    const viewerOver = async (connectionParams?) => {
      const url = `${server.origin.replace('http', 'ws')}/graphql`;
      for await (const { data } of createClient({ url, webSocketImpl: FromPage, connectionParams }).iterate({
        query,
      }))
        return data.viewer;
    };
    expect([await viewerOver(), await viewerOver({ authorization: `Bearer ${editor.token}` })]).toEqual([
      null,
      { name: 'editor' },
    ]);
  });
});

it('keeps the team for owners, and granting for the operator', async () => {
  const names = [...FOR_OWNERS, 'allowProjectCreation', 'resetPassword'];
  const fields = everything.filter(({ name }) => names.includes(name));
  expect(await outcomes(editor, fields)).toEqual(all(fields, 'FORBIDDEN'));
});

it('refuses another project’s id in any argument beside one of ours', async () => {
  const theirsFor = ({ name }) =>
    theirs[name] ?? theirs[/(page|rule|slot|run|version)Ids?$/i.exec(name)?.[1].toLowerCase() + 'Id'];
  const mixtures = inProjects.flatMap((operation) => {
    const ids = operation.field.args.filter(theirsFor);
    const hasOurs = (foreign) => ids.some((arg) => arg !== foreign && isNonNullType(arg.type));
    return ids.filter(hasOurs).map((arg) => ({ operation, arg }));
  });
  expect(mixtures.length).toBeGreaterThan(15);
  for (const { operation, arg } of mixtures) {
    expect(
      await attempt(owner, operation, { [arg.name]: theirsFor(arg) }),
      `${operation.name} ${arg.name}`,
    ).toBe('NOT_FOUND');
  }
});

it('refuses another project’s id in the argument of a field within a field', async () => {
  const tried = {
    'Rule.preview pageId': `preview(pageId: "${theirs.pageId}")`,
    'Rule.records addedSince': `records(addedSince: "${theirs.runId}")`,
    'Rule.records changedSince': `records(changedSince: "${theirs.runId}")`,
    'Rule.records topicPageId': `records(topicPageId: "${theirs.pageId}")`,
  };
  // These only choose among what the project itself holds.
  const isFilter = (type, arg) =>
    ['session', 'focusPageId'].includes(arg.name) || ['ProjectEndpoint', 'Audit'].includes(type.name);
  const takingIds = Object.values(schema.getTypeMap())
    .filter((type) => isObjectType(type) && !['Query', 'Mutation', 'Subscription'].includes(type.name))
    .flatMap((type) => Object.values(type.getFields()).map((field) => ({ type, field })))
    .flatMap(({ type, field }) =>
      field.args
        .filter((arg) => getNamedType(arg.type).name === 'ID' && !isFilter(type, arg))
        .map((arg) => `${type}.${field.name} ${arg.name}`),
    );
  expect(Object.keys(tried)).toEqual(takingIds);
  const audited = `audit { pages(topicPageId: "${theirs.pageId}") { totalCount } }`;
  expect((await owner.read('project', ours.projectId, audited)).audit.pages.totalCount).toBe(0);
  for (const field of Object.values(tried))
    await expect(owner.read('rule', ours.ruleId, `${field} { totalCount }`), field).rejects.toThrow(
      /^NOT_FOUND/,
    );
});

it('refuses ids from two projects in one request, even from the owner of both', async () => {
  const missing = 'NOT_FOUND: There is no such page in your projects.';
  await expect(owner.call('moveTopic', { pageId: ours.pageId, parentPageId: theirs.pageId })).rejects.toThrow(
    missing,
  );
  await expect(owner.call('removePages', { pageIds: [ours.pageId, theirs.pageId] })).rejects.toThrow(missing);
  await expect(
    owner.call('addTrainingPage', { ruleId: ours.ruleId, pageId: theirs.pageId }, 'id'),
  ).rejects.toThrow(/^NOT_FOUND/);
  await expect(owner.read('page', 'not an id', 'id')).rejects.toThrow(missing);
});

it('guards views, assets and downloads as it does the API', async () => {
  const { viewUrl } = (await owner.read('page', ours.pageId, 'version { viewUrl }')).version;
  const [assetUrl] = /\/files\/assets\/[\w-]+/.exec(await (await owner.get(viewUrl)).text());
  const { downloadUrl } = (await owner.read('rule', ours.ruleId, 'records { downloadUrl }')).records;
  const { changesUrl } = await owner.read('rule', ours.ruleId, 'changesUrl');
  const { warcUrl, hierarchy } = await owner.read(
    'project',
    ours.projectId,
    'warcUrl hierarchy { downloadUrl }',
  );
  for (const path of [viewUrl, assetUrl, downloadUrl, changesUrl, warcUrl, hierarchy.downloadUrl]) {
    const responses = await Promise.all([server.as(), outsider, viewer].map((client) => client.get(path)));
    expect(responses.map(({ status }) => status)).toEqual([401, 404, 200]);
  }
});

describe('a request that another site’s page could have caused', () => {
  const statusWith = (headers) =>
    new Promise((resolve) =>
      http.get(
        `${server.origin}/graphql?query={__typename}`,
        { headers: { 'apollo-require-preflight': '1', ...headers } },
        (response) => resolve(response.resume().statusCode),
      ),
    );

  it('is refused by its Origin or its Host', async () => {
    expect(await statusWith({ origin: server.origin })).toBe(200);
    expect(await statusWith({ host: 'localhost:1234' })).toBe(200);
    expect(await statusWith({ origin: 'https://elsewhere.example' })).toBe(403);
    expect(await statusWith({ host: 'elsewhere.example' })).toBe(403);
  });

  it('cannot open a WebSocket', async () => {
    const socket = new WebSocket(`${server.origin.replace('http', 'ws')}/graphql`, 'graphql-transport-ws', {
      origin: 'https://elsewhere.example',
    });
    expect(await new Promise((resolve) => socket.on('error', resolve))).toHaveProperty(
      'message',
      'Unexpected server response: 403',
    );
  });
});

it('refuses a stranger’s large request, and text that cannot be stored, with the cause', async () => {
  await expect(server.as().ask(`{ __typename } #${'x'.repeat(2 ** 20)}`)).rejects.toThrow(
    'LIMIT: A request can be at most 1 MB.',
  );
  await expect(owner.call('createProject', { name: 'a\0b' }, 'id')).rejects.toThrow(
    'BAD_USER_INPUT: "name" holds a NUL',
  );
  const inNoSession = ['changes', 'threads'].map((field) => `${field}(session: "\\u0000") { totalCount }`);
  expect(
    await owner.read('project', ours.projectId, `${inNoSession} nextUndo(session: "\\u0000") { seq }`),
  ).toEqual({
    changes: { totalCount: 0 },
    threads: { totalCount: 0 },
    nextUndo: null,
  });
  expect(server.log()).toBe('');
});
