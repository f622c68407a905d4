// A model of an API server, which keeps its whole history, behind a link that is late, loses responses and breaks watches.
import { isDeepStrictEqual } from "node:util"
import { KubeError, RequestInfo, Selector, Transport } from "@kubeverb/core"
import { Context, Effect, Queue, Result, Stream } from "effect"
import type { World } from "./world.ts"

/** Is told of each write that the server makes for the fiber, whatever becomes of the response. */
export const OnWrite = Context.Reference<(entry: Entry) => void>("OnWrite", { defaultValue: () => () => {} })

/** One write. An object's `generation` is unique to that state, even across restores. */
export type Entry = { revision: number; plural: string; name: string; before; after }

const kinds = { configmaps: "ConfigMap", secrets: "Secret" }

export const merge = (target, patch) => {
  if (typeof patch !== "object" || patch === null || Array.isArray(patch)) return patch
  const merged = { ...target }
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete merged[key]
    else if (value !== undefined) merged[key] = merge(merged[key], value)
  }
  return merged
}

const json = (body, code = 200) => ({ code, headers: {}, body: JSON.stringify(body) })
const status = (code, reason, details = {}) => ({
  kind: "Status",
  status: "Failure",
  metadata: {},
  code,
  reason,
  details,
})
const refusal = (code, reason, details?) => json(status(code, reason, details), code)

