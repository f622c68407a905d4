import { refuse } from "../refuse.ts"

const token = /\\u\{[\da-f]+\}|\\u[\da-f]{4}|\\x[\da-f]{2}|\\[pP]\{[^}]*\}|\\.|\(\?<?[=!]|\[\^?\]|\{\d+(?:,\d*)?\}|./gis

const goEscape = /^\\(?:[^\da-zA-Z]|[dDwWsSbBfnrtv0]|x..|[pP]\{[A-Z][a-z]?\})$/

/** A JavaScript regular expression in the syntax of Go, which the server matches with. */
export const goPattern = (source: string, flags: string, path: string): string => {
  const lacks = (what: string): never => refuse(path, `the server's regular expressions have no ${what}`)
  if (flags.includes("v")) return lacks("v flag")
  let inClass = false
  const body = source.replace(token, (part) => {
    if (/^\\u./.test(part)) return /^\\ud[89a-f]..$/i.test(part) ? lacks(part) : `\\x{${part.replace(/[\\u{}]/g, "")}}`
    if (part.startsWith("\\p{Script=")) return part.replace("Script=", "")
    if (part.startsWith("\\")) return goEscape.test(part) && !(inClass && part === "\\b") ? part : lacks(part)
    if (inClass) {
      inClass = !part.endsWith("]")
      // Go would read "[:" as the start of a named class.
      return part.replace("[", "\\[")
    }
    inClass = part === "["
    if (part.startsWith("(?")) return lacks("lookahead or lookbehind")
    if (part === "[]" || part === "[^]") return lacks(part)
    return part.match(/\d+/g)?.some((count) => Number(count) > 1000) ? lacks("count above 1000") : part
  })
  const modes = flags.replace(/[^ims]/g, "")
  return (modes && `(?${modes})`) + (flags.includes("y") ? `^(?:${body})` : body)
}
