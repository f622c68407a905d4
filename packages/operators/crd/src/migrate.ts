import { createHash } from "node:crypto"
import { KubeError, KubeRequest, retryOnConflict, Verb } from "@kubeverb/core"
import { get, listStream, metadataOnly, Patch, patch } from "@kubeverb/crud"
import { CustomResourceDefinition } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import type { Crd } from "./make.ts"

/** What `Crd.migrate` did. */
export interface Migration {
  /** How many objects it had the server write again. */
  readonly objects: number
  /** The versions that it took out of `status.storedVersions`. */
  readonly removedVersions: ReadonlyArray<string>
}

type ResourceList = { readonly resources?: ReadonlyArray<{ name: string; storageVersionHash?: string }> }

/** For a moment after a definition has changed, the server still stores the old version. Discovery tells when it is over. */
const waitForStorageVersion = Effect.fnUntraced(function* ({ apiVersion, kind, plural }: Crd) {
  const wanted = createHash("sha256").update(`${apiVersion}/${kind}`).digest().toString("base64", 0, 8)
  const request = KubeRequest.make({ verb: "migrate", path: `/apis/${apiVersion}` })
  for (let polls = 0; polls < 300; polls++) {
    const { resources } = (yield* Effect.flatMap(Verb.send(request), Verb.json)) as ResourceList
    if ((resources?.find(({ name }) => name === plural)?.storageVersionHash ?? wanted) === wanted) return
    yield* Effect.sleep("200 millis")
  }
  yield* KubeError.make(
    request,
    { _tag: "Timeout", mayHaveBeenSent: false },
    `the server does not yet store ${apiVersion}`,
  )
})

/** An empty patch changes no field, and the server writes the object again only if it is stored in another version. */
const rewriteAll = (crd: Crd): Verb<number> => {
  const kind = metadataOnly(crd)
  return listStream(kind, { allNamespaces: true }).pipe(
    Stream.mapEffect(
      ({ metadata: { name, namespace } }) =>
        Effect.catchIf(patch(kind, name, Patch.merge({}), { namespace }), KubeError.isObjectMissing, () => Effect.void),
      { concurrency: 8, unordered: true },
    ),
    Stream.runCount,
  )
}

/**
 * Has every object stored in the storage version, and then makes that the only one in the definition's
 * `status.storedVersions`, so that the others can be dropped. If an object cannot be written, that list stays as it is.
 */
export const migrate: (crd: Crd) => Verb<Migration> = Effect.fnUntraced(function* (crd: Crd) {
  const request = yield* Verb.requestFor("migrate", CustomResourceDefinition, crd?.definition)
  const { name } = crd.definition.metadata
  const conflict = (detail: string): KubeError => KubeError.make(request, { _tag: "Conflict" }, detail)
  const before = yield* get(CustomResourceDefinition, name)
  const storage = before.spec.versions.find((version) => version.storage)?.name ?? ""
  if (`${before.spec.group}/${storage}` !== crd.apiVersion) {
    return yield* conflict(`the cluster stores ${storage}, not ${crd.apiVersion}: install the definition first`)
  }
  const removedVersions = (before.status?.storedVersions ?? []).filter((version) => version !== storage)
  if (removedVersions.length === 0) return { objects: 0, removedVersions }
  yield* waitForStorageVersion(crd)
  const objects = yield* rewriteAll(crd)

  const trim = Effect.gen(function* () {
    const { metadata } = yield* get(CustomResourceDefinition, name)
    if (metadata.generation !== before.metadata.generation) return false
    const options = { subresource: "status", resourceVersion: metadata.resourceVersion }
    yield* patch(CustomResourceDefinition, name, Patch.merge({ status: { storedVersions: [storage] } }), options)
    return true
  })
  if (yield* retryOnConflict(trim)) return { objects, removedVersions }
  return yield* conflict("the definition changed during the migration: run it again")
})
