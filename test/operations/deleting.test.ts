import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, it, onTestFinished } from 'vitest';
import { openDatabase } from '../../apps/api/src/database/openDatabase.ts';
import { pruneOld } from '../../apps/api/src/workspace/projects/pruning.ts';
import { catalogueProject, codesOf, serveCatalogue, settled } from '../support/catalogue.ts';
import { onEachDatabase } from '../support/eachDatabase.ts';
import { runCommand } from '../support/startServer.ts';
import { addMember, invite, pagesOf, signUp } from '../support/team.ts';

onEachDatabase(deleting, { unused: true });

function deleting(t) {
  const run = (...args: string[]) => runCommand([...args, '--data', t.server.data], t.server);

  async function openShop(options = {}) {
    const site = await serveCatalogue({ pages: 4, ...options });
    onTestFinished(site.close);
    return { site, ...(await catalogueProject(t.owner, site)) };
  }

  it('prunes the earlier versions of pages, but for those that something refers to', async () => {
    let edition = 1;
    const { site, projectId, ruleId } = await openShop({ extra: () => `Edition ${edition}` });
    const versions = async () =>
      Object.values(await pagesOf(t.owner, projectId, 'version { id }')).map((page) => page.version.id);
    const nextEdition = async () => {
      await settled(t.owner, projectId);
      edition++;
      await t.owner.finish('startCrawl', { projectId, ...site.crawl });
      await settled(t.owner, projectId);
      return versions();
    };
    const surviving = async (ids: string[]) => {
      const answers = await Promise.all(ids.map((id) => t.owner.get(`/files/versions/${id}`)));
      return ids.filter((_, index) => answers[index].ok);
    };

    // The rule is trained on the first edition, a comment is on the second, and replaced records are from the third.
    const first = await versions();
    const second = await nextEdition();
    const start = (await pagesOf(t.owner, projectId))['/'].html.indexOf('<li');
    await t.owner.call('commentOnRecord', { ruleId, versionId: second[3], start, text: 'Is this right?' });
    await nextEdition();
    await t.owner.finish('runRule', { ruleId });
    const third = await versions();
    const fourth = await nextEdition();
    expect(await surviving(second)).toEqual(second);

    const jobKinds = async () =>
      (await t.owner.read('project', projectId, 'jobs { nodes { kind } }')).jobs.nodes.map(
        ({ kind }) => kind,
      );
    const history = () =>
      t.owner.read('rule', ruleId, 'runs { nodes { number differences { totalCount } } }');
    const [kinds, runs] = [await jobKinds(), await history()];
    const database = await openDatabase({
      dataFolder: t.server.data,
      databaseUrl: t.databaseUrl,
      beside: true,
    });
    onTestFinished(() => database.close());
    expect(await pruneOld(database, { ageMs: 3600_000, jobs: 0, versions: 0 })).toMatchObject({
      jobs: 0,
      count: 0,
    });
    expect(await pruneOld(database, { ageMs: 0, jobs: 200, versions: 3 })).toMatchObject({
      jobs: 0,
      count: 0,
    });
    await pruneOld(database, { ageMs: 0, jobs: 1, versions: 2 });
    expect(await surviving(first)).toContain(first[0]);
    expect((await surviving(first)).length).toBeLessThan(first.length);
    expect(await surviving(second)).toEqual(second);
    expect(await jobKinds()).toEqual([kinds[0], 'CRAWL', 'IMPORT_RULE']);
    expect(await history()).toEqual(runs);

    expect(await run('prune')).toMatch(/^Deleted \d earlier versions\.\n$/);
    expect(await surviving(first)).toContain(first[0]);
    expect(await surviving(second)).toEqual([second[3]]);
    expect(await surviving([...third, ...fourth])).toEqual([...third, ...fourth]);
    expect(await codesOf(t.owner, ruleId)).toEqual(site.codes);
    await t.owner.call('deleteProject', { projectId }, '');
  });

  it('deletes a project with all its data, even during a crawl, and shuts its team out', async () => {
    let held = Promise.resolve();
    const { site, projectId, ruleId } = await openShop({ before: () => held });
    await t.owner.finish('runRule', { ruleId });
    await t.owner.finish('importSample', { projectId });
    const editor = await addMember(t.server, t.owner, projectId, 'EDITOR');
    const { code } = await invite(t.owner, projectId, 'VIEWER');
    await settled(t.owner, projectId);
    held = new Promise(() => {});
    await t.owner.call('startCrawl', { projectId, ...site.crawl }, 'id');
    const following = editor.follow('changes', { projectId, afterSeq: 0 }, 'seq');
    await following.next();

    await expect(editor.call('deleteProject', { projectId }, '')).rejects.toThrow('FORBIDDEN');
    await t.owner.call('deleteProject', { projectId }, '');
    await expect(async () => {
      for await (const _ of following);
    }).rejects.toThrow();
    expect(await t.owner.ask('{ projects { totalCount } }')).toEqual({ totalCount: 0 });
    await expect(signUp(t.server, code, 'late')).rejects.toThrow('invitation');

    const file = path.join(t.server.data, 'left.backup');
    const tablesWithRows = async () => {
      await run('backup', file);
      const text = gunzipSync(fs.readFileSync(file)).toString();
      return [...text.matchAll(/^\{"name":"\\"(.*?)\\"".*\n\[/gm)]
        .map(([, name]) => name)
        .filter((name) => name !== 'Host');
    };
    await expect.poll(tablesWithRows, { timeout: 100_000 }).toEqual(['Token', 'User']);
  });
}
