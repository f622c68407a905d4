// Whether a change to a CRD would lose or orphan what is stored. Objects are listed only if the definitions leave room for that.
import { isDeepStrictEqual } from "node:util"
import { Check, type Kind, type KubeError, type KubeObject, ManagedFields, ObjectRef, type Verb } from "@kubeverb/core"
import { listStream, metadataOnly } from "@kubeverb/crud"
import type { CustomResourceDefinition as Definition } from "@kubeverb/kinds"
import type { JSONSchemaProps as Props } from "@kubeverb/kinds/apiextensions/v1"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import * as Stream from "effect/Stream"
import { fieldSchema, isWithin, itemSchema, narrowedPaths, prune, schemaOf, stepsOf } from "./schema.ts"
import { keptAnnotation, kindIn, removedVersions, usesWebhook } from "./versions.ts"

/** What a change to a CRD is allowed to lose. */
export interface CrdChangeOptions {
  /** The fields, such as `spec.ports[].name`, that a CRD may lose although objects have values in them. */
  readonly dropFields?: ReadonlyArray<string> | undefined
  /** The versions that a CRD may lose although objects have values that only those versions show. */
  readonly dropVersions?: ReadonlyArray<string> | undefined
}

const isNames = (value: unknown): boolean =>
  Array.isArray(value) && value.every((each) => typeof each === "string" && stepsOf(each).length > 0)

export const crdChangeRules: Check.Rules<CrdChangeOptions> = {
  dropFields: Check.rule(isNames, 'a list of paths, such as "spec.size"'),
  dropVersions: Check.rule(isNames, "a list of versions"),
}

const describe = (kind: Kind, { metadata }: KubeObject): string => ObjectRef.describe(ObjectRef.to(kind, metadata))

const isUnreadable = ({ code }: KubeError): boolean => [403, 404, 500, 503].includes(code ?? 0)

/** A value that the server filled in is nobody's data. */
const withoutDefaults = (props: Props, value: unknown): unknown => {
  if (Array.isArray(value)) return value.map((item) => withoutDefaults(itemSchema(props), item))
  if (!Predicate.isObject(value) || props.type !== "object") return value
  const fields = Object.entries(value).flatMap(([name, field]) => {
    const schema = fieldSchema(props, name) ?? {}
    const rest = withoutDefaults(schema, field)
    const isDefault = schema.default !== undefined && isDeepStrictEqual(rest, withoutDefaults(schema, schema.default))
    return isDefault ? [] : [[name, rest]]
  })
  return Object.fromEntries(fields)
}

const unfitPaths = (props: Props, value: unknown): Set<string> => {
  const paths = new Set<string>()
  prune(props, value, (path) => paths.add(path))
  return paths
}

/** Some operators write `spec.conversion` themselves, and an apply that lacks it leaves that. */
const keepsInjectedWebhook = (live: Definition, wanted: Definition): boolean =>
  usesWebhook(live) &&
  wanted.spec.conversion === undefined &&
  (live.metadata.managedFields ?? []).some(
    (entry) =>
      ManagedFields.owns(entry, "spec", "conversion", "strategy") && !ManagedFields.owns(entry, "spec", "versions"),
  )

/** The new schemas that must hold what a version holds now. With no webhook, a change of version only prunes. */
const successors = (live: Definition, wanted: Definition, version: string): Array<Props> => {
  const isStored = live.status?.storedVersions?.includes(version) ?? false
  const isPlain = !usesWebhook(wanted) && !keepsInjectedWebhook(live, wanted)
  return wanted.spec.versions
    .filter(({ name, served, storage }) =>
      name === version ? isStored || (isPlain && served) : isStored && isPlain && storage,
    )
    .map(({ name }) => schemaOf(wanted, name))
}

