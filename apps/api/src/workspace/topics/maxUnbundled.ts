/** A picture of more topics bundles its leaves. It is several times as many as a screen has rows of pixels. */
export const MAX_UNBUNDLED = 5000;