export const makeServer = (world: World, { isOpaque }) => {
  const faults = { on: false }
  const watches = new Set<{ send: (entry: Entry) => void; end: (how: "cleanly" | "broken") => void }>()
  let history: Array<Entry> = []
  const used = new Set<string>()
  let revision = 1
  let compacted = 0
  let stamp = 0
  let downUntil = 0

  const version = (at: number) => (isOpaque ? `v${(at * 7919) % 10007}.${at}` : String(at))
  const revisionOf = (text) => Number(String(text).split(".").at(-1))
  const stateAt = (plural, at = Infinity) => {
    const objects = new Map()
    for (const { name, after, ...entry } of history) {
      if (entry.plural === plural && entry.revision <= at) objects.set(name, after)
    }
    return [...objects.values()].filter(Boolean)
  }
  const current = (plural, name) => history.findLast((each) => each.plural === plural && each.name === name)?.after

  /** Stores an object, or with none deletes it. Like the real server, it stores nothing if nothing changes. */
  const store = (plural, name, object, onWrite: (entry: Entry) => void = () => {}) => {
    const before = current(plural, name)
    if (isDeepStrictEqual(before, object)) return before
    // No client could tell two states of one object apart that have the same version in two histories.
    while (used.has(`${name} ${++revision}`));
    used.add(`${name} ${revision}`)
    const resourceVersion = version(revision)
    const metadata = { ...object?.metadata, name, namespace: "default", resourceVersion, generation: ++stamp }
    metadata.uid = before?.metadata.uid ?? `uid-${stamp}`
    const after = object && { ...object, apiVersion: "v1", kind: kinds[plural], metadata }
    const entry = { revision, plural, name, before, after }
    history.push(entry)
    world.note(`stored ${name} at ${revision}: ${after ? `state ${stamp} ${after.metadata.labels?.tier}` : "deleted"}`)
    onWrite(entry)
    for (const watch of watches) watch.send(entry)
    return after
  }

  const viewOf = ({ query, headers }) => {
    const selectors = { labels: query.labelSelector ?? "", fields: query.fieldSelector ?? "" }
    const isPartial = String(headers.accept).includes("PartialObjectMetadata")
    const show = (object) =>
      isPartial ? { apiVersion: "meta.k8s.io/v1", kind: "PartialObjectMetadata", metadata: object.metadata } : object
    return { selects: Result.getOrThrow(Selector.matcher(selectors)), show, isPartial }
  }

  const respond = (request, onWrite) => {
    const { verb, plural, name } = RequestInfo.fromRequest(request)!
    const { selects, show, isPartial } = viewOf(request)
    const body = request.body && JSON.parse(request.body)
    const stored = current(plural, name ?? body?.metadata?.name)
    if (verb === "list") {
      const at = request.query.resourceVersion ? revisionOf(request.query.resourceVersion) : revision
      if (at < compacted) return refusal(410, "Expired")
      if (at > revision) return refusal(500, "InternalError")
      const kind = isPartial ? "PartialObjectMetadataList" : `${kinds[plural]}List`
      return json({
        kind,
        metadata: { resourceVersion: version(at) },
        items: stateAt(plural, at).filter(selects).map(show),
      })
    }
    if (verb === "deletecollection") {
      const items = stateAt(plural).filter(selects)
      for (const { metadata } of items) store(plural, metadata.name, undefined, onWrite)
      return json({ kind: `${kinds[plural]}List`, metadata: { resourceVersion: version(revision) }, items })
    }
    if (verb === "create") {
      if (stored) return refusal(409, "AlreadyExists")
      return json(store(plural, body.metadata.name ?? `made-${stamp}`, body, onWrite), 201)
    }
    if (!stored) return refusal(404, "NotFound", { name, kind: plural })
    if (verb === "get") return json(show(stored))
    const { uid = stored.metadata.uid, resourceVersion = stored.metadata.resourceVersion } =
      body.metadata ?? body.preconditions ?? {}
    if (uid !== stored.metadata.uid || resourceVersion !== stored.metadata.resourceVersion)
      return refusal(409, "Conflict")
    if (verb === "patch") return json(store(plural, name, merge(stored, body), onWrite))
    if (verb === "update")
      return json(
        store(plural, name, { ...body, metadata: { ...stored.metadata, labels: body.metadata.labels } }, onWrite),
      )
    store(plural, name, undefined, onWrite)
    return json({ kind: "Status", status: "Success", metadata: {}, details: { name, uid } })
  }

  const pause = Effect.suspend(() => Effect.sleep(faults.on ? world.pick([1, 1, 1, 3, 10, 60, 400]) : 1))
  const unreachable = (request, mayHaveBeenSent) =>
    KubeError.make(request, { _tag: "Unreachable", mayHaveBeenSent }, "lost")

  const send = Effect.fnUntraced(function* (request) {
    yield* pause
    if (world.now() < downUntil) return yield* unreachable(request, false)
    const response = respond(request, yield* OnWrite)
    const what = `${request.method} ${request.path.split("/").slice(5).join("/")} ${request.query.fieldSelector ?? ""}`
    world.note(`${what}: ${response.code}`)
    yield* pause
    const isLost = faults.on && world.chance(0.05)
    world.note(`${what}: ${isLost ? "lost" : "received"}`)
    return isLost ? yield* unreachable(request, true) : response
  })

  const stream = Effect.fnUntraced(function* (request) {
    yield* pause
    if (world.now() < downUntil) return yield* unreachable(request, false)
    const { plural } = RequestInfo.fromRequest(request)!
    const { selects, show } = viewOf(request)
    const from = revisionOf(request.query.resourceVersion)
    const lines = yield* Queue.unbounded<string, unknown>()
    const emit = (type, object) => Queue.offerUnsafe(lines, `${JSON.stringify({ type, object })}\n`)
    // Like the real server, it accepts a version that it has not reached, and sends nothing older.
    const watch = {
      send: ({ before, after, ...entry }: Entry) => {
        if (entry.revision <= from) return
        const resourceVersion = version(entry.revision)
        const was = entry.plural === plural && before && selects(before)
        if (entry.plural === plural && after && selects(after)) emit(was ? "MODIFIED" : "ADDED", show(after))
        else if (was) emit("DELETED", show({ ...before, metadata: { ...before.metadata, resourceVersion } }))
        else if (world.chance(0.1)) emit("BOOKMARK", { metadata: { resourceVersion } })
      },
      end: (how) => {
        watches.delete(watch)
        // What was on its way may be lost.
        if (how === "cleanly") Queue.endUnsafe(lines as never)
        else Queue.offerUnsafe(lines, "break")
        isCut = how === "broken" && world.chance(0.5)
      },
    }
    let isCut = false
    if (from < compacted) emit("ERROR", status(410, "Expired"))
    else {
      history.forEach(watch.send)
      watches.add(watch)
    }
    yield* Effect.addFinalizer(() => Effect.sync(() => watches.delete(watch)))
    yield* Effect.forkScoped(
      Effect.delay(
        Effect.sync(() => watch.end("cleanly")),
        request.query.timeoutSeconds * 1000,
      ),
    )
    const lag = world.pick([[0], [1], [1], [0, 0, 5], [0, 20, 100], [50, 1000]])
    const body = Stream.fromQueue(lines).pipe(
      Stream.rechunk(1),
      Stream.tap(() => Effect.sleep(faults.on ? world.pick(lag) : 0)),
      Stream.tap((line) =>
        Effect.sync(() => world.note(`watch ${plural} ${line.match(/^break|[A-Z]{5,}|(?<=Version":")\d+/g)?.join()}`)),
      ),
      Stream.mapEffect((line) =>
        isCut || line === "break" ? unreachable(request, true) : Effect.succeed(Buffer.from(line)),
      ),
    )
    return { code: 200, headers: {}, body }
  })

  return {
    faults,
    store,
    current,
    stateAt,
    history: () => history,
    transport: Transport.make({ namespace: "default", send, stream, connect: () => Effect.die("no sockets") } as never),
    breakWatch: () => watches.size > 0 && world.pick([...watches]).end(world.pick(["cleanly", "broken"])),
    compact: () => (compacted = revision),
    /** Goes back to an earlier revision. Others' writes may take the server past the old one before a watch is back. */
    restore: (how: "bumped" | "plain" | "overtaken") => {
      world.note(`restore, ${how}`)
      const last = revision
      history = history.slice(0, Math.max(0, history.length - world.below(12)))
      revision = how === "bumped" ? last + 1000 : (history.at(-1)?.revision ?? 1)
      compacted = how === "bumped" ? revision : Math.min(compacted, revision)
      if (how === "overtaken") revision = last + 1
      downUntil = world.now() + world.pick([500, 3000])
      for (const watch of watches) watch.end("broken")
    },
  }
}
