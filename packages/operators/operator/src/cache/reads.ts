import { Kind, KubeError, type KubeObject, type KubeResponse, ObjectRef, Transport } from "@kubeverb/core"
import { isAtLeast, isMetadataOnly, ParsedResponse, withPath } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import * as Order from "effect/Order"
import * as Result from "effect/Result"
import type { Call } from "./Call.ts"
import { type KindCache, metadataOf } from "./KindCache.ts"
import { implies, makeQuery, type Query } from "./Query.ts"
import { currentObject, refresh } from "./refresh.ts"
import { itemsOf, ObjectExchange, parse, saysMissing } from "./responses.ts"

type Response = Effect.Effect<KubeResponse, KubeError>

/** The server's own 404, so that callers and diagnoses cannot tell the difference. */
export const notFound = ({ request, info }: Call): KubeError => {
  const group = Kind.group(info)
  const message = `${info.plural}${group && `.${group}`} "${info.name}" not found`
  const details = { name: info.name ?? "", ...(group && { group }), kind: info.plural }
  const status = {
    kind: "Status",
    apiVersion: "v1",
    metadata: {},
    status: "Failure",
    reason: "NotFound",
    code: 404,
  } as const
  const response = { code: 404, headers: {}, status: { ...status, message, details } }
  return KubeError.make(withPath(request), { _tag: "NotFound" }, message, response)
}

/** The lowest of some versions: a read sees at least that, whichever cache serves it. */
export const oldest = (versions: ReadonlyArray<string | undefined>): string | undefined =>
  versions.reduce((lowest, version) => (isAtLeast(version, lowest) ? lowest : lowest && version))

/** Whether a cache holds the objects in the version and the form that are asked for, and the caller may read it. */
const mayServe = ({ intent, info, observer }: Call, cache: KindCache): boolean =>
  intent !== undefined &&
  cache.reached !== undefined &&
  cache.kind.apiVersion === info.apiVersion &&
  (intent === "metadata" || !isMetadataOnly(cache.kind)) &&
  (observer?.readable.has(cache) ?? true)

const present = ({ intent }: Call, object: KubeObject): KubeObject =>
  intent === "metadata" ? metadataOf(object) : object

const getFromServer = (call: Call, name: ObjectRef.NamespacedName): Response =>
  Effect.suspend(() => {
    const exchange = new ObjectExchange(call, ObjectRef.key(name))
    const isLatest = call.request.query["resourceVersion"] === undefined
    return Effect.matchEffect(call.server.send(withPath(call.request)), {
      onSuccess: (received) => {
        const { response, body } = parse(received)
        if (body?.metadata.name === name.name) exchange.showed(body, isLatest)
        return Effect.succeed(response)
      },
      onFailure: (error) => {
        if (isLatest && saysMissing(call, error)) exchange.showedGone(name, undefined)
        return Effect.fail(error)
      },
    })
  })

/** One object, from a cache if the verb allows that and one can tell. */
export const get = (call: Call, name: ObjectRef.NamespacedName): Response => {
  const { resource, caches, server } = call
  const key = ObjectRef.key(name)
  call.observer?.onObject(resource, key, oldest(caches.map((cache) => cache.versionOf(key))))
  const respond = (cache: KindCache, object: KubeObject | undefined): Response => {
    if (object !== undefined) return Effect.succeed(new ParsedResponse(present(call, object)))
    return cache.holdsAll ? Effect.fail(notFound(call)) : getFromServer(call, name)
  }
  let stale: KindCache | undefined
  for (const cache of caches) {
    if (!mayServe(call, cache)) continue
    const known = cache.get(key)
    if (typeof known === "object") return respond(cache, known)
    if (known === "missing" && cache.holdsAll) return respond(cache, undefined)
    if (known === "unknown") stale ??= cache
  }
  if (stale === undefined) return getFromServer(call, name)
  const fetched = Effect.provideService(currentObject(resource, stale, key), Transport, server)
  return Effect.flatMap(fetched, (object) => respond(stale, object))
}

const listFromServer = (call: Call, query: Query | undefined): Response =>
  Effect.suspend(() => {
    const { request, info, resource, caches } = call
    const sent = resource.send()
    return Effect.flatMap(call.server.send(withPath(request)), (received) => {
      // It may predate a restore, which nothing would report.
      if (!resource.isContinuous(sent)) return listFromServer(call, query)
      const { response, body } = parse(received)
      const objects = body && itemsOf(call, body)
      const isWhole = !body?.metadata.continue && request.query["continue"] === undefined
      for (const { field } of query?.fields ?? []) resource.selectableFields.add(`${info.apiVersion} ${field}`)
      for (const cache of objects ? caches : []) {
        cache.observeList(body?.metadata.resourceVersion ?? "", objects ?? [], isWhole ? query : undefined)
      }
      return Effect.succeed(response)
    })
  })

const byKey = Order.mapInput(Order.String, ({ metadata }: KubeObject) => ObjectRef.key(metadata))

const listFromCache = (call: Call, cache: KindCache, query: Query): Response => {
  const candidates = cache.isKnown ? cache.candidates(query) : undefined
  const verdicts = candidates?.map(query.selects)
  if (candidates === undefined || verdicts?.includes(undefined)) return listFromServer(call, query)
  const objects = candidates.filter((_, index) => verdicts?.[index]).sort(byKey)
  const kind = call.intent === "metadata" ? "PartialObjectMetadataList" : `${cache.kind.kind}List`
  const metadata = { resourceVersion: cache.reached }
  const items = objects.map((object) => present(call, object))
  return Effect.succeed(new ParsedResponse({ kind, apiVersion: call.info.apiVersion, metadata, items }))
}

/** Which fields a selector may name is the server's to say, so it sees each one first. */
const hasSelectableFields = ({ resource, info }: Call, query: Query, cache: KindCache): boolean =>
  query.fields.every(
    ({ field }) =>
      resource.selectableFields.has(`${info.apiVersion} ${field}`) ||
      cache.query.fields.some((accepted) => accepted.field === field),
  )

/** A list. From a cache, which must hold all that it could match, it is whole and in the server's order. */
export const list = (call: Call): Response => {
  const { request, info, resource, caches } = call
  const { labelSelector = "", fieldSelector = "" } = request.query
  const selectors = { labels: String(labelSelector), fields: String(fieldSelector) }
  const query = Result.getOrUndefined(makeQuery(info, info.namespace, selectors))
  if (query === undefined) return listFromServer(call, undefined)
  call.observer?.onQuery(resource, query, oldest(caches.map(({ reached }) => reached)))
  const cache = caches.find(
    (each) => mayServe(call, each) && implies(query, each.query) && hasSelectableFields(call, query, each),
  )
  if (cache === undefined) return listFromServer(call, query)
  if (cache.isKnown) return listFromCache(call, cache, query)
  const refreshed = Effect.provideService(refresh(resource, cache), Transport, call.server)
  return Effect.flatMap(refreshed, () => listFromCache(call, cache, query))
}
