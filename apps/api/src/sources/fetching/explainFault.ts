import { errors } from 'undici';
import { InputError } from '../../engine/InputError.ts';
import { explainTlsFault } from './explainTlsFault.ts';

const NOT_CONNECTED = new Map([
  ['EAI_AGAIN', "The host's name could not be looked up. Check the network connection."],
  ['ECONNREFUSED', 'The connection was refused. Check the port, and that the site is up.'],
  ['EHOSTUNREACH', 'The site cannot be reached. Check the network connection.'],
  ['ENETUNREACH', 'The site cannot be reached. Check the network connection.'],
  ['ETIMEDOUT', 'The site did not accept the connection in time.'],
  ['UND_ERR_CONNECT_TIMEOUT', 'The site did not accept the connection in time.'],
]);
const CLOSED = new Set(['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET', 'UND_ERR_RES_CONTENT_LENGTH_MISMATCH']);
const PROXY_VARIABLES = ['HTTPS_PROXY', 'https_proxy', 'HTTP_PROXY', 'http_proxy', 'ALL_PROXY', 'all_proxy'];

/** The site gave no answer, for a cause that may pass. */
export class NoAnswerError extends InputError {}

export class MalformedError extends InputError {
  constructor(cause: Error) {
    const fault =
      cause instanceof errors.ResponseContentLengthMismatchError
        ? 'Its Content-Length headers disagree, or one is no number'
        : (/\((.+)\)$/.exec(cause.message)?.[1] ?? cause.message);
    super(`The site’s reply is not valid HTTP (${fault}).`);
  }
}

/** Whether an error that came before the body is about the reply's head. undici reports some as a wrong length. */
export function isMalformed(error: unknown): error is Error {
  return (
    error instanceof errors.HTTPParserError ||
    error instanceof errors.ResponseContentLengthMismatchError ||
    (error instanceof errors.SocketError && error.message === 'bad response')
  );
}

/** Why a request failed, as an `InputError` in plain words. */
export function explainFault(error: unknown, isProxied: boolean): unknown {
  if (error instanceof InputError || !(error instanceof Error)) return error;
  if (error instanceof errors.HTTPParserError) return new MalformedError(error);
  const code = 'code' in error ? String(error.code) : '';
  const variable = isProxied ? undefined : PROXY_VARIABLES.find((name) => process.env[name]);
  const advice = variable ? ` ${variable} is passed over: to use a proxy, give --proxy.` : '';
  if (code === 'ENOTFOUND') return new InputError(`No host has that name. Check its spelling.${advice}`);
  const tlsFault = explainTlsFault(code);
  if (tlsFault) return new InputError(tlsFault);
  if (CLOSED.has(code)) return new NoAnswerError('The site closed the connection before it had answered.');
  const passing = NOT_CONNECTED.get(code);
  return passing
    ? new NoAnswerError(passing + advice)
    : new InputError(`The request failed: ${error.message.trim() || code}.`);
}

/** The same, for a fault in reading a body. */
export function explainCut(error: unknown): unknown {
  const isCut = error instanceof Error && 'code' in error && CLOSED.has(String(error.code));
  return isCut ? new NoAnswerError('The site’s reply broke off before its end.') : error;
}
