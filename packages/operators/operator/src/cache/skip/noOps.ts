// Decides whether a write need be sent at all. In any doubt, it must.
import { deepCopy, type KubeObject, type KubeRequest, ManagedFields, ObjectRef } from "@kubeverb/core"
import { isMetadataOnly } from "@kubeverb/core/internal"
import type { Caches } from "../Caches.ts"
import type { Call } from "../Call.ts"
import type { KindCache } from "../KindCache.ts"
import { preconditionsIn } from "../preconditions.ts"
import { changesNothing, patchTypeOf } from "./changesNothing.ts"
import { isPlain, isSameJson, namesOf } from "./json.ts"

/** What a cache holds under a key, unless it may have missed a change that a write would undo. */
export const settled = (all: Caches, cache: KindCache, key: string): KubeObject | "missing" | undefined => {
  const known = cache.get(key)
  return known === "unknown" || cache.stateOf(key).writesInFlight > 0 || !all.isConnected(cache) ? undefined : known
}

const holdsWhole = ({ info }: Call, { kind }: KindCache): boolean =>
  kind.apiVersion === info.apiVersion && !isMetadataOnly(kind)

/** A patch without its preconditions. It is absent for one that names no field, whose only use is to store the object again. */
const contentOf = ({ request, info }: Call): object | undefined => {
  const { body, query } = request
  const { metadata = {} } = isPlain(body) ? body : { metadata: null }
  if (!isPlain(body) || !isPlain(metadata)) return undefined
  const { uid: _uid, resourceVersion: _version, ...rest } = metadata
  const content = { ...body, metadata: namesOf(rest).length > 0 ? rest : undefined }
  return namesOf(content).length > 0
    ? { type: patchTypeOf(request), query, subresource: info.subresource, content }
    : undefined
}

const holds = ({ body }: KubeRequest, { metadata }: KubeObject): boolean => {
  const { uid = metadata.uid, resourceVersion = metadata.resourceVersion } = preconditionsIn(body as object)
  return uid === metadata.uid && resourceVersion === metadata.resourceVersion
}

const isUpdate = ({ info }: Call): boolean =>
  (info.verb === "patch" || info.verb === "update") && (info.subresource ?? "status") === "status"

/** The result of a write that is sure to change nothing: the object, or `"missing"` for a deletion of none. */
export const noOpResult = (call: Call, key: string): KubeObject | "missing" | undefined => {
  const { request, info, all, caches } = call
  if (info.verb === "delete" && info.subresource === undefined) {
    return caches.some((cache) => cache.holdsAll && settled(all, cache, key) === "missing") ? "missing" : undefined
  }
  for (const cache of isUpdate(call) ? caches : []) {
    const stored = holdsWhole(call, cache) ? settled(all, cache, key) : undefined
    if (typeof stored !== "object" || !holds(request, stored)) continue
    const content = contentOf(call)
    if (content === undefined) return undefined
    if (changesNothing(request, info.subresource, stored)) return stored
    const repeats = cache.repeats.get(key)
    const isAtResult = repeats !== undefined && repeats.resourceVersion === stored.metadata.resourceVersion
    if (isAtResult && repeats.patches.some((patch) => isSameJson(content, patch))) return stored
  }
  return undefined
}

const appliedPaths = ({ request, info }: Call, object: KubeObject | undefined): Array<string> =>
  (object?.metadata.managedFields ?? [])
    .filter(({ manager, operation }) => manager === request.query["fieldManager"] && operation === "Apply")
    .filter(({ subresource }) => (subresource || undefined) === info.subresource)
    .flatMap((entry) => ManagedFields.paths(ManagedFields.fieldsOf(entry)))

/** Whether sending a patch again would leave its result as it is. */
const isIdempotent = (call: Call, before: KubeObject | undefined, result: KubeObject): boolean => {
  const type = patchTypeOf(call.request)
  if (type === "merge" || before?.metadata.resourceVersion === result.metadata.resourceVersion) return true
  // Items of a strategic merge patch that share a key merge differently each time.
  if (type !== "apply") return false
  // An apply that removes fields can remove their parent too. And a manager is made up for an object that has none.
  const applied = new Set(appliedPaths(call, result))
  return applied.size > 0 && appliedPaths(call, before).every((path) => applied.has(path))
}

const maxRepeats = 8

/**
 * Remembers a patch whose result does not show that it is in effect, as when a webhook has changed a value. Sending it
 * again would change nothing for as long as the object stays at that version.
 */
export const rememberResult = (call: Call, before: KubeObject | undefined, result: KubeObject): void => {
  const { request, info, caches, observer } = call
  const isRepeatable = observer && call.intent && isUpdate(call) && patchTypeOf(request) !== undefined
  if (!isRepeatable || !isPlain(request.body)) return
  const given = request.body as Partial<KubeObject>
  const body = { ...given, metadata: { ...given.metadata, resourceVersion: undefined } }
  if (changesNothing({ ...request, body }, info.subresource, result)) return
  const content = contentOf(call)
  // A value that is no plain JSON is never the same as itself.
  if (content === undefined || !isSameJson(content, content) || !isIdempotent(call, before, result)) return
  const key = ObjectRef.key(result.metadata)
  const { resourceVersion } = result.metadata
  for (const cache of caches) {
    if (!holdsWhole(call, cache) || !cache.states.has(key)) continue
    const earlier = cache.repeats.get(key)
    const patches = earlier !== undefined && earlier.resourceVersion === resourceVersion ? earlier.patches : []
    cache.repeats.set(key, { resourceVersion, patches: [deepCopy(content), ...patches].slice(0, maxRepeats) })
  }
}
