import type { Input, Kind, KubeObject } from "@kubeverb/core"
import type { CustomResourceConversion } from "@kubeverb/kinds/apiextensions/v1"
import * as Equal from "effect/Equal"
import * as Predicate from "effect/Predicate"
import type { Crd, OtherVersion } from "./make.ts"
import { refuse } from "./refuse.ts"

/**
 * How objects of one version become those of the storage version, and back. Any field may be absent, since server-side
 * apply also converts parts of objects. A function can change labels and annotations; the other metadata is kept.
 */
export interface Converters<Storage, Other> {
  readonly toStorage: (object: Input<Other>) => Input<Storage>
  readonly fromStorage: (object: Input<Storage>) => Input<Other>
}

/** The Service that a definition names until an install gives the real one. Converting then fails, and loses nothing. */
export const placeholderService = "conversion-webhook-not-installed"

const byWebhook = (): CustomResourceConversion => ({
  strategy: "Webhook",
  webhook: {
    conversionReviewVersions: ["v1"],
    clientConfig: { service: { name: placeholderService, namespace: "default" } },
  },
})

const into =
  <From>({ apiVersion, kind }: Kind, convert: (object: From) => unknown): OtherVersion["toStorage"] =>
  (object) => {
    const converted = convert(structuredClone(object) as From)
    if (!Predicate.isObject(converted) || Predicate.isPromiseLike(converted)) {
      throw new TypeError("a conversion must return the converted object")
    }
    const { labels, annotations } = { ...object.metadata, ...(converted["metadata"] as object | undefined) }
    return { ...converted, apiVersion, kind, metadata: { ...object.metadata, labels, annotations } } as KubeObject
  }

const unchanged = (object: unknown): never => object as never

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
  const added: OtherVersion = {
    kind: other,
    toStorage: into(storage, converters?.toStorage ?? unchanged),
    fromStorage: into(other, converters?.fromStorage ?? unchanged),
  }
  return { ...storage, definition, otherVersions: [...(storage.otherVersions ?? []), added] }
}
