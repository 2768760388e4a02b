/** A file or a zip that a marker supplies. */
export const MAX_SUPPLIED_MB = 10;
/** A comment or a reason, in characters. */
export const MAX_TEXT_LENGTH = 10_000;
