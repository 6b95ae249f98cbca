import { createHash, randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

/** One of the settings that OWASP holds equal, and the one that needs least memory: 16 MB. */
const SCRYPT = { N: 2 ** 14, r: 8, p: 5 };
const KEY_BYTES = 32;

/** A token or an invitation's code. Only its hash is stored. */
export function newSecret(): string {
  return randomBytes(24).toString('base64url');
}

export function hashSecret(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

/** The hash names its own settings, so that they can be raised without locking anyone out. */
export async function hashPassword(password: string): Promise<string> {
  const salt = newSecret();
  const key = await deriveKey(password, salt, SCRYPT);
  return ['scrypt', SCRYPT.N, SCRYPT.r, SCRYPT.p, salt, key.toString('base64url')].join('$');
}

export async function isPassword(password: string, hash: string): Promise<boolean> {
  const [, N, r, p, salt, key] = hash.split('$');
  const derived = await deriveKey(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, 'base64url'));
}

function deriveKey(password: string, salt: string, cost: typeof SCRYPT): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, cost, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}
