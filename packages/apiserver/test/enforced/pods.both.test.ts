import { expect } from "@effect/vitest"
import { Transport } from "@kubeverb/core"
import { onCluster } from "@kubeverb/test/cluster"
import { Effect } from "effect"
import { causes, get, owners, patch, send } from "../engine/http.ts"
import { app, ok, podOf, stable, transcript } from "./transcript.ts"

const given = Effect.fnUntraced(function* (spec: object = {}, name = "a") {
  const path = `/api/v1/namespaces/${(yield* Transport).namespace}/pods`
  yield* ok(send("POST", `${path}?fieldManager=maker`, podOf(spec, { name })))
  return `${path}/${name}`
})

const causesOf = (requests: Record<string, ReturnType<typeof send>>) =>
  Effect.all(
    Object.fromEntries(
      Object.entries(requests).map(([name, request]) => [
        name,
        Effect.map(request, (answer) => (answer.code === 422 ? causes(answer).sort() : answer.code)),
      ]),
    ),
  )

onCluster("binding", function* () {
  const [pod, gated] = [yield* given(), yield* given({ schedulingGates: [{ name: "g" }] }, "gated")]
  const target = { name: "node" }
  const bind = (metadata: object, to: object = target, query = "") =>
    send("POST", `${pod}/binding${query}`, { metadata: { name: "a", ...metadata }, target: to })
  expect(
    yield* transcript({
      "another name": bind({ name: "b" }),
      "no node": bind({}, { kind: "Pod" }),
      gated: send("POST", `${gated}/binding`, { metadata: { name: "gated" }, target }),
      missing: send("POST", `${pod}b/binding`, { metadata: { name: "ab" }, target }),
      "dry run": bind({}, target, "?dryRun=All"),
      "through bindings": send("POST", pod.replace("pods/a", "bindings"), {
        metadata: { name: "a", annotations: { a: "b" }, labels: { c: "d" } },
        target,
      }),
      again: bind({}),
    }),
  ).toMatchSnapshot()
  expect((yield* bind({ uid: "1" })).code).toBe(409)
  const { metadata, spec, status } = yield* get(pod)
  expect(
    yield* stable([metadata.annotations, metadata.labels, metadata.generation, spec.nodeName, status]),
  ).toMatchSnapshot()
})

onCluster("ephemeral containers", function* () {
  const pod = yield* given({ volumes: [{ name: "v" }] })
  const debug = { ...app, name: "debug" }
  const write = (more: object, spec = {}, metadata = {}) =>
    patch("strategic", `${pod}/ephemeralcontainers?fieldManager=m`, {
      metadata,
      spec: { ephemeralContainers: [{ ...debug, ...more }], ...spec },
    })
  expect(
    yield* causesOf({
      "no image": write({ image: "" }),
      forbidden: write({
        resources: { limits: { cpu: "1" } },
        livenessProbe: { exec: { command: ["a"] } },
        restartPolicy: "Always",
      }),
      mounts: write({
        volumeMounts: [
          { name: "v", mountPath: "/v", subPath: "a" },
          { name: "w", mountPath: "/w" },
        ],
      }),
      added: write({}, { hostname: "ignored" }, { labels: { a: "ignored" } }),
      removed: patch("merge", `${pod}/ephemeralcontainers`, { spec: { ephemeralContainers: null } }),
      "an ordinary update": patch("merge", `${pod}?dryRun=All`, { metadata: { labels: { a: "b" } } }),
    }),
  ).toMatchSnapshot()
  const stored = yield* get(pod)
  expect([
    stored.metadata.labels,
    stored.metadata.generation,
    stored.spec.hostname,
    owners(stored)["m"],
  ]).toMatchSnapshot()
})

onCluster("resize", function* () {
  const resources = { requests: { cpu: "100m", memory: "64Mi" }, limits: { cpu: "1" } }
  const init = { ...app, name: "init", resources }
  const pod = yield* given({ containers: [{ ...app, resources }], initContainers: [init] })
  const write = (spec: object, metadata = {}) => patch("strategic", `${pod}/resize?fieldManager=m`, { metadata, spec })
  const to = (resources: object, more = {}) => ({ containers: [{ name: "app", resources, ...more }] })
  expect(
    yield* causesOf({
      "above the limit": write(to({ requests: { cpu: "2" } })),
      removed: write(to({ requests: { memory: null }, limits: null })),
      storage: write(to({ requests: { "ephemeral-storage": "1Gi" } })),
      init: write({ initContainers: [{ name: "init", resources: { requests: { cpu: "200m" } } }] }),
      added: write({ containers: [{ ...app, name: "more" }] }),
      renamed: patch("json", `${pod}/resize`, [{ op: "replace", path: "/spec/containers/0/name", value: "other" }]),
      "another class": patch("strategic", `${yield* given({}, "b")}/resize`, { spec: to({ requests: { cpu: "1" } }) }),
      "a whole pod": patch("strategic", `${yield* given({ resources }, "c")}/resize`, {
        spec: to({ requests: { cpu: "10m" } }),
      }),
      resized: write({ ...to({ requests: { cpu: "200m" } }), hostname: "ignored" }, { labels: { a: "ignored" } }),
    }),
  ).toMatchSnapshot()
  const stored = yield* get(pod)
  expect([
    stored.metadata.labels,
    stored.metadata.generation,
    stored.spec.containers,
    owners(stored)["m"],
  ]).toMatchSnapshot()
})
