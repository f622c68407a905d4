// Decides whether a write need be sent at all.
import { hash } from "node:crypto"
import { type KubeError, type KubeObject, type KubeResponse, ObjectRef } from "@kubeverb/core"
import { isMetadataOnly } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"
import { type Call, respond } from "./Call.ts"
import { changesNothing } from "./changesNothing.ts"
import { holdsAll, notFound } from "./reads.ts"
import type { Source } from "./Source.ts"

/** JSON would write NaN as null, and a Map as {}. The transport refuses such a body, so it must get there. */
const refuseLoss = (_field: string, value: unknown): unknown => {
  const isLost = typeof value === "number" ? !Number.isFinite(value) : value instanceof Map || value instanceof Set
  if (isLost) throw new TypeError("not plain data")
  return value
}

/** The body of a write that may be skipped: plain data, for an object or its status. */
const jsonOf = ({ request, info }: Call): string | undefined => {
  const isPlain = Predicate.isObject(request.body) && !(request.body instanceof Uint8Array)
  const isUpdate = (info.verb === "patch" || info.verb === "update") && (info.subresource ?? "status") === "status"
  if (!isPlain || !isUpdate) return undefined
  const write = (): string => {
    const json = JSON.stringify(request.body)
    return /null|\{\}/.test(json) ? JSON.stringify(request.body, refuseLoss) : json
  }
  return Result.getOrUndefined(Result.try(write))
}

const fingerprint = ({ request }: Call, json: string): string =>
  hash("sha256", JSON.stringify([request.method, request.path, request.query, request.headers]) + json, "base64")

const holdsWhole = (call: Call, { kind }: Source): boolean =>
  kind.apiVersion === call.info.apiVersion && !isMetadataOnly(kind)

/** A source whose watch is broken, or that has doubts, may have missed a change that this write would undo. */
const isCurrent = (source: Source, key: string): boolean =>
  source.barrier === undefined && !source.unsure.has(key) && source.reflector.freshnessUnsafe().connected

/** The answer that the server would give, if the cache shows that the write would change nothing. */
export const answerIfUnchanged = (
  call: Call,
  name: ObjectRef.NamespacedName,
): Effect.Effect<KubeResponse, KubeError> | undefined => {
  const key = ObjectRef.key(name)
  const current = call.sources.filter((source) => isCurrent(source, key))
  if (call.info.verb === "delete" && call.info.subresource === undefined) {
    return current.some((source) => holdsAll(source) && !source.get(name)) ? Effect.fail(notFound(call)) : undefined
  }
  const source = current.find((each) => holdsWhole(call, each) && each.get(name))
  const stored = source?.get(name)
  const json = stored && jsonOf(call)
  if (source === undefined || stored === undefined || json === undefined) return undefined
  const last = source.lastWrites.get(key)
  const isRepeat =
    last?.resourceVersion === stored.metadata.resourceVersion && last?.request === fingerprint(call, json)
  return isRepeat || changesNothing(call.request, json, stored, call.info.subresource)
    ? Effect.succeed(respond(stored))
    : undefined
}

/**
 * Remembers a write. Sending it again would change nothing for as long as the object stays at that version, also where
 * the object does not show that, as when a webhook has changed a value.
 */
export const rememberWrite = (call: Call, result: KubeObject): void => {
  const json = jsonOf(call)
  const sources = call.sources.filter((source) => holdsWhole(call, source) && source.get(result.metadata))
  // A write that is conditional on a version cannot be repeated.
  if (json === undefined || sources.length === 0 || json.includes('"resourceVersion":')) return
  const write = { request: fingerprint(call, json), resourceVersion: result.metadata.resourceVersion }
  for (const source of sources) source.lastWrites.set(ObjectRef.key(result.metadata), write)
}
