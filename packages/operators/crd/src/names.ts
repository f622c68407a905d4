import { quote, refuse } from "./refuse.ts"

const label = /^[a-z](?:[a-z\d-]{0,61}[a-z\d])?$/
const domain = /^(?=.{1,253}$)[a-z\d](?:[a-z\d-]*[a-z\d])?(?:\.[a-z\d](?:[a-z\d-]*[a-z\d])?)+$/

const rule =
  (pattern: RegExp, expected: string) =>
  (path: string, value: unknown): string =>
    typeof value === "string" && pattern.test(value)
      ? value
      : refuse(path, `expected ${expected}, but got ${quote(value)}`)

// These are the server's own rules. A name that passes is also safe as a file name and inside a string literal.
export const groupName: Rule = rule(domain, 'a lower-case domain with a dot, such as "example.com"')
export const lowerName: Rule = rule(label, "up to 63 lower-case letters, digits and hyphens, starting with a letter")
export const kindName: Rule = rule(
  new RegExp(label, "i"),
  "up to 63 letters, digits and hyphens, starting with a letter",
)
export const scopeName: Rule = rule(/^(?:Namespaced|Cluster)$/, '"Namespaced" or "Cluster"')

type Rule = (path: string, value: unknown) => string
