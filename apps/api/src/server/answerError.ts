import type { ErrorRequestHandler } from 'express';
import type { Logger } from 'pino';
import { z } from 'zod';
import { InputError, LimitError } from '../engine/InputError.ts';
import { Refusal, codeOf, type RefusalCode } from '../workspace/Refusal.ts';
import { showError } from './operations/showError.ts';

const STATUS: Record<RefusalCode, number> = {
  BAD_USER_INPUT: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  CYCLE: 409,
  LIMIT: 413,
  INTERNAL_SERVER_ERROR: 500,
};

/** How Express's own parts say that a request is at fault. */
const REQUEST_FAULT = z.object({ status: z.number().min(400).max(499), limit: z.number().optional() });

const CALLER_LEFT = z.object({
  code: z.enum(['ERR_STREAM_PREMATURE_CLOSE', 'ECONNRESET', 'ECONNABORTED', 'EPIPE']),
});

/** Answers an error that arose outside GraphQL's execution in the same shape as one that arose inside. */
export function answerError(log: Logger): ErrorRequestHandler {
  return (thrown: unknown, _request, response, _next) => {
    if (response.headersSent || response.destroyed) {
      if (!CALLER_LEFT.safeParse(thrown).success) log.error(thrown, 'A download broke off.');
      return void response.destroy();
    }
    const error = thrown instanceof InputError ? thrown : (asInputError(thrown) ?? thrown);
    response
      .status(error instanceof InputError ? STATUS[codeOf(error)] : 500)
      .json({ errors: [showError(error, log)] });
  };
}

function asInputError(error: unknown): InputError | undefined {
  const { data: fault } = REQUEST_FAULT.safeParse(error);
  if (!fault) return undefined;
  if (fault.limit)
    return new LimitError(`A request can be at most ${fault.limit / 2 ** 20} MB. Send less at a time.`);
  if (fault.status === 404) return new Refusal('NOT_FOUND', 'There is nothing at this address.');
  return new InputError(
    error instanceof SyntaxError ? 'The request’s body is not JSON.' : 'The request is malformed.',
  );
}
