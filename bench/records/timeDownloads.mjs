import { secondsOf } from '../support/figures.mjs';
import { megabytesOf } from '../support/processes.mjs';

const TICK_MS = 50;

/** Downloads all the records in each format, and watches the server's memory meanwhile. */
export async function timeDownloads(owner, { ruleId }, count, pid) {
  for (const format of ['csv', 'json', 'jsonl', 'xlsx']) {
    const held = [megabytesOf(pid)];
    const timer = setInterval(() => held.push(megabytesOf(pid)), TICK_MS);
    let bytes = 0;
    const seconds = await secondsOf(async () => {
      const response = await owner.get(`/files/records/${ruleId}?format=${format}`);
      if (!response.ok) throw new Error(await response.text());
      for await (const chunk of response.body) bytes += chunk.length;
    });
    clearInterval(timer);
    const half = Math.ceil(held.length / 2);
    const [early, late] = [held.slice(0, half), held.slice(half)].map((part) => Math.max(...part));
    console.log(
      `${format}: ${Math.round(count / seconds)} rows a second, ${Math.round(bytes / 1e6)} MB; ` +
        `memory ${held[0]} MB before, at most ${early} in the first half and ${late} in the second`,
    );
  }
}
