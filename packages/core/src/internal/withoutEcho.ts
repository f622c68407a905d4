// The API server quotes what it refuses: a value, a pod template, or the whole body. Any of them can hold a password.

/** What stands in a selector or a reference is public, and is what the reader needs to see. */
const publicField = /(?:selector|labels|roleRef)$/i

/** An env value, an argument, or a field of a custom resource whose name says so. */
const secretField =
  /(?:env\[\d+\]\.value|(?:args|command)\[\d+\]|passw(?:or)?d|secret|token|(?:api|private|access|secret)key)$/i

/** Where the quoted text or the brackets that start at `start` end. What is never closed takes the rest. */
const endOfValue = (message: string, start: number): number => {
  let depth = 0
  let isQuoted = false
  for (let at = start; at < message.length; at++) {
    const character = message[at]
    if (character === '"') isQuoted = !isQuoted
    else if (isQuoted) at += character === "\\" ? 1 : 0
    else if (character === "{" || character === "[") depth++
    else if (character === "}" || character === "]") depth--
    // Go writes a list of structs as `[]core.EnvVar{…}`.
    if (depth === 0 && !isQuoted && /["}\]]/.test(character ?? "") && !/[\w*]/.test(message[at + 1] ?? ""))
      return at + 1
  }
  return message.length
}

/** JSON or Go's syntax for an object or a list of them, on its own or in quotes. */
const composite = /^(?:"?(?:\{|\[\{|map\[)|[&*[\]]*(?:\w+\.\w+|interface \{\})\{)/

/** Drops the value from each `FIELD: Invalid value: VALUE`. The message of a cause does not start with its field. */
const withoutValues = (message: string, ownField: string): string => {
  let kept = ""
  let from = 0
  for (const { 0: label, index } of message.matchAll(/(?:Invalid|Duplicate|Unsupported) value: /g)) {
    if (index < from) continue
    const start = index + label.length
    const field = index === 0 ? ownField : message.slice(Math.max(from, index - 300), index).replace(/: $/, "")
    const value = message.slice(start, start + 200)
    const isPrivate = composite.test(value) ? !publicField.test(field) : /^"[^"]/.test(value) && secretField.test(field)
    if (!isPrivate) continue
    kept += message.slice(from, start - ": ".length)
    from = endOfValue(message, start)
  }
  return kept + message.slice(from)
}

/** A message of the server, less what it quotes of an object. `field` is that of the cause which has the message. */
export const withoutEcho = (message: string, field: string = ""): string =>
  withoutValues(message, field)
    // An apply that does not fit the schema. In place of a number, the server names only the type.
    .replace(/(: expected (?!numeric)[\w ()]{1,40}), got .*/g, "$1")
    // A strategic merge patch. Go does not quote the strings in a map, so only the last bracket is sure to be its end.
    .replace(/(?<![\w"])\[?map\[.*\]/s, "…")
    // A change to a Pod's or a claim's spec comes with a diff.
    .replace(/\n(?:@@ -\d|[ \u00a0]{2}\w+\.\w+\{\n).*/s, "")
