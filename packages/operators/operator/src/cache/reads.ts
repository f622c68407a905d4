import { Kind, KubeError, type KubeObject, type KubeResponse, ObjectRef } from "@kubeverb/core"
import { isMetadataOnly } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import * as Order from "effect/Order"
import * as Result from "effect/Result"
import { type Call, objectIn, respond } from "./Call.ts"
import { makeQuery } from "./Query.ts"
import { refresh } from "./refresh.ts"
import { groupResource, metadataOf, type Source } from "./Source.ts"

type Answer = Effect.Effect<KubeResponse, KubeError>

const wantsMetadata = ({ request }: Call): boolean =>
  String(request.headers["accept"]).includes("as=PartialObjectMetadata")

/** The sources that hold the objects in the version and the form that are asked for. */
const suitable = (call: Call): Array<Source> =>
  call.sources.filter(
    ({ kind }) => kind.apiVersion === call.info.apiVersion && (wantsMetadata(call) || !isMetadataOnly(kind)),
  )

const readable = (call: Call): Array<Source> =>
  suitable(call).filter((source) => call.observer?.readable.has(source) ?? true)

/** The server's own 404, so that callers and diagnoses cannot tell the difference. */
export const notFound = ({ request, info }: Call): KubeError => {
  const group = Kind.group(info)
  const message = `${info.plural}${group && `.${group}`} "${info.name}" not found`
  const details = { name: info.name, ...(group && { group }), kind: info.plural }
  const status = { kind: "Status", apiVersion: "v1", metadata: {}, status: "Failure", reason: "NotFound", code: 404 }
  return KubeError.fromResponse(request, respond({ ...status, message, details }, 404))
}

/** An object that is not in a source with selectors may still exist. */
export const holdsAll = ({ query }: Source): boolean => query.labels.length + query.fields.length === 0

/** The cache learns from the answer, so that a later read does not go back in time. */
const getFromServer = (call: Call, name: ObjectRef.NamespacedName): Answer => {
  const before = call.sources.map((source) => [source, source.get(name)?.metadata.uid] as const)
  const learn = (response: KubeResponse): void => {
    const object = wantsMetadata(call) ? undefined : objectIn(response)
    for (const source of suitable(call)) if (object !== undefined && source.query.matches(object)) source.learn(object)
  }
  return call.server.send(call.request).pipe(
    Effect.tap((response) => Effect.sync(() => learn(response))),
    Effect.tapError((error) =>
      Effect.sync(
        () => KubeError.isObjectMissing(error) && before.forEach(([source, uid]) => source.learnDeleted(uid)),
      ),
    ),
  )
}

/** One object, from memory if `mayUseMemory` and a source can tell. */
export const get = Effect.fnUntraced(function* (
  call: Call,
  name: ObjectRef.NamespacedName,
  mayUseMemory: boolean,
): Effect.fn.Return<KubeResponse, KubeError> {
  const key = ObjectRef.key(name)
  call.observer?.onObject(groupResource(call.info), key)
  for (const source of mayUseMemory ? readable(call) : []) {
    if (!(yield* refresh(source, call.server, key))) continue
    const object = source.get(name)
    if (object !== undefined) return respond(wantsMetadata(call) ? metadataOf(object) : object)
    if (holdsAll(source)) return yield* notFound(call)
  }
  return yield* getFromServer(call, name)
})

const defaultPageSize = 500

const byKey = Order.mapInput(Order.String, ({ metadata }: KubeObject) => ObjectRef.key(metadata))

/** A whole list in the server's order, from memory if `mayUseMemory` and a source holds all that it could match. */
export const list = Effect.fnUntraced(function* (
  call: Call,
  mayUseMemory: boolean,
): Effect.fn.Return<KubeResponse, KubeError> {
  const { request, info } = call
  const { labelSelector = "", fieldSelector = "" } = request.query
  const query = Result.getOrUndefined(
    makeQuery(info.plural, info.namespace, String(labelSelector), String(fieldSelector)),
  )
  if (query !== undefined) call.observer?.onQuery(groupResource(info), query)
  const source = mayUseMemory && query?.isExact ? readable(call).find((each) => each.covers(query)) : undefined
  if (query === undefined || source === undefined || !(yield* refresh(source, call.server)))
    return yield* call.server.send(request)

  const objects = source.list(query).sort(byKey)
  // `list` asks for pages of 500 and takes any number. Whoever asks for another size may count on it.
  const limit = Number(request.query["limit"] ?? defaultPageSize)
  if (limit !== defaultPageSize && objects.length > limit) return yield* call.server.send(request)
  const metadata = { resourceVersion: source.reached }
  if (wantsMetadata(call))
    return respond({ kind: "PartialObjectMetadataList", metadata, items: objects.map(metadataOf) })
  const items = objects.filter((object) => source.problemOf(object) === undefined)
  return respond({ kind: `${source.kind.kind}List`, apiVersion: info.apiVersion, metadata, items })
})
