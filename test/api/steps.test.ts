import { expect, it } from 'vitest';
import { serveSite, status } from '../../apps/api/src/sources/site.fixture.ts';
import { onOneDatabase } from '../support/eachDatabase.ts';
import { addMember, createProject } from '../support/team.ts';
import { LOGIN, lotsOf, PASSWORD, serveTimberYard } from '../support/timberYard.ts';

const main = [
  { do: 'fill', on: 'Wood', value: 'oak' },
  { do: 'choose', on: 'Yard', eachOption: true },
  { do: 'press', on: 'Find' },
];
const render = Symbol('NEVER');

onOneDatabase('PostgreSQL', (t) => {
  const crawlIdOf = async (projectId) =>
    (await t.owner.read('project', projectId, 'crawls { nodes { id } }')).crawls.nodes[0].id;

  it('signs in and searches by steps, and keeps the password to itself', async () => {
    const { origin } = await serveTimberYard({ links: '<a href="/account">Account</a>' });
    const projectId = await createProject(t.owner);
    const steps = { login: LOGIN, main };
    await t.owner.finish('startCrawl', {
      projectId,
      url: `${origin}/`,
      steps,
      settings: { render, loginPassword: PASSWORD },
    });
    const project = () =>
      t.owner.read(
        'project',
        projectId,
        'pages { nodes { url html } } changes { nodes { description } } crawls { nodes { steps } }',
      );
    const stored = JSON.stringify(await project());
    expect(stored.match(/oak lot \d at \w/g)).toEqual([...lotsOf('oak', 'N'), ...lotsOf('oak', 'S')]);
    expect(stored).toContain('Your password is [removed]');
    expect(stored + t.server.log()).not.toContain('wörd');

    // Other credentials leave the password as it is, and deleting them takes it too.
    const crawlId = await crawlIdOf(projectId);
    const update = (settings) => t.owner.call('updateCrawl', { crawlId, settings }, 'id');
    await update({ credentials: { headers: [{ name: 'x-team', value: 'a' }] } });
    await t.owner.finish('crawlAgain', { crawlId });
    expect(JSON.stringify(await project()).match(/oak lot \d at \w/g)).toHaveLength(8);
    await update({ credentials: null });
    await expect(t.owner.finish('crawlAgain', { crawlId })).rejects.toThrow(
      'The login has expired or is wrong. Login step 3 (press “Sign in”): No password was given.',
    );
  });

  it('shows the page after each step, names the one that fails, and undoes steps like any edit', async () => {
    const { origin } = await serveTimberYard();
    const projectId = await createProject(t.owner);
    await t.owner.finish('startCrawl', {
      projectId,
      url: `${origin}/`,
      steps: { login: LOGIN },
      settings: { render, loginPassword: PASSWORD },
    });
    const crawlId = await crawlIdOf(projectId);
    const setSteps = (own, others = {}, client = t.owner) =>
      client.call('setSteps', { crawlId, steps: { login: LOGIN, main: own }, ...others });
    const trial = async (selection) =>
      (await t.owner.read('crawl', crawlId, `trial(list: MAIN) { ${selection} }`)).trial;
    const tryThem = () => t.owner.finish('trySteps', { crawlId, list: Symbol('MAIN') });

    await tryThem();
    const [{ controls }] = (await trial('pages { controls { kind label clues options } }')).pages;
    expect(controls.map(({ kind, label, options }) => [kind, label, ...options].join(' '))).toEqual([
      'LINK Yard',
      'FIELD Wood',
      'MENU Yard North South',
      'BUTTON Find',
    ]);
    const pointed = main.map((step, index) => ({ ...step, on: controls[index + 1].clues }));
    const { seq } = await setSteps(pointed);
    expect(await trial('current')).toEqual({ current: false });
    await tryThem();
    const { pages, ...outcome } = await trial('current failure { index } pages { viewUrl }');
    expect([outcome, pages.length]).toEqual([{ current: true, failure: null }, 4]);
    expect(await (await t.owner.get(pages[3].viewUrl)).text()).toContain('oak lot 1 at N');
    const outsider = await addMember(t.server, t.owner, await createProject(t.owner), 'OWNER');
    expect((await outsider.get(pages[3].viewUrl)).status).toBe(404);

    const editor = await addMember(t.server, t.owner, projectId, 'EDITOR');
    await expect(setSteps([], { baseSeq: seq - 1 }, editor)).rejects.toThrow('CONFLICT');
    await expect(setSteps([{ do: 'fill', on: 'Wood' }])).rejects.toThrow('Step 1: "fill" takes one of');
    const broken = await setSteps([pointed[0], { do: 'press', on: 'Order' }]);
    await tryThem();
    expect((await trial('failure { list index message }')).failure).toEqual({
      list: 'MAIN',
      index: 1,
      message: expect.stringContaining('Step 2 (press “Order”): The page has no such button or link.'),
    });
    await t.owner.call('undo', { projectId, seq: broken.seq });
    expect((await t.owner.read('crawl', crawlId, 'steps')).steps.main).toEqual(pointed);
  });

  it('follows JSON through its pages, and proposes its dataset', async () => {
    const pageOf = (number, next) =>
      status(
        200,
        { 'content-type': 'application/json' },
        JSON.stringify({
          next,
          results: lotsOf('ash', number).map((name, index) => ({ name, size: { metres: index + number } })),
        }),
      );
    const { origin } = await serveSite({
      '/lots': pageOf(1, '/lots?page=2'),
      '/lots?page=2': pageOf(2, null),
    });
    const projectId = await createProject(t.owner);
    await t.owner.finish('startCrawl', { projectId, url: `${origin}/lots`, scope: Symbol('LIST') });
    await expect
      .poll(async () => (await t.owner.read('project', projectId, 'proposals { count headers }')).proposals)
      .toEqual([{ count: 8, headers: ['name', 'size.metres'] }]);
  });
});
