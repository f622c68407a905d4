import { createHash } from "node:crypto"
import { kindIn, storageVersion } from "@kubeverb/converge/internal"
import { Check, type Kind, KubeError, type KubeObject, KubeRequest, retryOnConflict, Verb } from "@kubeverb/core"
import { toEffect } from "@kubeverb/core/internal"
import { get, listPage, metadataOnly, type Page, Patch, patch } from "@kubeverb/crud"
import { CustomResourceDefinition } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import { migrateManagedFields } from "./conversion/managedFields.ts"
import type { Crd } from "./make.ts"

/** What `Crd.migrate` did. */
export interface Migration {
  /** How many objects it had the server write again. */
  readonly objects: number
  /** The versions that it took out of `status.storedVersions`. */
  readonly removedVersions: ReadonlyArray<string>
}

/** How far a migration has got. */
export interface MigrationProgress {
  /** How many objects it has checked. */
  readonly done: number
  /** About how many are left, where the server says. */
  readonly remaining: number | undefined
}

/** The options of `Crd.migrate`. */
export interface MigrateOptions {
  /** Is called after each page of objects. */
  readonly onProgress?: ((progress: MigrationProgress) => Effect.Effect<void> | PromiseLike<unknown> | void) | undefined
}

const problemWith = Check.options<MigrateOptions>({ onProgress: Check.callback })

type ResourceList = { readonly resources?: ReadonlyArray<{ name: string; storageVersionHash?: string }> }

/** For a moment after a definition has changed, the server still stores the old version. Discovery tells when it is over. */
const waitForStorageVersion = Effect.fnUntraced(function* ({ apiVersion, kind, plural }: Kind) {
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

/** An expired token comes with another, which goes on in a later list. Objects that this skips are new, and need no migration. */
const pageAfter = (kind: Kind, token: string | undefined): Verb<Page<KubeObject>> =>
  Effect.catch(listPage(metadataOnly(kind), { allNamespaces: true, continue: token }), (error) => {
    const next = error.reason._tag === "Gone" ? error.status?.metadata?.continue : undefined
    return next && next !== token ? pageAfter(kind, next) : Effect.fail(error)
  })

const rewriteManagers = (kind: Kind, crd: Crd | undefined, { metadata: { name, namespace } }: KubeObject) =>
  Effect.gen(function* () {
    const object = yield* get(kind, name, { namespace })
    const managedFields = yield* Effect.try({
      try: () => migrateManagedFields(object, crd),
      catch: (cause) => {
        const target = { apiVersion: kind.apiVersion, kind: kind.kind, name, namespace }
        return KubeError.invalid({ verb: "migrate", target }, `a conversion failed on a part of it: ${String(cause)}`)
      },
    })
    const { resourceVersion } = object.metadata
    yield* patch(metadataOnly(kind), name, Patch.merge({ metadata: { managedFields } }), { namespace, resourceVersion })
  }).pipe(retryOnConflict)

/** Returns how many objects it wrote. An empty patch changes no field, but stores the object in the storage version. */
const rewriteAll = Effect.fnUntraced(function* (
  kind: Kind,
  crd: Crd | undefined,
  mayBeStoredElsewhere: boolean,
  { onProgress }: MigrateOptions,
) {
  const hasOtherManagers = ({ metadata }: KubeObject): boolean =>
    metadata.managedFields?.some(({ apiVersion }) => apiVersion !== kind.apiVersion) ?? false
  const rewrite = (object: KubeObject): Verb<unknown> => {
    const { name, namespace } = object.metadata
    const write: Verb<unknown> = hasOtherManagers(object)
      ? rewriteManagers(kind, crd, object)
      : patch(metadataOnly(kind), name, Patch.merge({}), { namespace })
    return Effect.catchIf(write, KubeError.isObjectMissing, () => Effect.void)
  }
  let page: Page<KubeObject> | undefined
  let done = 0
  let written = 0
  do {
    page = yield* pageAfter(kind, page?.continue)
    const due = page.items.filter((object) => mayBeStoredElsewhere || hasOtherManagers(object))
    yield* Effect.forEach(due, rewrite, { concurrency: 8, discard: true })
    written += due.length
    done += page.items.length
    yield* toEffect(onProgress?.({ done, remaining: page.continue === undefined ? 0 : page.remainingItemCount }))
  } while (page.continue !== undefined)
  return written
})

/**
 * Moves every object of a kind, or of the CRD of that name, to the storage version, along with its `managedFields`. It then
 * makes that the only one in `status.storedVersions`, so that the others can be removed. If an object cannot be written,
 * that list stays as it is.
 */
export const migrate: (crd: Crd | string, options?: MigrateOptions) => Verb<Migration> = Effect.fnUntraced(function* (
  given: Crd | string,
  options: MigrateOptions = {},
) {
  const crd = typeof given === "string" ? undefined : given
  const name = typeof given === "string" ? given : given?.definition?.metadata.name
  const request = yield* Effect.flatMap(
    Verb.request("migrate", CustomResourceDefinition, { name }),
    Verb.refuseIf(problemWith(options)),
  )
  const conflict = (detail: string): KubeError => KubeError.make(request, { _tag: "Conflict" }, detail)
  const before = yield* get(CustomResourceDefinition, name)
  const storage = storageVersion(before) ?? ""
  const kind = { ...kindIn(before), apiVersion: `${before.spec.group}/${storage}` }
  if (crd !== undefined && crd.apiVersion !== kind.apiVersion) {
    return yield* conflict(`the cluster stores ${storage}, not ${crd.apiVersion}: install the definition first`)
  }
  const removedVersions = (before.status?.storedVersions ?? []).filter((version) => version !== storage)
  yield* waitForStorageVersion(kind)
  const objects = yield* rewriteAll(kind, crd, removedVersions.length > 0, options)
  if (removedVersions.length === 0) return { objects, removedVersions }

  const trim = Effect.gen(function* () {
    const { metadata } = yield* get(CustomResourceDefinition, name)
    if (metadata.generation !== before.metadata.generation) return false
    const where = { subresource: "status", resourceVersion: metadata.resourceVersion }
    yield* patch(CustomResourceDefinition, name, Patch.merge({ status: { storedVersions: [storage] } }), where)
    return true
  })
  if (yield* retryOnConflict(trim)) return { objects, removedVersions }
  return yield* conflict("the definition changed during the migration: run it again")
})
