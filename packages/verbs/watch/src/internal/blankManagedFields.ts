const string = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"`

/** Up to and including the next bracket that is not in a string. */
const nextBracket = new RegExp(String.raw`[^"[\]{}]*(?:${string}[^"[\]{}]*)*[[\]{}]`, "y")

/** The rest of an array with no array inside it, as managedFields is. */
const restOfArray = new RegExp(String.raw`[^"[\]]*(?:${string}[^"[\]]*)*\]`, "y")

/** Where a match that starts at `from` ends, or 0 if there is none. */
const endOf = (pattern: RegExp, text: string, from: number): number => {
  pattern.lastIndex = from
  try {
    return pattern.test(text) ? pattern.lastIndex : 0
  } catch {
    // Millions of escapes in a row overflow the stack of a regular expression.
    return 0
  }
}

/** Whether `key` and its bracket end at `end`. Inside a longer key, the first quote would have a backslash before it. */
const opens = (key: string, text: string, end: number): boolean =>
  text.endsWith(key, end) && text[end - key.length - 1] !== "\\"

/**
 * JSON text with an empty array in place of each `metadata.managedFields` whose `metadata` is a key at `depth`: 2 in a
 * watch event, and 3 in a list. Passing over that text takes a fraction of the time of parsing it. One that is
 * written unusually, such as with spaces, is left as it is, so the caller still removes the field after parsing.
 */
export const blankManagedFields = (text: string, depth: number): string => {
  let kept = ""
  let keptUpTo = 0
  let level = 0
  let isInMetadata = false
  for (let at = endOf(nextBracket, text, 0); at > 0; at = endOf(nextBracket, text, at)) {
    const bracket = text[at - 1]
    if (bracket === "}" || bracket === "]") level--
    else if (++level === depth + 1) isInMetadata = opens('"metadata":{', text, at)
    else if (level === depth + 2 && isInMetadata && opens('"managedFields":[', text, at)) {
      const end = endOf(restOfArray, text, at)
      if (end === 0) continue
      kept += text.slice(keptUpTo, at)
      keptUpTo = end - 1
      at = keptUpTo
    }
  }
  return kept + text.slice(keptUpTo)
}
