import { type Errors, invalid, notSupported } from "../builtin/FieldError.ts"
import { badRequest, detailsOf, Failure, unexpected } from "../Failure.ts"
import { isRecord } from "../json.ts"
import type { Call, Handler } from "../request/Call.ts"
import { bodyOf, orRefuse } from "../request/object.ts"
import { checkDryRun, flag, integer, refuseOptions } from "../request/options.ts"
import { formOf } from "../request/present.ts"
import type { Item } from "../resources/Resource.ts"
import { named } from "../schema/compile.ts"
import { decode } from "../schema/decode.ts"
import { type DeleteOptions, remove } from "../write/remove.ts"
import { pageOf } from "./list.ts"

const policies = ["Foreground", "Background", "Orphan"]

/** Checks DeleteOptions. */
export function* checkDeleteOptions({
  orphanDependents,
  propagationPolicy: policy,
  dryRun = [],
}: DeleteOptions): Errors {
  if (policy !== undefined && orphanDependents !== undefined) {
    yield invalid("propagationPolicy", policy, "orphanDependents and deletionPropagation cannot be both set")
  }
  if (policy !== undefined && !policies.includes(policy))
    yield notSupported("propagationPolicy", policy, [...policies, "nil"])
  yield* checkDryRun(dryRun)
}

const fromBody = (call: Call): DeleteOptions => {
  const { value, problem } = bodyOf(call)
  if (!isRecord(value)) throw badRequest(problem ?? "DeleteOptions must be an object")
  if ((value["kind"] || "DeleteOptions") !== "DeleteOptions") throw unexpected("the body must be DeleteOptions")
  const schema = named("io.k8s.apimachinery.pkg.apis.meta.v1.DeleteOptions")
  return orRefuse(() => decode(schema, value) as Item, badRequest) as DeleteOptions
}

const fromQuery = (call: Call): DeleteOptions => ({
  dryRun: call.query("dryRun"),
  gracePeriodSeconds: integer(call, "gracePeriodSeconds"),
  orphanDependents: flag(call, "orphanDependents"),
  propagationPolicy: call.query("propagationPolicy")[0],
})

/** With a body, the query is not read at all, not even its `dryRun`. */
const optionsOf = (call: Call): DeleteOptions => {
  const options = call.body.isEmpty ? fromQuery(call) : fromBody(call)
  refuseOptions("DeleteOptions", checkDeleteOptions(options))
  return options
}

/** DELETE of one object. */
export const deleteOne: Handler = function* (call) {
  const form = formOf(call)
  const options = optionsOf(call)
  const { object, isGone } = yield* remove(call, options, call.warnings)
  if (!isGone || call.resource.rules.deleteReturnsObject) {
    return { code: !isGone && options.orphanDependents === false ? 202 : 200, json: form.one(call, object) }
  }
  const details = { ...detailsOf(call.resource, call.name), uid: object.metadata.uid }
  return { code: 200, json: { kind: "Status", apiVersion: "v1", metadata: {}, status: "Success", details } }
}

/** DELETE of a collection. It responds with the objects as they were. */
export const deleteMany: Handler = function* (call) {
  const form = formOf(call)
  const options = optionsOf(call)
  const { objects, metadata } = yield* pageOf(call)
  for (const object of objects) {
    try {
      yield* remove({ ...call, name: object.metadata.name }, options, call.warnings, call)
    } catch (thrown) {
      // Another request may have deleted it while this one waited.
      if (!(thrown instanceof Failure) || thrown.status.reason !== "NotFound") throw thrown
    }
  }
  return { code: 200, json: form.many(call, objects, metadata) }
}
