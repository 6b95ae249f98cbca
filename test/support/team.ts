import type { Client } from './Client.ts';
import type { TestServer } from './startServer.ts';

export const PASSWORD = 'a phrase of some length';

let accounts = 0;

export async function signUp(server: TestServer, invitation: string, name: string) {
  const email = `${name.toLowerCase()}${++accounts}@example.org`;
  const { token } = await server
    .as()
    .call('signUp', { invitation, name, email, password: PASSWORD }, 'token');
  return Object.assign(server.as(token), { email });
}

export async function invite(owner: Client, projectId: string, role: string) {
  return owner.call('invite', { projectId, role: Symbol(role) }, 'code url');
}

export async function addMember(server: TestServer, owner: Client, projectId: string, role: string) {
  return signUp(server, (await invite(owner, projectId, role)).code, role.toLowerCase());
}

export async function createProject(owner: Client) {
  return (await owner.call('createProject', { name: 'Nursery' }, 'id')).id;
}

/** A project's pages, by path. */
export async function pagesOf(client: Client, projectId: string, selection = 'id html') {
  const { pages } = await client.read('project', projectId, `pages { nodes { url ${selection} } }`);
  return Object.fromEntries(pages.nodes.map((page) => [new URL(page.url).pathname, page]));
}

/** A new project that holds a site. Starting a browser to sample it would take longer than most tests do. */
export async function crawlProject(owner: Client, origin: string) {
  const projectId = await createProject(owner);
  await owner.finish('startCrawl', { projectId, url: `${origin}/`, settings: { render: Symbol('NEVER') } });
  return { projectId, pages: await pagesOf(owner, projectId) };
}

/** Encloses the list on one of the nursery's beds, with nothing drilled down yet, and answers with the rule's id. */
export async function encloseList(client: Client, { id, html }, options = {}) {
  const block = { pageId: id, start: html.indexOf('<ul>'), end: html.indexOf('</main>') };
  return (await client.finish('enclose', { ...block, encoding: Symbol('BLOCK_TAG'), ...options })).rules[0]
    .id;
}

export async function slotsOf(client: Client, ruleId: string) {
  return (await client.read('rule', ruleId, 'slots { id name key selected samples parent { id } }')).slots;
}

export async function slotHolding(client: Client, ruleId: string, value: string) {
  const slot = (await slotsOf(client, ruleId)).find(({ samples }) => samples.includes(value));
  if (!slot) throw new Error(`No slot holds "${value}".`);
  return slot;
}

/** A project of 700 pages that all lie under its home page, as "Entry 000" and so on. */
export async function importLongIndex(owner: Client) {
  const titles = Array.from({ length: 700 }, (_, index) => `Entry ${String(index).padStart(3, '0')}`);
  const links = titles.map((title, index) => `<li><a href="/${index}">${title}</a>`).join('');
  const lines = [
    { url: 'https://example.org/', html: `<title>Index</title><ul>${links}</ul>` },
    ...titles.map((title, index) => ({
      url: `https://example.org/${index}`,
      html: `<title>${title}</title><h1>${title}</h1>`,
    })),
  ];
  const base64 = Buffer.from(lines.map((line) => JSON.stringify(line)).join('\n')).toString('base64');
  const projectId = await createProject(owner);
  await owner.finish('uploadPages', { projectId, files: [{ path: 'site.jsonl', base64 }] });
  const { pages } = await owner.read('project', projectId, 'pages(first: 1000) { nodes { id title } }');
  const idOf = (entry: number) => pages.nodes.find(({ title }) => title === titles[entry]).id;
  return { projectId, idOf };
}
