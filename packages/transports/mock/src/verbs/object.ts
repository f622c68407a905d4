import { fetch, find, type Handler } from "../request/Call.ts"
import { objectIn } from "../request/object.ts"
import { writeOptions } from "../request/options.ts"
import { formOf } from "../request/present.ts"
import { main } from "../write/parts.ts"
import { commit } from "../write/stages.ts"
import { checkReached, revisionOf } from "./list.ts"
import { patch } from "./patch.ts"
import type { View } from "./View.ts"

/** POST to a collection. */
export const create: Handler = (call) => {
  const form = formOf(call)
  const options = writeOptions(call, "CreateOptions")
  const object = objectIn(call, call.resource, options)
  const draft = { ...options, place: call, part: main, warnings: call.warnings, live: undefined, object }
  return { code: 201, json: form.one(call, commit({ ...draft, verb: "create" })) }
}

const get =
  (view: View): Handler =>
  (call) => {
    checkReached(call, revisionOf(call))
    return { code: 200, json: formOf(call).one(call, view.show(view.open(call, fetch(call)))) }
  }

const update =
  (view: View): Handler =>
  (call) => {
    const [form, place, stored] = [formOf(call), view.place(call), find(call)]
    const options = writeOptions(call, "UpdateOptions")
    const object = objectIn(call, place.resource, options)
    const live = stored && view.open(call, stored)
    const draft = { ...options, place, part: view.part, warnings: call.warnings, live, object }
    return { code: live ? 200 : 201, json: form.one(call, view.commit({ ...draft, verb: "replace" }, call)) }
  }

/** GET, PUT and PATCH of one object, or of a subresource. */
export const handlersOf = (view: View): Record<"get" | "update" | "patch", Handler> => ({
  get: get(view),
  update: update(view),
  patch: patch(view),
})
