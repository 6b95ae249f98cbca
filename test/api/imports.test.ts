import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { warcResponse } from '../../apps/api/src/sources/files/warc.fixture.ts';
import { onOneDatabase } from '../support/eachDatabase.ts';
import { addMember, createProject, pagesOf } from '../support/team.ts';

const ASSET_PATH = /\/files\/assets\/[\w?=-]+/g;

onOneDatabase('the embedded database', (t) => {
  const put = (jobId, query, body, { token } = t.owner) =>
    fetch(`${t.server.origin}/files/uploads/${jobId}?${new URLSearchParams(query)}`, {
      method: 'PUT',
      headers: { authorization: `Bearer ${token}` },
      body,
    });

  async function upload(files: Record<string, string | Buffer>, args = {}) {
    const projectId = args.projectId ?? (await createProject(t.owner));
    const { id: jobId } = await t.owner.call('startUpload', { ...args, projectId }, 'id');
    for (const [path, body] of Object.entries(files))
      expect((await put(jobId, { path }, body)).status).toBe(204);
    return { projectId, ...(await t.owner.finish('finishUpload', { jobId })) };
  }

  async function assetsOf(projectId, path) {
    const { version } = (await pagesOf(t.owner, projectId, 'version { viewUrl }'))[path];
    const view = await (await t.owner.get(version.viewUrl)).text();
    return Promise.all(view.match(ASSET_PATH).map(async (asset) => (await t.owner.get(asset)).text()));
  }

  it('takes a file in parts, of which one is sent twice, and refuses a gap', async () => {
    const projectId = await createProject(t.owner);
    const { id: jobId } = await t.owner.call('startUpload', { projectId }, 'id');
    const pages = ['a', 'b', 'c'].map((name) => ({
      url: `https://x.test/${name}`,
      html: name.repeat(900_000),
    }));
    const lines = pages.map((page) => JSON.stringify(page)).join('\n');
    const path = 'pages.jsonl';

    await put(jobId, { path }, lines.slice(0, 1000));
    const gap = await put(jobId, { path, offset: 2000 }, 'x');
    expect((await gap.json()).errors[0].message).toBe(
      'pages.jsonl has 1000 bytes so far. Go on from that offset.',
    );
    await put(jobId, { path, offset: 1000 }, 'not this');
    await put(jobId, { path, offset: 1000 }, lines.slice(1000));
    const viewer = await addMember(t.server, t.owner, projectId, 'VIEWER');
    expect((await put(jobId, { path }, 'x', viewer)).status).toBe(403);

    expect((await t.owner.finish('finishUpload', { jobId })).detail).toBe('Stored 3 pages.');
    expect(Object.values(await pagesOf(t.owner, projectId, 'html'))).toEqual(pages);
    expect((await put(jobId, { path }, 'x')).status).toBe(409);
  });

  it('takes small files together, each in place of an earlier one', async () => {
    const projectId = await createProject(t.owner);
    const { id: jobId } = await t.owner.call('startUpload', { projectId }, 'id');
    await put(jobId, { path: 'b.html' }, '<title>Old</title>');
    const files = ['a', 'b'].map((name) => ({
      path: `${name}.html`,
      base64: btoa(`<title>${name}</title>`),
    }));
    await t.owner.call('addFiles', { jobId, files }, 'id');
    await t.owner.finish('finishUpload', { jobId });
    expect(Object.values(await pagesOf(t.owner, projectId, 'title')).map(({ title }) => title)).toEqual([
      'a',
      'b',
    ]);
  });

  it('keeps the last of the pages that share an address, and says so', async () => {
    const lines = ['First', 'Second', 'Third'].map((html) =>
      JSON.stringify({ url: 'https://x.test/', html }),
    );
    const { projectId, detail } = await upload({ 'pages.jsonl': lines.join('\n') });
    expect(detail).toBe('Stored 1 page. 2 pages gave way to a later one with the same address.');
    expect((await pagesOf(t.owner, projectId, 'html'))['/'].html).toBe('Third');
  });

  it('gives a page that a browser saved its own address and looks, and takes no frame for a page', async () => {
    const { projectId, detail } = await upload({
      'Saved/Dill – Seeds_files/css2': 'h1 { color: teal }',
      'Saved/Dill – Seeds_files/saved_resource.html': '<p>An advertisement',
      'Saved/Dill – Seeds_files/app.js.download': 'run()',
      'Saved/Dill – Seeds.html': `<!DOCTYPE html>\n<!-- saved from url=(0026)https://x.test/herbs/dill -->
        <link rel="stylesheet" href="./Dill – Seeds_files/css2"><h1>Dill</h1>`,
    });
    expect(detail).toBe('Stored 1 page.');
    expect(await assetsOf(projectId, '/herbs/dill')).toEqual(['h1 { color: teal }']);
  });

  it('keeps earlier pages and styles from a folder of the same name, but not from a stated address', async () => {
    const site = (name) => ({
      'my.site/index.html': `<title>${name}</title><link rel="stylesheet" href="style.css">`,
      'my.site/style.css': `.${name} { color: teal }`,
    });
    const { projectId } = await upload(site('first'));
    const keeping = { projectId, keepEarlier: true };
    const second = { ...site('second'), 'my.site/new.html': '<link rel="stylesheet" href="style.css">' };
    expect((await upload(second, keeping)).detail).toBe('Stored 1 page, and could not read 2.');
    expect((await pagesOf(t.owner, projectId, 'title'))['/index.html'].title).toBe('first');
    expect(await assetsOf(projectId, '/new.html')).toEqual(['.first { color: teal }']);
    expect((await upload(site('first'), keeping)).detail).toBe('Stored 1 page.');

    const line = JSON.stringify({ url: 'https://my.site/new.html', html: '<p>Newer' });
    expect((await upload({ 'pages.jsonl': line }, keeping)).detail).toContain('1 page replaced');
  });

  it('reads an ending after a query both as wget’s and as the query’s own', async () => {
    const { projectId, detail } = await upload({
      'x.test/index.html':
        '<link rel="stylesheet" href="load.php?x=1"><a href="index.php?page=about.html">Us</a>',
      'x.test/index.php?page=about.html': '<title>About</title>',
      'x.test/load.php?x=1.css': 'h1 { color: teal }',
    });
    expect(detail).toBe('Stored 2 pages.');
    expect(await assetsOf(projectId, '/index.html')).toEqual(['h1 { color: teal }']);
    const { warcUrl } = await t.owner.read('project', projectId, 'warcUrl');
    const warc = String(gunzipSync(await (await t.owner.get(warcUrl)).arrayBuffer()));
    expect(warc).toContain('WARC-Target-URI: https://x.test/index.php?page=about.html');
  });

  it('refuses a path and an image just past their limits, and takes the rest', async () => {
    const { id: jobId } = await t.owner.call(
      'startUpload',
      { projectId: await createProject(t.owner) },
      'id',
    );
    const refused = await put(jobId, { path: 'a'.repeat(2001) }, '<p>');
    expect((await refused.json()).errors[0].message).toBe('A file’s path can have at most 2000 bytes.');
    await put(jobId, { path: `${'a'.repeat(1995)}.html` }, '<p>');
    await put(jobId, { path: 'large.png' }, Buffer.alloc(10_000_001));
    expect((await t.owner.finish('finishUpload', { jobId })).detail).toBe(
      'Stored 1 page, and could not read 1.',
    );
    const { failures } = await t.owner.read('job', jobId, 'failures { nodes { cause } }');
    expect(failures.nodes).toEqual([{ cause: 'large.png: It is larger than the limit of 10 MB.' }]);
  });

  it('exports a WARC file that imports again whole', async () => {
    const home =
      '<meta charset="windows-1252"><title>Caf\xe9</title><img src="/leaf?size=2"><a href="/old">Dill</a>';
    const records = [
      warcResponse('<https://x.test/>', '200 OK\r\nContent-Type: text/html', Buffer.from(home, 'latin1')),
      warcResponse('https://x.test/old', '301 Moved\r\nLocation: /dill', ''),
      warcResponse('https://x.test/dill', '200 OK\r\nContent-Type: text/html', '<title>Dill</title>'),
      warcResponse('https://x.test/leaf?size=2', '200 OK\r\nContent-Type: image/svg+xml', '<svg/>'),
    ];
    const first = await upload({
      'site.warc.gz': Buffer.concat(records.map((record) => gzipSync(record))),
      'feed.xml': '<?xml version="1.0"?><feed><entry>Dill</entry></feed>',
    });
    const exportOf = async ({ projectId }) => {
      const { warcUrl } = await t.owner.read('project', projectId, 'warcUrl');
      return Buffer.from(await (await t.owner.get(warcUrl)).arrayBuffer());
    };
    const second = await upload({ 'pages.warc.gz': await exportOf(first) });

    const contentOf = ({ projectId }) =>
      pagesOf(t.owner, projectId, 'title html topic { parent { page { url } } }');
    const pages = await contentOf(second);
    expect(pages).toEqual(await contentOf(first));
    expect(Object.keys(pages)).toEqual(['/', '/dill', '/feed.xml']);
    expect(pages['/'].title).toBe('Café');
    expect(await assetsOf(second.projectId, '/')).toEqual(['<svg/>']);
    expect(String(gunzipSync(await exportOf(second)))).toContain('Location: https://x.test/dill');
  });
});
