// Why the server may refuse an apply whose manifest is valid, and what gets it past that.
import { type KubeError, type KubeObject, ManagedFields } from "@kubeverb/core"
import { FieldSet } from "@kubeverb/core/internal"
import * as Predicate from "effect/Predicate"
import { isOwnEntry, type Repair } from "./managers.ts"

const valueAt = (object: unknown, path: ReadonlyArray<string>): unknown =>
  path.reduce((value, key) => (Predicate.isObject(value) ? value[key] : undefined), object)

/** The fields that the server found invalid. An immutable one is no matter for a repair. */
const refusedFields = (error: KubeError): Array<string> =>
  error.reason._tag === "Invalid" && error.immutableFields().length === 0
    ? error.reason.causes.flatMap(({ field }) => field ?? [])
    : []

/** The repair that would get an apply past this error and takes nothing from anybody, if there is one. */
export const repairFor = (
  manager: string,
  object: KubeObject,
  live: KubeObject | undefined,
  error: KubeError,
): Repair | undefined => {
  const entries = live?.metadata.managedFields ?? []
  // The server converts the object to each manager's version, and fails on a default that only the new version has.
  // A field of the manifest that is unknown gets the same words, after "failed to create typed patch".
  if (
    error.code === 500 &&
    /^(?!failed to create typed patch).*field not declared in schema/s.test(error.status?.message ?? "")
  ) {
    return entries.some(({ apiVersion }) => apiVersion !== object.apiVersion)
      ? { apiVersion: object.apiVersion }
      : undefined
  }
  // A Deployment's default `rollingUpdate`, for one, stays when its strategy becomes `Recreate`.
  const others = FieldSet.union(entries.filter((entry) => !isOwnEntry(manager, entry)).map(ManagedFields.fieldsOf))
  const defaults = refusedFields(error).flatMap((field) => {
    const path = field.split(".")
    const steps = path.map((key) => `f:${key}`)
    const value = valueAt(live, path)
    if (value === undefined || !Predicate.isNullish(valueAt(object, path)) || valueAt(others, steps)) return []
    return [steps.reduceRight((below: ManagedFields.FieldSet, step) => ({ [step]: below }), FieldSet.of(value))]
  })
  return defaults.length > 0 ? { defaults: FieldSet.union(defaults) } : undefined
}

/** What holds a refused field: its object, or if that is an item, its list. Items clash when a key has been edited. */
const surroundings = (field: string): FieldSet.Path => {
  const parent = field.replace(/\.[^.[\]]*$/, "").replace(/(?:\[[^\]]*\])+$/, "")
  return Array.from(
    parent.matchAll(/\[[^\]]*\]|[^.[]+/g),
    ([step]) =>
      (element: string) =>
        step.startsWith("[") ? !element.startsWith("f:") : element === `f:${step}`,
  )
}

const content: FieldSet.Path = [(element) => element !== "f:metadata"]

/** The repairs to try, in order, if edits by hand are what makes a valid manifest invalid. The first reverts fewest. */
export const revertsFor = (error: KubeError): Array<Repair> => {
  const paths = refusedFields(error).map(surroundings)
  return paths.length === 0 ? [] : [{ edits: paths }, { edits: [content] }]
}
