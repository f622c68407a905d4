import type { MatcherState } from "vitest"
import { describe, indented, isObject, misuse, type Verdict } from "./verdict.ts"

/** One key of FieldsV1, as the server writes it in a conflict. */
const step = (key: string): string => {
  const text = key.slice(2)
  if (key.startsWith("f:")) return `.${text}`
  if (key.startsWith("v:")) return `[=${text}]`
  if (key.startsWith("i:")) return `[${text}]`
  const keys = Object.entries(JSON.parse(text) as object).map(([name, value]) => `${name}=${JSON.stringify(value)}`)
  return `[${keys.join(",")}]`
}

/** A field is owned if it is a leaf or has the key ".". The others are only on the way to one. */
const ownedIn = (fields: object, path: string): Array<string> =>
  Object.entries(fields as Record<string, object>).flatMap(([key, below]) => {
    if (key === ".") return [path]
    return Object.keys(below).length === 0 ? [path + step(key)] : ownedIn(below, path + step(key))
  })

const quoted = (names: ReadonlyArray<string>): string => [...new Set(names)].map((name) => `"${name}"`).join(" and ")

export function toHaveFieldOwner(this: MatcherState, object: unknown, field: string, manager: string): Verdict {
  if (!isObject(object) || !object.metadata.managedFields) throw misuse(this, "an object with managedFields", object)
  const path = field.startsWith(".") ? field : `.${field}`
  const claims = object.metadata.managedFields.flatMap(({ manager: owner = "", fieldsV1 = {} }) =>
    ownedIn(fieldsV1, "").map((owned) => ({ owner, owned })),
  )
  const owners = claims.filter(({ owned }) => owned === path).map(({ owner }) => owner)
  const subject = `${path} of ${describe(object)}`
  if (owners.includes(manager)) return { pass: true, message: () => `expected "${manager}" not to own ${subject}` }
  const found =
    owners.length > 0
      ? `it is owned by ${quoted(owners)}`
      : `nobody does. The owned fields are:${indented(claims.map(({ owner, owned }) => `${owned} ("${owner}")`))}`
  return { pass: false, message: () => `expected "${manager}" to own ${subject}, but ${found}` }
}
