import {
  GraphQLError,
  type ExecutionResult,
  type FormattedExecutionResult,
  type GraphQLFormattedError,
} from 'graphql';
import type { Logger } from 'pino';
import { isDiskFull } from '../../database/isDiskFull.ts';
import { InputError } from '../../engine/InputError.ts';
import { DISK_FULL, INTERNAL_FAULT, Refusal, codeOf } from '../../workspace/Refusal.ts';

/** An error as a client sees it, over HTTP and WebSocket alike. A fault of ours goes to the log instead. */
export function showError(error: unknown, log: Logger): GraphQLFormattedError {
  const shown = error instanceof GraphQLError ? error.toJSON() : undefined;
  const cause = error instanceof GraphQLError ? (error.originalError ?? error) : error;
  if (cause instanceof InputError) {
    const details = cause instanceof Refusal ? cause.details : {};
    return { ...shown, message: cause.message, extensions: { code: codeOf(cause), ...details } };
  }
  // An error with no path arose before any resolver ran: the request itself is at fault.
  if (shown && !shown.path && shown.message.endsWith('Maximum call stack size exceeded'))
    return { message: 'This operation is nested too deeply to be read.', extensions: { code: 'LIMIT' } };
  if (shown && !shown.path && cause instanceof GraphQLError)
    return { ...shown, extensions: { code: 'BAD_USER_INPUT' } };
  log.error(cause, 'A request failed.');
  return {
    ...shown,
    message: isDiskFull(cause) ? DISK_FULL : INTERNAL_FAULT,
    extensions: { code: 'INTERNAL_SERVER_ERROR' },
  };
}

export function showResult({ data, errors }: ExecutionResult, log: Logger): FormattedExecutionResult {
  return { data, errors: errors?.map((error) => showError(error, log)) };
}
