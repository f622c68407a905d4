import { ManagedFields } from "@kubeverb/core"
import type { MatcherState } from "vitest"
import { describe, indented, isObject, wrongValueError, type Verdict } from "./verdict.ts"

const quoted = (names: ReadonlyArray<string>): string => [...new Set(names)].map((name) => `"${name}"`).join(" and ")

export function toHaveFieldOwner(this: MatcherState, object: unknown, field: string, manager: string): Verdict {
  if (!isObject(object) || !object.metadata.managedFields)
    throw wrongValueError(this, "an object with managedFields", object)
  const path = field.startsWith(".") ? field : `.${field}`
  const claims = object.metadata.managedFields.flatMap((entry) =>
    ManagedFields.paths(ManagedFields.fieldsOf(entry)).map((owned) => ({ owner: entry.manager ?? "", owned })),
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
