/**
 * The same text in one piece. V8 keeps a string that was built by appending as a tree of its parts, at 32 bytes a part,
 * until something such as `slice` needs it whole.
 */
export const flatten = (text: string): string => ` ${text}`.slice(1)