const fieldsRefusal = (live: Definition, wanted: Definition, version: string, dropFields: ReadonlyArray<string>) => {
  const isAtRisk = (path: string): boolean => !isWithin(path, dropFields)
  const before = schemaOf(live, version)
  const schemas = successors(live, wanted, version)
  const narrowed = [...new Set(schemas.flatMap((after) => [...narrowedPaths(before, after)]))].filter(isAtRisk)
  if (narrowed.length === 0) return Effect.undefined
  const remedy = (paths: ReadonlyArray<string>): string =>
    `Keep them in the schema, or to lose the values, use dropFields: ${JSON.stringify(paths)}`
  const kind = kindIn(live, version)
  const lost = new Map<string, string>()
  const note = (object: KubeObject): void => {
    const given = withoutDefaults(before, object)
    const unfitAlready = unfitPaths(before, given)
    for (const path of schemas.flatMap((after) => [...unfitPaths(after, given)])) {
      if (!lost.has(path) && !unfitAlready.has(path) && isAtRisk(path)) lost.set(path, describe(kind, object))
    }
  }
  return Stream.runForEach(listStream(kind, { allNamespaces: true }), (object) => Effect.sync(() => note(object))).pipe(
    Effect.map(() => {
      if (lost.size === 0) return undefined
      const fields = Array.from(lost, ([path, object]) => `${path} (as in ${object})`).join(", ")
      return `this definition cannot hold the values that objects have in ${fields}. ${remedy([...lost.keys()])}`
    }),
    Effect.catchIf(isUnreadable, ({ message }) =>
      Effect.succeed(
        `this definition removes or retypes ${narrowed.join(", ")}, and the objects cannot be checked (${message}). ${remedy(narrowed)}`,
      ),
    ),
  )
}

const versionsRefusal = (live: Definition, wanted: Definition, dropVersions: ReadonlyArray<string>) => {
  const removed = removedVersions(live, wanted)
  if (removed.length === 0) return Effect.undefined
  const kind = kindIn(live)
  const migrate = `Keep that version, with another as the storage version, until you have run kubeverb migrate ${live.metadata.name}, Crd.migrate or the operator's command migrate`
  const reasonsOf = (object: KubeObject, version: string): Array<string> => {
    const { managedFields = [], annotations = {} } = object.metadata
    const what = `this definition removes ${version}, but ${describe(kind, object)}`
    if (live.status?.storedVersions?.includes(version)) return [`${what} may be stored in it. ${migrate}`]
    const entry = managedFields.find(({ apiVersion }) => apiVersion === `${live.spec.group}/${version}`)
    if (entry)
      return [`${what} has fields that "${entry.manager}" manages in it, so every apply would fail. ${migrate}`]
    if (dropVersions.includes(version) || !(keptAnnotation(version) in annotations)) return []
    return [
      `${what} has values that only ${version} shows, in the annotation ${keptAnnotation(version)}. To remove it anyway, use dropVersions: ["${version}"]`,
    ]
  }
  const unasked = removed.filter((version) => !dropVersions.includes(version))
  return listStream(metadataOnly(kind), { allNamespaces: true }).pipe(
    Stream.flatMap((object) => Stream.fromArray(removed.flatMap((version) => reasonsOf(object, version)))),
    Stream.take(1),
    Stream.runCollect,
    Effect.map(([reason]) => reason),
    Effect.catchIf(isUnreadable, ({ message }) =>
      Effect.succeed(
        unasked.length === 0
          ? undefined
          : `this definition removes ${unasked.join(", ")}, and the objects cannot be checked (${message}). To remove it anyway, use dropVersions: ${JSON.stringify(unasked)}`,
      ),
    ),
  )
}

/** Says what replacing a CRD would lose or orphan that has not been asked for, if anything. */
export const crdRefusal: (live: Definition, wanted: Definition, options: CrdChangeOptions) => Verb<string | undefined> =
  Effect.fnUntraced(function* (live: Definition, wanted: Definition, options: CrdChangeOptions) {
    // The server says what is wrong with a malformed definition.
    if (!Array.isArray(wanted.spec?.versions) || !wanted.spec.versions.every(Predicate.isObject)) return undefined
    let refusal = yield* versionsRefusal(live, wanted, options.dropVersions ?? [])
    for (const { name } of live.spec.versions)
      refusal ??= yield* fieldsRefusal(live, wanted, name, options.dropFields ?? [])
    return refusal
  })
