import { Check } from "@kubeverb/core"
import type { Pod, Service } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import { badRequest, Failure, notFound } from "../Failure.ts"
import { byText, isRecord } from "../json.ts"
import type { Call } from "../request/Call.ts"
import type { MockResponse } from "../request/MockRequest.ts"
import { behaviorOf, fetchPod } from "./lookUp.ts"
import type { ProxiedResponse } from "./PodBehavior.ts"
import { runHandler } from "./runHandler.ts"

interface Backend {
  readonly pod: Pod
  readonly port: number
}

const unavailable = (message: string): Failure => new Failure(503, "ServiceUnavailable", message)

const portsOf = ({ spec }: Pod): Array<{ name?: string | undefined; containerPort: number }> =>
  (spec?.containers ?? []).flatMap(({ ports = [] }) => ports)

const inPod = (call: Call, name: string, port: string): Backend => {
  const pod = fetchPod(call, name)
  if (!/^\d*$/.test(port)) throw badRequest(`a pod's port must be a number, but is "${port}"`)
  return { pod, port: port ? Number(port) : (portsOf(pod)[0]?.containerPort ?? 80) }
}

/** No controller keeps endpoints here, so it is the first pod that the Service selects, ready or not. */
const behindService = (call: Call, name: string, port: string): Backend => {
  const service = call.store.get("services", call.namespace, name)?.object as Service | undefined
  if (service === undefined) throw notFound({ group: "", plural: "services" }, name)
  const offered = service.spec?.ports?.find((each) => (each.name ?? "") === port || String(each.port) === port)
  if (offered === undefined && /^\d+$/.test(port))
    throw unavailable(`no service port ${port} found for service "${name}"`)
  const selector = Object.entries(service.spec?.selector ?? {})
  const [first] = call.store
    .list("pods", call.namespace)
    .map(({ object }) => (object as Pod).metadata)
    .filter(({ labels }) => selector.length > 0 && selector.every(([key, value]) => labels?.[key] === value))
    .map((metadata) => metadata.name)
    .toSorted(byText)
  const pod = first === undefined ? undefined : fetchPod(call, first)
  const target = offered?.targetPort
  const number =
    typeof target === "string" ? pod && portsOf(pod).find((it) => it.name === target)?.containerPort : target
  if (pod === undefined || number === undefined) throw unavailable(`no endpoints available for service "${call.name}"`)
  return { pod, port: number }
}

const problemWith = Check.options<ProxiedResponse>({ code: true, headers: true, body: true })

/** Any request under the `/proxy` of a Pod or a Service, which is named as `name`, `name:port` or `scheme:name:port`. */
export const proxy = (call: Call): Effect.Effect<MockResponse, string> => {
  const [name = "", port = ""] = call.name.split(":").slice(-2)
  const backend = (call.resource.plural === "pods" ? inPod : behindService)(call, name, port)
  const behavior = behaviorOf(call, backend.pod, "proxy")
  const { method, query = {}, headers = {}, body = "" } = call.request
  const path = /^(?:\/[^/]*){7}(\/.*)/.exec(call.request.path)?.[1] ?? "/"
  const request = { ...backend, method, path, query, headers, body: Buffer.from(body).toString() }
  return runHandler(() => behavior(request)).pipe(
    Effect.filterOrFail(
      (response): boolean => isRecord(response),
      () => `the pod's behavior returned no { code, headers, body } for ${method} ${request.path}`,
    ),
    Effect.filterOrFail(
      (response): boolean => problemWith(response) === undefined,
      (response) => `in what the pod's behavior returned, ${problemWith(response)}`,
    ),
    Effect.map(({ code = 200, headers, body = "" }) => ({
      code,
      headers: Object.fromEntries(new Headers(headers)),
      body,
    })),
  )
}
