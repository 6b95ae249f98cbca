import { PGlite } from '@electric-sql/pglite';
import fs from 'node:fs';
import path from 'node:path';

/** The part of Emscripten's file system that passes calls on to Node's. */
interface NodeFileSystem {
  realPath(node: unknown): string;
  stream_ops: { fsync?(stream: { nfd?: number; node: unknown }): number };
}

const FSYNC_OFF = '-F';
const SETTINGS = ['fsync=on', 'wal_sync_method=fsync', 'max_wal_size=256MB'];

/** Opens PGlite so that a commit is on the disk before it is acknowledged, which by default it is not. */
export async function openDurably(folder: string): Promise<PGlite> {
  if (!fs.existsSync(folder)) await create(folder);
  const database = await PGlite.create(folder, {
    startParams: [
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== FSYNC_OFF),
      ...SETTINGS.flatMap((setting) => ['-c', setting]),
    ],
  });
  // Emscripten answers fsync with success and does nothing, unless its file system has this operation.
  const files: NodeFileSystem = Reflect.get(database.Module, 'NODEFS');
  files.stream_ops.fsync = ({ nfd, node }) => {
    if (nfd === undefined) flush(files.realPath(node));
    else fs.fsyncSync(nfd);
    return 0;
  };
  return database;
}

/** Builds the database beside its place and moves it there whole, so that a kill leaves no half of one. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  for (const entry of fs.readdirSync(draft, { recursive: true, encoding: 'utf8' })) {
    flush(path.join(draft, entry));
  }
  flush(draft);
  fs.renameSync(draft, folder);
  flush(path.dirname(folder));
}

function flush(entry: string): void {
  const isFolder = fs.statSync(entry).isDirectory();
  // Windows cannot flush a folder.
  if (isFolder && process.platform === 'win32') return;
  const descriptor = fs.openSync(entry, isFolder ? 'r' : 'r+');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
