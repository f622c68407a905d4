import { type Call, fetch, find, type Handler, type Reply } from "../request/Call.ts"
import { objectIn } from "../request/object.ts"
import { writeOptions } from "../request/options.ts"
import { formOf } from "../request/present.ts"
import type { Task } from "../Task.ts"
import { retryIfStale } from "../write/compareAndSwap.ts"
import { main } from "../write/parts.ts"
import { commit } from "../write/stages.ts"
import { checkReached, revisionOf } from "./list.ts"
import { patch } from "./patch.ts"
import type { View } from "./View.ts"

/** POST to a collection. */
export const create: Handler = (call) =>
  retryIfStale(function* () {
    const form = formOf(call)
    const options = writeOptions(call, "CreateOptions")
    const object = objectIn(call, call.resource, options)
    const draft = { ...options, target: call, part: main, warnings: call.warnings, live: undefined, object }
    return { code: 201, json: form.one(call, yield* commit({ ...draft, verb: "create" })) }
  })

function* get(view: View, call: Call): Task<Reply> {
  checkReached(call, revisionOf(call))
  return { code: 200, json: formOf(call).one(call, view.show(view.open(call, yield* fetch(call)))) }
}

function* update(view: View, call: Call): Task<Reply> {
  const form = formOf(call)
  const target = view.target(call)
  const stored = yield* find(call)
  const options = writeOptions(call, "UpdateOptions")
  const object = objectIn(call, target.resource, options)
  const live = stored && view.open(call, stored)
  const draft = { ...options, target, part: view.part, warnings: call.warnings, live, object }
  return { code: live ? 200 : 201, json: form.one(call, yield* view.commit({ ...draft, verb: "replace" }, call)) }
}

/** GET, PUT and PATCH of one object, or of a subresource. */
export const handlersOf = (view: View): Record<"get" | "update" | "patch", (call: Call) => Task<Reply>> => ({
  get: (call) => get(view, call),
  update: (call) => retryIfStale(() => update(view, call)),
  patch: (call) => retryIfStale(() => patch(view, call)),
})
