import type { Kind, Verb } from "@kubeverb/core"
import { listStream, metadataOnly } from "@kubeverb/crud"
import type { CustomResourceDefinition as Definition } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Stream from "effect/Stream"

export const keptPrefix: string = "conversion.kubeverb.dev/"

/** The annotation in which an object of another version keeps what only this version can hold: see docs/crd.md. */
export const keptAnnotation = (version: string): string => keptPrefix + version.split("/").at(-1)

export const usesWebhook = ({ spec }: Definition): boolean => spec?.conversion?.strategy === "Webhook"

export const storageVersion = ({ spec }: Definition): string | undefined =>
  spec.versions.find(({ storage }) => storage)?.name

/** A CRD's kind in this version if that is served, and otherwise in one that is. */
export const kindIn = (definition: Definition, version?: string): Kind.Resource => {
  const { group, names, scope, versions } = definition.spec
  const served = versions.filter((each) => each.served).map(({ name }) => name)
  const storage = storageVersion(definition)
  const name = [version, storage].find((each) => served.includes(each ?? "")) ?? served[0] ?? storage
  return { apiVersion: `${group}/${name}`, kind: names.kind, plural: names.plural, scope: scope as Kind.Scope }
}

export const removedVersions = (live: Definition, wanted: Definition): Array<string> =>
  live.spec.versions.map(({ name }) => name).filter((name) => !wanted.spec.versions.some((each) => each?.name === name))

export const hasObjects = (definition: Definition): Verb<boolean> =>
  listStream(metadataOnly(kindIn(definition)), { allNamespaces: true, pageSize: 1 }).pipe(
    Stream.runHead,
    Effect.map(Option.isSome),
  )
