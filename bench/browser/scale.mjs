// Times the web app in Chromium, in milliseconds: the workbench on two sizes of list, and each screen of a large project.
//   npx tsx bench/browser/scale.mjs FOLDER [PAGES, in steps of 200]
// The project takes minutes to make, so it is kept in FOLDER for the next run.

import fs from 'node:fs';
import path from 'node:path';
import { spread } from '../support/figures.mjs';
import { withServer } from '../support/withServer.mjs';
import { largeProject } from './largeProject.mjs';
import { furtherScreensOf, screensOf, timeOutline, timeScreens } from './timeScreens.mjs';
import { timeWorkbench } from './timeWorkbench.mjs';

const [folder, pageCount = 100_000] = process.argv.slice(2);
if (!folder) throw new Error('Give a folder to keep the large project in.');
const data = path.resolve(folder);
const notes = path.join(data, 'project.json');

await withServer('embedded', async (setting) => {
  const times = {};
  for (const rowCount of [100, 1000]) times[`${rowCount} rows`] = await timeWorkbench(setting, rowCount);
  console.table(times);
});

async function fill({ owner }) {
  const project = await largeProject(owner, Number(pageCount));
  fs.writeFileSync(notes, JSON.stringify({ ...project, email: owner.email }));
}

async function timeLargeProject({ server }) {
  const { email, ...project } = JSON.parse(fs.readFileSync(notes, 'utf8'));
  const setting = { server, owner: { email } };
  console.table(await timeScreens(setting, { ...screensOf(project), ...furtherScreensOf(project) }));
  console.log(`a frame while the outline is scrolled: ${spread(await timeOutline(setting, project))}`);
}

if (!fs.existsSync(notes)) await withServer('embedded', fill, { data });
await withServer('embedded', timeLargeProject, { data });
