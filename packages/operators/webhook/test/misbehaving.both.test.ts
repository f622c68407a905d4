// How the mock and the real server treat a webhook on loopback that is not one of ours.
import { createServer } from "node:https"
import type { AddressInfo } from "node:net"
import { json } from "node:stream/consumers"
import { expect, it } from "@effect/vitest"
import { Transport } from "@kubeverb/core"
import { create, remove } from "@kubeverb/crud"
import { ConfigMap, MutatingWebhookConfiguration } from "@kubeverb/kinds"
import { cluster, controlPlane, unique } from "@kubeverb/test/cluster"
import * as Mock from "@kubeverb/transport-mock"
import { Effect, Schedule } from "effect"
import { newCertificate } from "./support.ts"

const patchOf = (operations) => ({ allowed: true, patchType: "JSONPatch", patch: btoa(JSON.stringify(operations)) })

/** The response to each object, by its name. */
const responses = {
  marks: patchOf([{ op: "add", path: "/data", value: { by: "first" } }]),
  denies: { allowed: false },
  "denies-with-200": { allowed: false, status: { code: 200, reason: "Because" } },
  "bad-patch": patchOf([{ op: "remove", path: "/absent/field" }]),
  "no-patch-type": { allowed: true, patch: btoa("[]") },
  "wrong-uid": { allowed: true, uid: "other" },
  "answers-500": 500,
  silent: undefined,
}

const listen = Effect.gen(function* () {
  const { ca, pair } = yield* newCertificate
  const calls = []
  const respond = async (incoming, outgoing) => {
    const { apiVersion, kind, request } = await json(incoming)
    const response = responses[request.name]
    calls.push(incoming.url.split("?")[0])
    if (response === 500) outgoing.writeHead(500).end()
    else if (response)
      outgoing
        .setHeader("content-type", "application/json")
        .end(JSON.stringify({ apiVersion, kind, response: { uid: request.uid, ...response } }))
  }
  const server = createServer(pair, (incoming, outgoing) => void respond(incoming, outgoing))
  yield* Effect.acquireRelease(
    Effect.callback((resume) => void server.listen(0, "127.0.0.1", () => resume(Effect.void))),
    () => Effect.sync(() => server.close().closeAllConnections()),
  )
  return { calls, url: `https://127.0.0.1:${(server.address() as AddressInfo).port}`, caBundle: btoa(ca) }
})

const register = Effect.fnUntraced(function* (name, clientConfig, failurePolicy = "Fail") {
  const webhook = {
    name: "a.b.c",
    clientConfig,
    failurePolicy,
    timeoutSeconds: 2,
    sideEffects: "None",
    admissionReviewVersions: ["v1"],
    rules: [{ apiGroups: [""], apiVersions: ["*"], resources: ["configmaps"], operations: ["*"] }],
    namespaceSelector: { matchLabels: { "kubernetes.io/metadata.name": (yield* Transport).namespace } },
  }
  yield* Effect.acquireRelease(create(MutatingWebhookConfiguration, { metadata: { name }, webhooks: [webhook] }), () =>
    Effect.ignore(remove(MutatingWebhookConfiguration, name)),
  )
})

const outcomeOf = (name) =>
  Effect.match(create(ConfigMap, { metadata: { name } }, { dryRun: true }), {
    onFailure: ({ code, status }) => `${code} ${status.message}`,
    onSuccess: ({ data }) => data?.by ?? "allowed",
  })
const until = (isSo) =>
  Effect.repeat(outcomeOf("marks"), { until: isSo, times: 400, schedule: Schedule.spaced("25 millis") })
const onBoth = (name, body) =>
  it.live(name, () =>
    Effect.provide(Effect.scoped(Effect.gen(body)), controlPlane ? cluster : Mock.layer({ loopbackWebhooks: true })),
  )

for (const policy of ["Fail", "Ignore"]) {
  onBoth(`the failure policy ${policy} covers calls that fail, and not denials or bad patches`, function* () {
    const { url, caBundle } = yield* listen
    yield* register(unique("hook"), { url, caBundle }, policy)
    yield* until((outcome) => outcome === "first")
    const failed = (why) =>
      policy === "Ignore"
        ? "allowed"
        : expect.stringMatching(`^500 Internal error occurred: failed calling webhook "a.b.c": ${why}`)
    expect(yield* Effect.forEach(Object.keys(responses), outcomeOf)).toEqual([
      "first",
      '400 admission webhook "a.b.c" denied the request without explanation',
      '400 admission webhook "a.b.c" denied the request: Because',
      expect.stringMatching(/^500 Internal error occurred/),
      failed("received invalid webhook response: webhook returned response.patch but not response.patchType"),
      failed('received invalid webhook response: expected response.uid=".*", got "other"'),
      failed("failed to call webhook"),
      failed("failed to call webhook: .*(deadline exceeded|Timeout)"),
    ])
  })
}

onBoth("configurations are called in the order of their names, and only with a CA that fits", function* () {
  const [{ url, caBundle, calls }, prefix] = [yield* listen, unique("hook")]
  for (const name of ["b", "a", "c"]) yield* register(`${prefix}-${name}`, { url: `${url}/${name}`, caBundle })
  let last
  yield* until(() => (last = calls.splice(0)).length === 3)
  expect(last).toEqual(["/a", "/b", "/c"])
  yield* register(`${prefix}-d`, { url, caBundle: btoa((yield* newCertificate).ca) })
  expect(yield* until((outcome) => outcome !== "first")).toMatch(/^500 .*failed to call webhook: .*certificate/)
})

it.live.skipIf(controlPlane)(
  "unless it is asked to, the mock passes over a url, and it always passes over a Service",
  () =>
    Effect.gen(function* () {
      const { url, caBundle, calls } = yield* listen
      const outcomeWith = (clientConfig, options?) =>
        Effect.andThen(register("hook", clientConfig), outcomeOf("denies")).pipe(
          Effect.scoped,
          Effect.provide(Mock.layer(options)),
        )
      expect(yield* outcomeWith({ url, caBundle })).toBe("allowed")
      expect(yield* outcomeWith({ service: { name: "hook", namespace: "default" } }, { loopbackWebhooks: true })).toBe(
        "allowed",
      )
      expect(calls).toEqual([])
    }),
)
