// The API server quotes what it refuses: a value, a pod template, or the whole body. Any of them can hold a password.

/** The names of custom fields that say what they hold. */
const secretNames = "passw(?:or)?d|secret|token|(?:api|private|access|secret)key"

/** A field whose own value may be a secret. */
const secretField = new RegExp(String.raw`(?:env\[\d+\]\.value|(?:args|command)\[\d+\]|${secretNames})$`, "i")

/** A key, in JSON or in Go's syntax, below which an object may hold a secret. */
const secretKey = new RegExp(
  `(?:\\b(?:env|args|command|data|stringData|annotations|httpHeaders)|${secretNames})"?:`,
  "i",
)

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
    // Go writes a list of structs as `[]core.EnvVar{…}`, and a map as `map[string]string{…}`.
    if (depth === 0 && !isQuoted && /["}\]]/.test(character ?? "") && !/[\w*]/.test(message[at + 1] ?? ""))
      return at + 1
  }
  return message.length
}

/** How a value starts that is text, or an object or a list in JSON or Go's syntax. */
const delimited = /^(?:["{[]|[&*]?\w+\.\w+\{|map\[)/

/** The server puts a whole patch or object in quotes when it cannot read it. */
const quotedBody = /^"(?:\{\\"|map\[|\[\{)/

const isPrivate = (field: string, value: string): boolean =>
  value.startsWith('"') ? quotedBody.test(value) || (value !== '""' && secretField.test(field)) : secretKey.test(value)

/** Drops the value from each `FIELD: Invalid value: VALUE`. The message of a cause does not start with its field. */
const withoutValues = (message: string, ownField: string): string => {
  let kept = ""
  let from = 0
  for (const { 0: label, index } of message.matchAll(/(?:Invalid|Duplicate|Unsupported) value: /g)) {
    if (index < from) continue
    const start = index + label.length
    const field = index === 0 ? ownField : message.slice(Math.max(from, index - 300), index).replace(/: $/, "")
    if (!delimited.test(message.slice(start, start + 200))) continue
    const end = endOfValue(message, start)
    kept += message.slice(from, isPrivate(field, message.slice(start, end)) ? start - ": ".length : end)
    from = end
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
