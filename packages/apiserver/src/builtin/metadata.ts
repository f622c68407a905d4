import type { KubeObject, OwnerReference } from "@kubeverb/core"
import { formatted, immutable, nonNegative } from "./checks.ts"
import { type Errors, forbidden, invalid, required, tooLong } from "./FieldError.ts"
import { dnsLabel, dnsSubdomain, type Format, labelValue, qualifiedName } from "./formats.ts"
import type { Metadata, Rules } from "./Rules.ts"

const annotationsLimit = 256 * 1024
const standardFinalizers = new Set(["kubernetes", "orphan", "foregroundDeletion"])

/** Checks a map of labels, or a selector of that form. */
export function* validateLabels(field: string, labels: Readonly<Record<string, string>> = {}): Errors {
  for (const [key, value] of Object.entries(labels)) {
    yield* formatted(field, key, qualifiedName)
    yield* formatted(field, value, labelValue)
  }
}

/** Checks the keys of annotations, and their size in all. */
export function* validateAnnotations(field: string, annotations: Readonly<Record<string, string>> = {}): Errors {
  let size = 0
  for (const [key, value] of Object.entries(annotations)) {
    yield* formatted(field, key, () => qualifiedName(key.toLowerCase()))
    size += Buffer.byteLength(key) + Buffer.byteLength(value)
  }
  if (size > annotationsLimit) yield tooLong(field, annotationsLimit)
}

/** Checks the metadata in a template of claims, which may have only labels and annotations. */
export function* validateTemplateMetadata(path: string, { labels, annotations, ...rest }: Metadata = {}): Errors {
  yield* validateLabels(`${path}.labels`, labels)
  yield* validateAnnotations(`${path}.annotations`, annotations)
  for (const key of Object.keys(rest)) yield forbidden(`${path}.${key}`, "cannot be set")
}

function* validateOwners(field: string, owners: ReadonlyArray<Partial<OwnerReference>> = []): Errors {
  let controller: string | undefined
  for (const owner of owners) {
    const { apiVersion = "", kind = "", name = "", uid = "" } = owner
    if (!/^(?:[^/]*\/)?[^/]+$/.test(apiVersion)) {
      yield invalid(`${field}.apiVersion`, apiVersion, "version must not be empty")
    }
    for (const [part, value] of Object.entries({ kind, name, uid })) {
      if (value === "") yield invalid(`${field}.${part}`, value, "must not be empty")
    }
    if (apiVersion === "v1" && kind === "Event") {
      yield invalid(field, owner, "/v1, Kind=Event is disallowed from being an owner")
    }
    if (owner.controller && controller !== undefined) {
      const found = `Found "true" in references for ${controller} and ${kind}/${name}`
      yield invalid(field, owners, `Only one reference can have Controller set to true. ${found}`)
    }
    if (owner.controller) controller ??= `${kind}/${name}`
  }
}

function* validateFinalizers(field: string, finalizers: ReadonlyArray<string> = []): Errors {
  for (const finalizer of finalizers) yield* formatted(field, finalizer, qualifiedName)
  if (finalizers.includes("orphan") && finalizers.includes("foregroundDeletion")) {
    yield invalid(field, finalizers, "finalizer orphan and foregroundDeletion cannot be both set")
  }
}

/** Most built-in kinds also insist that a finalizer has a domain. */
export function* validateFinalizerDomain(field: string, finalizer: string): Errors {
  if (!finalizer.includes("/") && !standardFinalizers.has(finalizer)) {
    yield invalid(field, finalizer, "name is neither a standard finalizer name nor is it fully qualified")
  }
}

function* validateName({ name, generateName, namespace }: Metadata, format: Format): Errors {
  // A prefix may end in a dash, since more will follow it.
  if (generateName) yield* formatted("metadata.generateName", generateName, (it) => format(it.replace(/.-$/s, "a")))
  if (name) yield* formatted("metadata.name", name, format)
  else yield required("metadata.name", "name or generateName is required")
  if (namespace) yield* formatted("metadata.namespace", namespace, dnsLabel)
}

function* validateChange(metadata: Metadata, old: Metadata): Errors {
  const added = metadata.finalizers?.filter((finalizer) => !old.finalizers?.includes(finalizer)) ?? []
  if (old.deletionTimestamp !== undefined && added.length > 0) {
    const list = [...new Set(added)].sort().map((finalizer) => JSON.stringify(finalizer))
    const found = `found new finalizers []string{${list.join(", ")}}`
    yield forbidden("metadata.finalizers", `no new finalizers can be added if the object is being deleted, ${found}`)
  }
  for (const field of ["name", "namespace", "uid", "deletionTimestamp", "deletionGracePeriodSeconds"] as const) {
    yield* immutable(`metadata.${field}`, metadata[field], old[field])
  }
}

/** Checks the metadata of any object, once the system's fields are set. */
export function* validateMetadata(metadata: Metadata, old: Metadata | undefined, rules: Rules): Errors {
  yield* old ? validateChange(metadata, old) : validateName(metadata, rules.name ?? dnsSubdomain)
  yield* nonNegative("metadata.generation", metadata.generation)
  yield* validateLabels("metadata.labels", metadata.labels)
  yield* validateAnnotations("metadata.annotations", metadata.annotations)
  yield* validateOwners("metadata.ownerReferences", metadata.ownerReferences)
  yield* validateFinalizers("metadata.finalizers", metadata.finalizers)
  for (const [index, finalizer] of rules.takesBareFinalizers ? [] : (metadata.finalizers ?? []).entries()) {
    yield* validateFinalizerDomain(`metadata.finalizers[${index}]`, finalizer)
  }
}

/** Adds a finalizer, unless the object has it. */
export const addFinalizer = ({ metadata }: KubeObject, finalizer: string): void => {
  if (!metadata.finalizers?.includes(finalizer)) (metadata.finalizers ??= []).push(finalizer)
}

/** The name of the default class: of those that one of the annotations marks so, the newest, and then the first. */
export const newestDefault = (classes: Iterable<KubeObject>, ...keys: ReadonlyArray<string>): string | undefined =>
  Array.from(classes, ({ metadata }) => metadata)
    .filter(({ annotations }) => keys.some((key) => annotations?.[key] === "true"))
    .sort(
      (a, b) => (b.creationTimestamp ?? "").localeCompare(a.creationTimestamp ?? "") || (a.name < b.name ? -1 : 1),
    )[0]?.name
