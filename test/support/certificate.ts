import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const REQUEST =
  'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1';

/** Writes a self-signed certificate for 127.0.0.1, with its key, into a folder. */
export function writeCertificate(folder: string) {
  const file = path.join(folder, 'certificate.pem');
  const pem = execFileSync('openssl', [...REQUEST.split(' '), '-keyout', '-'], { stdio: 'pipe' });
  fs.writeFileSync(file, pem);
  return { file, key: pem, cert: pem };
}
