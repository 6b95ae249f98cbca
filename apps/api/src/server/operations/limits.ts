/** For a request or a WebSocket message. Far above any query, and it bounds what a stranger can make us parse. */
export const MAX_REQUEST_BYTES = 2 ** 20;

/** For someone signed in, who may be uploading: 48 MB of files, in base64, with room for their names. */
export const MAX_UPLOAD_BYTES = 70 * 2 ** 20;

/** The most values in a request's JSON. 70 MB of the smallest values would take gigabytes to parse. */
export const MAX_VALUES = 1_000_000;

/** Validation takes time that grows faster than a query does. */
export const MAX_QUERY_TOKENS = 5000;

/** Subscriptions and other operations that one WebSocket can have open at once. */
export const MAX_OPERATIONS_A_SOCKET = 200;

/** How deeply fields may nest. The introspection query of most tools has 15 levels. */
export const MAX_DEPTH = 20;

export const MAX_ALIASES = 200;

/** Roughly, the values in an answer. */
export const MAX_COST = 1_000_000;

/** How deeply lists and objects may nest in a variable. */
export const MAX_VARIABLE_DEPTH = 100;
