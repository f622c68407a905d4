import { schemaAt, schemaOf } from "@kubeverb/converge/internal"
import { Check, type Input, type KubeObject } from "@kubeverb/core"
import type { CustomResourceConversion } from "@kubeverb/kinds/apiextensions/v1"
import * as Equal from "effect/Equal"
import * as Predicate from "effect/Predicate"
import { lossless, type Side } from "./conversion/lossless.ts"
import type { Crd, OtherVersion } from "./make.ts"
import { quote, refuse } from "./refuse.ts"

/**
 * How objects of one version become those of the storage version, and back. Any field may be absent, since server-side
 * apply also converts parts of objects. A function can change labels and annotations; the other metadata is kept.
 * A field that both versions have is copied unless the result mentions it, and an annotation keeps what else would be lost.
 */
export interface Converters<Storage, Other> {
  readonly toStorage: (object: Input<Other>) => Input<Storage>
  readonly fromStorage: (object: Input<Storage>) => Input<Other>
  /** Fields of either version, such as `spec.ports[].name`, that are neither copied nor kept. */
  readonly drop?: ReadonlyArray<string> | undefined
}

const problemWith = Check.options<Converters<never, never>>({
  toStorage: true,
  fromStorage: true,
  drop: Check.rule((paths) => Array.isArray(paths) && paths.every(Predicate.isString), "a list of paths"),
})

/** The Service that a definition names until an install gives the real one. Converting then fails, and loses nothing. */
export const placeholderService = "conversion-webhook-not-installed"

const byWebhook = (): CustomResourceConversion => ({
  strategy: "Webhook",
  webhook: {
    conversionReviewVersions: ["v1"],
    clientConfig: { service: { name: placeholderService, namespace: "default" } },
  },
})

const sideOf = (kind: Crd, convert: Side["convert"] = (object) => object): Side => ({
  kind,
  schema: schemaOf(kind.definition, kind.apiVersion),
  convert,
})

/**
 * The same kind, with a definition that also serves the version of `other`. Objects are stored in the version of
 * `storage`. Without `converters`, only the `apiVersion` changes, and no webhook is needed.
 *
 * @throws CrdError if the two are not versions of one kind, or if their fields differ and there are no converters.
 */
export const addVersion = <Storage extends KubeObject, Other extends KubeObject>(
  storage: Crd<Storage>,
  other: Crd<Other>,
  converters?: Converters<NoInfer<Storage>, NoInfer<Other>>,
): Crd<Storage> => {
  if (!storage?.definition || !other?.definition) return refuse("addVersion", "expected two kinds from Crd.make")
  const definition = structuredClone(storage.definition)
  const { spec } = definition
  const [version, ...more] = structuredClone(other.definition.spec.versions)
  if (
    other.definition.metadata.name !== definition.metadata.name ||
    other.kind !== storage.kind ||
    other.scope !== storage.scope
  ) {
    refuse("addVersion", "the versions of a kind must have the same group, kind, plural and scope")
  }
  if (version === undefined || more.length > 0) return refuse("addVersion", "add one version at a time")
  if (spec.versions.some(({ name }) => name === version.name)) refuse("version", `${version.name} is there already`)
  if (converters === undefined) {
    if (
      !Equal.equals(version.schema?.openAPIV3Schema?.properties, spec.versions[0]?.schema?.openAPIV3Schema?.properties)
    ) {
      refuse("addVersion", `${version.name} has other fields than the storage version: give toStorage and fromStorage`)
    }
  } else if (Predicate.isFunction(converters?.toStorage) && Predicate.isFunction(converters.fromStorage)) {
    spec.conversion = byWebhook()
  } else refuse("addVersion", "toStorage and fromStorage must be functions")
  spec.versions.push({ ...version, storage: false })
  const problem = problemWith(converters)
  if (problem !== undefined) refuse("addVersion", problem)
  const stored = sideOf(storage, converters?.fromStorage)
  const served = sideOf(other, converters?.toStorage)
  const drop = converters?.drop ?? []
  const unknown = drop.find((path) => !schemaAt(stored.schema, path) && !schemaAt(served.schema, path))
  if (unknown !== undefined) refuse("drop", `neither version has the field ${quote(unknown)}`)
  const added: OtherVersion = {
    kind: other,
    toStorage: lossless(served, stored, drop),
    fromStorage: lossless(stored, served, drop),
  }
  return { ...storage, definition, otherVersions: [...(storage.otherVersions ?? []), added] }
}
