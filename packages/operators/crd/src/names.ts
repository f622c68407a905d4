import { isDnsLabel, isDnsSubdomain } from "@kubeverb/core/internal"
import { quote, refuse } from "./refuse.ts"

const isName = (name: string): boolean => isDnsLabel(name) && /^[a-z]/.test(name)
const isGroup = (name: string): boolean => isDnsSubdomain(name) && name.includes(".")
const isKind = (name: string): boolean => isName(name.replace(/[A-Z]/g, "a"))
const isScope = (name: string): boolean => name === "Namespaced" || name === "Cluster"

const rule =
  (isValid: (name: string) => boolean, expected: string) =>
  (path: string, value: unknown): string =>
    typeof value === "string" && isValid(value) ? value : refuse(path, `expected ${expected}, but got ${quote(value)}`)

// These are the server's own rules. A name that passes is also safe as a file name and inside a string literal.
export const groupName: Rule = rule(isGroup, 'a lower-case domain with a dot, such as "example.com"')
export const lowerName: Rule = rule(isName, "up to 63 lower-case letters, digits and hyphens, starting with a letter")
export const kindName: Rule = rule(isKind, "up to 63 letters, digits and hyphens, starting with a letter")
export const scopeName: Rule = rule(isScope, '"Namespaced" or "Cluster"')

type Rule = (path: string, value: unknown) => string
