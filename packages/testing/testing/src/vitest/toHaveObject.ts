import { ObjectRef } from "@kubeverb/core"
import type { MatcherState } from "vitest"
import { describe, hasFields, indented, isObject, project, type Verdict, wrongValueError } from "./verdict.ts"

export function toHaveObject(this: MatcherState, objects: unknown, name: string, fields?: object): Verdict {
  if (!Array.isArray(objects) || !objects.every(isObject))
    throw wrongValueError(this, "an array of Kubernetes objects", objects)
  const named = objects.filter(({ metadata }) => metadata.name === name || ObjectRef.key(metadata) === name)
  const match = named.find((object) => fields === undefined || hasFields(this, object, fields))
  if (match !== undefined) {
    return { pass: true, message: () => `expected ${describe(match)} not to ${fields ? "have these fields" : "exist"}` }
  }
  const [nearest] = named
  if (nearest === undefined) {
    const others = objects.length === 0 ? "there are no objects" : `there are only:${indented(objects.map(describe))}`
    return { pass: false, message: () => `expected an object called "${name}", but ${others}` }
  }
  const message = (): string => `${describe(nearest)} exists, but its fields differ`
  return { pass: false, message, actual: project(nearest, fields), expected: fields }
}
