/** A fault in what the user gave. Its message names the cause, and is shown to them as it stands. */
export class InputError extends Error {
  override name = 'InputError';
}

/** Input that is well formed, but past a stated limit. */
export class LimitError extends InputError {
  override name = 'LimitError';
}
