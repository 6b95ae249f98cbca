import fs from 'node:fs';
import path from 'node:path';

/** The first of these programs that is on PATH, or in one of the other folders. */
export function findProgram(names: string[], otherFolders: string[] = []) {
  const folders = [...process.env.PATH!.split(path.delimiter), ...otherFolders];
  const files = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return files.find((file) => fs.existsSync(file));
}
