// What processes use, from Linux's /proc.

import fs from 'node:fs';

const MS_IN_A_TICK = 10;

const read = (pid, file) => fs.readFileSync(`/proc/${pid}/${file}`, 'utf8');

export function childrenOf(pid) {
  return read(pid, `task/${pid}/children`).match(/\d+/g) ?? [];
}

/** What a process holds in memory now, or the most that it has held. It is 0 for one that is ending. */
export function megabytesOf(pid, { peak = false } = {}) {
  const line = peak ? /VmHWM:\s+(\d+)/ : /VmRSS:\s+(\d+)/;
  return Math.round((line.exec(read(pid, 'status'))?.[1] ?? 0) / 1024);
}

/** The processor time of a process and its descendants, whether they have ended or not. */
export function processorMsOf(pid) {
  const ticks = read(pid, 'stat').split(') ')[1].split(' ').slice(11, 15);
  const times = [...ticks.map((count) => count * MS_IN_A_TICK), ...childrenOf(pid).map(processorMsOf)];
  return times.reduce((sum, ms) => sum + ms);
}
