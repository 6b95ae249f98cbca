import { createCipheriv, createDecipheriv, hash, randomBytes } from 'node:crypto';
import { link, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { InputError } from '../../engine/InputError.ts';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const SHORTEST_KEY = 32;

/** Encrypts sites' credentials and webhooks' secrets with a key that the database, and so a backup of it, does not hold. */
export class Vault {
  readonly #file: string;
  readonly #secret: string | undefined;

  /** Without a `secret`, a private file in the data folder has it, which is made when it is first needed. */
  constructor(dataFolder: string, secret?: string) {
    if (secret && secret.length < SHORTEST_KEY) {
      throw new InputError(
        `SITELOOM_SECRET_KEY needs at least ${SHORTEST_KEY} characters. "openssl rand -hex 32" makes one.`,
      );
    }
    this.#file = join(dataFolder, 'secret.key');
    this.#secret = secret;
  }

  /** What is sealed for one row does not open for another. */
  async seal(rowId: string, secret: object): Promise<Uint8Array<ArrayBuffer>> {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, await this.#key(), nonce).setAAD(Buffer.from(rowId));
    const text = Buffer.concat([cipher.update(JSON.stringify(secret)), cipher.final()]);
    return new Uint8Array(Buffer.concat([nonce, text, cipher.getAuthTag()]));
  }

  /** `what` names the secret in an error. */
  async open<Secret>(rowId: string, sealed: Uint8Array, what: string): Promise<Secret> {
    const decipher = createDecipheriv(CIPHER, await this.#key(), sealed.subarray(0, NONCE_BYTES))
      .setAAD(Buffer.from(rowId))
      .setAuthTag(sealed.subarray(-TAG_BYTES));
    const text = decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES));
    try {
      return JSON.parse(Buffer.concat([text, decipher.final()]).toString());
    } catch {
      throw new InputError(
        `${what} were encrypted with another key. Enter them again, or give every node the same SITELOOM_SECRET_KEY.`,
      );
    }
  }

  async #key(): Promise<Buffer> {
    const read = (): Promise<string> => readFile(this.#file, 'utf8');
    const secret: string = this.#secret || (await read().catch(() => createOnce(this.#file).then(read)));
    // An emptied file would otherwise be a key that everyone has.
    if (secret.trim().length < SHORTEST_KEY)
      throw new InputError(
        'secret.key in the server’s data folder is damaged. Restore it, or delete it and enter sites’ credentials again.',
      );
    return hash('sha256', secret.trim(), 'buffer');
  }
}

/** A hard link is atomic, and fails if another process has just made the key. */
async function createOnce(file: string): Promise<void> {
  const draft = `${file}.${randomBytes(8).toString('hex')}`;
  await mkdir(dirname(file), { recursive: true });
  await writeFile(draft, `${randomBytes(32).toString('hex')}\n`, { mode: 0o600, flush: true });
  try {
    await link(draft, file);
  } catch (error) {
    if (!(error instanceof Error && 'code' in error && error.code === 'EEXIST')) throw error;
  } finally {
    await rm(draft);
  }
}
