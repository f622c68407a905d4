import type { BoundObjectReference, TokenRequestSpec } from "@kubeverb/kinds/authentication/v1"
import { issuer, issueToken, type Reference, type Subject } from "../auth/serviceAccountToken.ts"
import { invalid as invalidValue } from "../builtin/FieldError.ts"
import { badRequest, conflict, invalid, notFound } from "../Failure.ts"
import { entry, textAt } from "../json.ts"
import { type Call, fetch, type Handler } from "../request/Call.ts"
import { writeOptions } from "../request/options.ts"
import { describeBody } from "../resources/builtin.ts"
import { showTime } from "../schema/scalars.ts"
import { admitted } from "../verbs/admitted.ts"

const bindable: Readonly<Record<string, string>> = { Pod: "pods", Secret: "secrets", Node: "nodes" }

/** The claims of a token that is bound to an object, which must exist. */
const boundTo = (
  call: Call,
  { apiVersion = "v1", kind = "", name = "", uid }: BoundObjectReference,
): Partial<Subject> => {
  const plural = apiVersion === "v1" ? entry(bindable, kind) : undefined
  if (plural === undefined) {
    throw badRequest(
      `cannot bind token to object of type ${apiVersion.includes("/") ? "" : "/"}${apiVersion}, Kind=${kind}`,
    )
  }
  const object = call.store.get(plural, kind === "Node" ? "" : call.namespace, name)?.object
  if (object === undefined) throw notFound({ group: "", plural }, name)
  if (kind === "Pod" && textAt(object, "spec", "serviceAccountName") !== call.name) {
    const why = "running with different serviceaccount name."
    throw badRequest(`cannot bind token for serviceaccount ${JSON.stringify(call.name)} to pod ${why}`)
  }
  if (uid && uid !== object.metadata.uid) {
    const why = `the UID in the bound object reference (${uid}) does not match the UID in record`
    throw conflict({ group: "", plural: kind }, name, `${why}. The object might have been deleted and then recreated`)
  }
  const nodeName = textAt(object, "spec", "nodeName")
  const node: Reference = { name: nodeName, uid: call.store.get("nodes", "", nodeName)?.object.metadata.uid }
  return { [kind.toLowerCase()]: { name, uid: object.metadata.uid }, ...(nodeName && { node }) }
}

/** POST to a ServiceAccount's `/token`. */
export const createToken: Handler = function* (call) {
  const { namespace, name, now } = call
  const kind = describeBody("authentication.k8s.io/v1", "TokenRequest")
  const request = yield* admitted(call, kind, writeOptions(call, "CreateOptions"))
  if ((request.metadata.name ?? name) !== name) {
    const error = invalidValue(
      "metadata.name",
      request.metadata.name,
      "must match the service account name if specified",
    )
    throw invalid(kind, name, [error])
  }
  const { uid } = (yield* fetch(call)).metadata
  const spec = request["spec"] as TokenRequestSpec
  const seconds = spec.expirationSeconds ?? 0
  if (seconds < 600 || seconds > 2 ** 32) {
    const bound = seconds < 600 ? "less than 10 minutes" : "larger than 2^32 seconds"
    throw invalid(kind, "", [invalidValue("spec.expirationSeconds", seconds, `may not specify a duration ${bound}`)])
  }
  const audiences = spec.audiences?.length ? spec.audiences : [issuer]
  const subject = {
    namespace,
    serviceaccount: { name, uid },
    ...(spec.boundObjectRef && boundTo(call, spec.boundObjectRef)),
  }
  const token = issueToken(call, subject, audiences, seconds)
  const metadata = { ...request.metadata, name, uid, creationTimestamp: now }
  const status = { token, expirationTimestamp: showTime(Date.parse(now) + seconds * 1000) }
  const response = kind.encode({ ...request, metadata, status })
  return { code: 201, json: { ...response, spec: { boundObjectRef: null, ...spec, audiences } } }
}
