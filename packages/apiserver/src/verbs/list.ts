import { type Errors, forbidden, notSupported } from "../builtin/FieldError.ts"
import { badRequest, expired, Failure, unexpected } from "../Failure.ts"
import { at } from "../json.ts"
import { readJson } from "../request/body.ts"
import type { Call, Handler } from "../request/Call.ts"
import { flag, integer, refuseOptions, text } from "../request/options.ts"
import { formOf, type ListMeta } from "../request/present.ts"
import { selectorOf } from "../request/selector.ts"
import type { Item } from "../resources/Resource.ts"
import type { Snapshot } from "../store/Collection.ts"
import type { Task } from "../Task.ts"

/** The resourceVersion that a call names; 0 for none. A malformed one is a 500, unless `refuse` says otherwise. */
export const revisionOf = (call: Call, refuse = unexpected): number => {
  const given = text(call, "resourceVersion")
  if (/^\d*$/.test(given)) return Number(given)
  const why = `strconv.ParseUint: parsing ${JSON.stringify(given)}: invalid syntax`
  throw refuse(`resourceVersion: Invalid value: ${JSON.stringify(given)}: ${why}`)
}

/** Refuses to read at a revision that is yet to come. */
export const checkReached = ({ store }: Call, revision: number): void => {
  if (revision <= store.revision) return
  const causes = [{ reason: "ResourceVersionTooLarge", message: "Too large resource version" }]
  const message = `Timeout: Too large resource version: ${revision}, current: ${store.revision}`
  throw new Failure(504, "Timeout", message, { causes, retryAfterSeconds: 1 })
}

function* checkOptions(call: Call): Errors {
  const field = "resourceVersionMatch"
  const version = text(call, "resourceVersion")
  const match = text(call, "resourceVersionMatch")
  if (flag(call, "sendInitialEvents") !== undefined) {
    yield forbidden("sendInitialEvents", "sendInitialEvents is forbidden for list")
  }
  if (!match) return
  if (!version) yield forbidden(field, `${field} is forbidden unless resourceVersion is provided`)
  if (text(call, "continue")) yield forbidden(field, `${field} is forbidden when continue is provided`)
  if (match !== "Exact" && match !== "NotOlderThan") yield notSupported(field, match, ["Exact", "NotOlderThan", ""])
  if (match === "Exact" && version === "0")
    yield forbidden(field, `${field} "exact" is forbidden for resourceVersion "0"`)
}

/** Where a page starts: after this key, among the objects of this revision. Revision -1 is the latest. */
interface Cursor {
  readonly rv: number
  readonly start: string
}

const tokenOf = (cursor: Cursor): string => Buffer.from(JSON.stringify(cursor)).toString("base64url")

const cursorOf = (call: Call, limit: number): Cursor => {
  const token = text(call, "continue")
  const match = text(call, "resourceVersionMatch")
  const revision = revisionOf(call, (why) => badRequest(`invalid resource version: ${why}`))
  const latest = call.store.revision
  if (token === "") {
    checkReached(call, revision)
    return { rv: match === "Exact" || (!match && revision && limit) ? revision : latest, start: "" }
  }
  if (revision !== 0) throw badRequest("specifying resource version is not allowed when using continue")
  const { value } = readJson(Buffer.from(token, "base64url").toString())
  const rv = at(value, ["rv"])
  const start = at(value, ["start"])
  if (typeof rv === "number" && rv <= latest && typeof start === "string") return { rv: rv < 0 ? latest : rv, start }
  throw badRequest("invalid continue token: continue key is not valid")
}

const tooOld = ({ start }: Cursor): Failure => {
  if (start === "") return expired("The resourceVersion for the provided list is too old.")
  const failure = expired(
    "The provided continue parameter is too old to display a consistent list result. Start a new list without it, " +
      "or go on with the token in this response, which may miss or repeat changes.",
  )
  failure.status.metadata = { continue: tokenOf({ rv: -1, start }) }
  return failure
}

const firstAfter = (snapshot: Snapshot, key: string): number => {
  let low = 0
  let high = snapshot.length
  while (low < high) {
    const middle = (low + high) >>> 1
    if ((snapshot[middle]?.[0] ?? "") <= key) low = middle + 1
    else high = middle
  }
  return low
}

/** One page of the objects that a call selects, in the order of their namespaces and names. */
export function* pageOf(call: Call): Task<{ readonly objects: Array<Item>; readonly metadata: ListMeta }> {
  const selects = selectorOf(call)
  // At resourceVersion 0 the server responds from its cache, which it does not page.
  const isCached = text(call, "resourceVersion") === "0" && !text(call, "continue")
  const limit = isCached ? 0 : Math.max(0, integer(call, "limit") ?? 0)
  refuseOptions("ListOptions", checkOptions(call))
  const cursor = cursorOf(call, limit)
  const snapshot = call.store.collection(call.resource.storage).snapshot(call.namespace, cursor.rv)
  if (snapshot === undefined) throw tooOld(cursor)

  const objects: Array<Item> = []
  let next = firstAfter(snapshot, cursor.start)
  while (next < snapshot.length && objects.length < (limit || Infinity)) {
    const batch = snapshot.slice(next, next + (limit || Infinity) - objects.length).map(([, { object }]) => object)
    next += batch.length
    for (const object of yield* call.resource.fromStored(batch)) if (selects(object)) objects.push(object)
  }
  const resourceVersion = String(cursor.rv)
  if (next === snapshot.length) return { objects, metadata: { resourceVersion } }
  const token = tokenOf({ rv: cursor.rv, start: snapshot[next - 1]?.[0] ?? "" })
  const isFiltered = text(call, "labelSelector") || text(call, "fieldSelector")
  const remainingItemCount = isFiltered ? undefined : snapshot.length - next
  return { objects, metadata: { resourceVersion, continue: token, remainingItemCount } }
}

/** GET of a collection. */
export const list: Handler = function* (call) {
  const form = formOf(call)
  const { objects, metadata } = yield* pageOf(call)
  return { code: 200, json: form.many(call, objects, metadata) }
}
