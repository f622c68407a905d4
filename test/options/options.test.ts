// Every public function that takes options refuses one that it does not know, and sends nothing.
// A new one fails the first test until it has a line in `calls`, or a reason in `exempt`.
import { expect, it } from "@effect/vitest"
import { apply, applyManifest } from "@kubeverb/apply"
import { Client } from "@kubeverb/client"
import * as Copy from "@kubeverb/copy"
import { Impersonation, KubeRequest, retryOnConflict, Selector, waitForCrd } from "@kubeverb/core"
import { Crd } from "@kubeverb/crd"
import * as Crud from "@kubeverb/crud"
import { enrichErrors } from "@kubeverb/enrich"
import * as Fluent from "@kubeverb/fluent"
import * as Compat from "@kubeverb/fluent-compat"
import { Deployment, Pod } from "@kubeverb/kinds"
import { load, parse } from "@kubeverb/manifest"
import * as Middlewares from "@kubeverb/middleware"
import {
  cache,
  Controller,
  EventRecorder,
  LeaderElection,
  Operator,
  own,
  Probes,
  Trigger,
  WorkQueue,
} from "@kubeverb/operator"
import { checkRoundTrips, serveWebhooks } from "@kubeverb/operator-testing"
import * as Status from "@kubeverb/patch-status"
import * as Pods from "@kubeverb/pod"
import { raw, rawStream } from "@kubeverb/raw"
import { explore, explorePromise, simulate, simulatePromise } from "@kubeverb/simulation"
import * as Sync from "@kubeverb/sync"
import { scripted } from "@kubeverb/test/scripted"
import { ControlPlane, eventually, Fault, MockServer, startMock } from "@kubeverb/testing"
import { Fetch } from "@kubeverb/transport-fetch"
import { Http } from "@kubeverb/transport-http"
import { InCluster } from "@kubeverb/transport-in-cluster"
import { Kubeconfig } from "@kubeverb/transport-kubeconfig"
import { Mock } from "@kubeverb/transport-mock"
import { informer, reflector, Store, waitFor, watch } from "@kubeverb/watch"
import { Admission, Certificate, Webhook } from "@kubeverb/webhook"
import {
  ensure,
  Policy,
  restart,
  rolloutHistory,
  rolloutStatus,
  rolloutUndo,
  runToCompletion,
  terminal,
  Workload,
} from "@kubeverb/workload"
import { Cause, Effect, Exit, Layer, Result, Schema, Stream } from "effect"
import { takingOptions } from "./takingOptions.ts"

// With no plural, so that a verb which began with discovery would be seen to send something.
const Widget = { apiVersion: "example.com/v1", kind: "Widget" }
const widget = { ...Widget, metadata: { name: "a" }, status: {} }
const ready = { type: "Ready", status: "True" }
const description = { name: "a", containers: [{ name: "a", image: "a", ports: [80] }] }
const crdOptions = {
  group: "example.com",
  version: "v1",
  kind: "Widget",
  plural: "widgets",
  scope: "Namespaced",
  spec: Schema.Struct({}),
}
const crd = Crd.make(crdOptions)
const reconcile = () => Effect.void
const controller = Controller.make(Pod, { reconcile })
const operator = Operator.make({ name: "a", controllers: [controller] })
const webhooks = { name: "a", webhooks: [] }
const absent = `${import.meta.dirname}/absent`
const loopback = { host: "127.0.0.1", port: 0 }
const configurationOf = (webhook) =>
  Webhook.configurations({ name: "a", webhooks: [webhook] }, { url: "https://127.0.0.1" })

/**
 * Each is given the options `o`, and a transport `layer`. It may throw or reject, or return a Result, an Effect, a Stream, a
 * Layer or a middleware. A name with a space after it is one more use of a function, such as a method.
 */
const calls: Record<string, (o: object, layer: Layer.Layer<never>) => unknown> = {
  "apply apply": (o) => apply(Widget, widget, o),
  "apply applyManifest": (o) => applyManifest(widget, o),
  "client contexts": (o) => Client.contexts({ path: absent, ...o }),
  "client layer": (o) => Client.layer({ path: absent, ...o }),
  "client layer request": (o) =>
    Effect.flatMap(MockServer.start(), ({ kubeconfig }) =>
      Effect.provide(raw("/version"), Client.layer({ kubeconfig, ...o })),
    ),
  "core Impersonation.toHeaders": (o) => Impersonation.toHeaders({ user: "a", ...o }),
  "core KubeRequest.make": (o) => KubeRequest.make({ verb: "a", path: "/", ...o }),
  "core Selector.matcher": (o) => Selector.matcher(o),
  "core retryOnConflict": (o) => retryOnConflict(raw("/"), o),
  "core waitForCrd": (o) => waitForCrd(crd.definition, o),
  "crd Crd.addVersion": (o) =>
    Crd.addVersion(crd, Crd.make({ ...crdOptions, version: "v2" }), {
      toStorage: (a) => a,
      fromStorage: (a) => a,
      ...o,
    }),
  "crd Crd.install": (o) => Crd.install(crd, o),
  "crd Crd.make": (o) => Crd.make({ ...crdOptions, ...o }),
  "crd Crd.migrate": (o) => Crd.migrate(crd, o),
  "crud addFinalizer": (o) => Crud.addFinalizer(Widget, "a", "a", o),
  "crud create": (o) => Crud.create(Widget, widget, o),
  "crud evict": (o) => Crud.evict(Widget, "a", o),
  "crud get": (o) => Crud.get(Widget, "a", o),
  "crud getOption": (o) => Crud.getOption(Widget, "a", o),
  "crud list": (o) => Crud.list(Widget, o),
  "crud listPage": (o) => Crud.listPage(Widget, o),
  "crud listStream": (o) => Crud.listStream(Widget, o),
  "crud modify": (o) => Crud.modify(Widget, "a", (same) => same, o),
  "crud ownerReference": (o) => Crud.ownerReference(Widget, widget, o),
  "crud patch": (o) => Crud.patch(Widget, "a", Crud.Patch.merge({}), o),
  "crud remove": (o) => Crud.remove(Widget, "a", o),
  "crud removeAll": (o) => Crud.removeAll(Widget, { all: true, ...o }),
  "crud removeFinalizer": (o) => Crud.removeFinalizer(Widget, "a", "a", o),
  "crud replace": (o) => Crud.replace(Widget, widget, o),
  "crud scale": (o) => Crud.scale(Widget, "a", 1, o),
  "enrich enrichErrors": (o) => enrichErrors(o),
  "fluent K8s": (o, transport) => Fluent.connect({ transport }).K8s(Widget, o).Get(),
  "fluent K8s Apply": (o, transport) => Fluent.connect({ transport }).K8s(Widget).Apply(widget, o),
  "fluent K8s Watch": (o, transport) => Fluent.connect({ transport }).K8s(Widget).Watch(reconcile, o),
  "fluent configure": (o) => Fluent.configure(o),
  "fluent connect": (o) => Fluent.connect(o),
  "fluent contexts": (o) => Fluent.contexts({ kubeconfig: absent, ...o }),
  "fluent iterate": (o, transport) => Fluent.connect({ transport }).iterate(rawStream("/"), o),
  "fluent open": (o, transport) => Fluent.connect({ transport }).open(raw("/"), o),
  "fluent run": (o, transport) => Fluent.connect({ transport }).run(raw("/"), o),
  "fluent-compat K8s": (o, transport) => Compat.connect({ transport }).K8s(Widget, o).Delete("a"),
  "fluent-compat connect": (o) => Compat.connect(o),
  "manifest load": (o) => load(absent, o),
  "manifest parse": (o) => parse(JSON.stringify(widget), o),
  "middleware impersonate": (o) => Middlewares.impersonate({ user: "a", ...o }),
  "middleware logging": (o) => Middlewares.logging(o),
  "middleware rateLimit": (o) => Middlewares.rateLimit({ perSecond: 1, ...o }),
  "middleware retry": (o) => Middlewares.retry(o),
  "middleware warnings": (o) => Middlewares.warnings(o),
  "operator Controller.make": (o) => Controller.run(Controller.make(Pod, { reconcile, ...o })),
  "operator Controller.reconcileOnce": (o) => Controller.reconcileOnce(controller, "a", o),
  "operator Controller.run": (o) => Controller.run(controller, o),
  "operator EventRecorder.make": (o) => EventRecorder.make({ controller: "a", ...o }),
  "operator LeaderElection.run": (o) => LeaderElection.run(Effect.void, { name: "a", ...o }),
  "operator Operator.make": (o) => Operator.run(Operator.make({ name: "a", controllers: [controller], ...o })),
  "operator Operator.manifests": (o) => Operator.manifests(operator, { image: "a", namespace: "a", ...o }),
  "operator Operator.run": (o) => Operator.run(operator, o),
  "operator Operator.start": (o) => Operator.start(operator, o),
  "operator Probes.serve": (o) => Probes.serve({ ...loopback, ...o }),
  "operator Trigger.fromKind": (o) =>
    Controller.run(Controller.make(Pod, { reconcile, triggers: [Trigger.fromKind({ kind: Pod, ...o }, () => [])] })),
  "operator WorkQueue.make": (o) => WorkQueue.make({ name: "a", handler: reconcile, ...o }),
  "operator cache": (o) => cache({ kinds: [Pod], ...o }),
  "operator own": (o) => own(Pod, { metadata: { name: "a" } }, o),
  "operator-testing checkRoundTrips": (o) => checkRoundTrips(crd, o),
  "operator-testing serveWebhooks": (o) => serveWebhooks(webhooks, o),
  "patch-status applyStatus": (o) => Status.applyStatus(Widget, widget, o),
  "patch-status patchStatus": (o) => Status.patchStatus(Widget, widget, o),
  "patch-status setCondition": (o) => Status.setCondition(Widget, "a", ready, o),
  "patch-status setConditions": (o) => Status.setConditions(Widget, "a", [ready], o),
  "pod attach": (o) => Pods.attach(Pod, "a", o),
  "pod exec": (o) => Pods.exec(Pod, "a", ["ls"], o),
  "pod forwardLocalPort": (o) => Pods.forwardLocalPort(Pod, "a", 80, o),
  "pod logs": (o) => Pods.logs(Pod, "a", o),
  "pod logsMatching": (o) => Pods.logsMatching({}, o),
  "pod podsOf": (o) => Pods.podsOf(Deployment, "a", o),
  "pod portForward": (o) => Pods.portForward(Pod, "a", 80, o),
  "pod proxy": (o) => Pods.proxy(Pod, "a", o),
  "raw raw": (o) => raw("/", o),
  "raw rawStream": (o) => rawStream("/", o),
  "simulation explore": (o) => explore({ program: Effect.never, examples: [widget], ...o }),
  "simulation explorePromise": (o) => explorePromise({ program: Effect.never, examples: [widget], ...o }),
  "simulation simulatePromise": (o) => simulatePromise({ program: Effect.never, ...o }),
  "simulation simulate": (o) => simulate({ program: Effect.never, steps: [], ...o }),
  "sync destroy": (o) => Sync.destroy({ set: "a", ...o }),
  "sync listSets": (o) => Sync.listSets(o),
  "sync members": (o) => Sync.members({ set: "a", ...o }),
  "sync plan": (o) => Sync.plan([widget], { set: "a", ...o }),
  "sync stale": (o) => Sync.stale([widget], { set: "a", ...o }),
  "sync status": (o) => Sync.status({ set: "a", ...o }),
  "sync sync": (o) => Sync.sync([widget], { set: "a", ...o }),
  "testing ControlPlane.layer": (o) => ControlPlane.layer({ assets: absent, ...o }),
  "testing ControlPlane.locate": (o) => ControlPlane.locate("etcd", o),
  "testing ControlPlane.start": (o) => ControlPlane.start({ assets: absent, ...o }),
  "testing Fault.cutStream": (o) => Fault.cutStream(o),
  "testing Fault.fail": (o) => Fault.fail({ code: 500 }, o),
  "testing Fault.latency": (o) => Fault.latency(0, o),
  "testing Fault.loseAnswer": (o) => Fault.loseAnswer(o),
  "testing Fault.unreachable": (o) => Fault.unreachable(o),
  "testing MockServer.layer": (o) => MockServer.layer(o),
  "testing MockServer.start": (o) => MockServer.start(o),
  "testing eventually": (o) => eventually(Widget, "a", "deleted", o),
  "testing startMock": (o) => startMock(o),
  "transport-fetch layer": (o) => Fetch.layer({ server: "https://127.0.0.1:1", ...o }),
  "transport-kubeconfig contexts": (o) => Kubeconfig.contexts({ path: absent, ...o }),
  "transport-http layer": (o) => Http.layer({ server: "https://127.0.0.1", ...o }),
  "transport-in-cluster layer": (o) => InCluster.layer({ directory: absent, ...o }),
  "transport-kubeconfig layer": (o) => Kubeconfig.layer({ path: absent, ...o }),
  "transport-mock layer": (o) => Mock.layer(o),
  "watch Store": (o) => new Store(o),
  "watch Store list": (o) => new Store().list(o),
  "watch informer": (o) => informer(Widget, o),
  "watch reflector": (o) => Effect.flatMap(reflector(Widget, new Store(), o), ({ synced }) => synced),
  "watch waitFor": (o) => waitFor(Widget, "a", "deleted", o),
  "watch watch": (o) => watch(Widget, o),
  "webhook Admission.mutate": (o) => configurationOf(Admission.mutate(Pod, (same) => same, o)),
  "webhook Admission.validate": (o) => configurationOf(Admission.validate(Pod, reconcile, o)),
  "webhook Certificate.fromFiles": (o) => Certificate.fromFiles({ certFile: absent, keyFile: absent, ...o }),
  "webhook Certificate.selfManaged": (o) => Certificate.selfManaged(webhooks, o),
  "webhook Webhook.configurations": (o) => Webhook.configurations(webhooks, { url: "https://127.0.0.1", ...o }),
  "webhook Webhook.serve": (o) => Webhook.serve(webhooks, { certificate: Stream.empty, ...loopback, ...o }),
  "workload Policy.allowDns": (o) => Policy.allowDns(o),
  "workload Policy.allowEgress": (o) => Policy.allowEgress({ name: "a", pods: "all", to: [], ...o }),
  "workload Policy.allowIngress": (o) => Policy.allowIngress({ name: "a", pods: "all", from: [], ...o }),
  "workload Policy.isolate": (o) => Policy.isolate(o),
  "workload Workload.make": (o) => Workload.make(Deployment, { ...description, ...o }),
  "workload ensure": (o) => ensure(Deployment, description, o),
  "workload ensure description": (o) => ensure(Deployment, { ...description, ...o }),
  "workload restart": (o) => restart(Deployment, "a", o),
  "workload rolloutStatus": (o) => rolloutStatus(Deployment, "a", o),
  "copy copyFromPod": (o) => Copy.copyFromPod(Pod, "a", "a", "a", o),
  "copy copyToPod": (o) => Copy.copyToPod(Pod, "a", "a", "a", o),
  "crud listAll": (o) => Crud.listAll(o),
  "crud table": (o) => Crud.table(Widget, o),
  "pod cordon": (o) => Pods.cordon("a", o),
  "pod drain": (o) => Pods.drain("a", o),
  "pod uncordon": (o) => Pods.uncordon("a", o),
  "pod topNodes": (o) => Pods.topNodes(o),
  "pod topPods": (o) => Pods.topPods(o),
  "workload rolloutHistory": (o) => rolloutHistory(Deployment, "a", o),
  "workload rolloutUndo": (o) => rolloutUndo(Deployment, "a", o),
  "workload runToCompletion": (o) => runToCompletion(Pod, {}, o),
  "workload terminal": (o) => terminal(Deployment, "a", ["ls"], o),
}

/** For each option that holds options: the least that it needs. Each becomes a call `NAME { OPTION }`. */
const nested: Record<string, Record<string, object>> = {
  "client layer": { inCluster: {} },
  "client layer request": { enrichErrors: {}, retry: {}, warnings: {} },
  "crud evict": { preconditions: { uid: "a" } },
  "crud remove": { preconditions: { uid: "a" } },
  "fluent K8s": { kindOverride: { group: "example.com", version: "v1", kind: "Widget" } },
  "fluent-compat K8s": { kindOverride: { group: "example.com", version: "v1", kind: "Widget" } },
  "operator Controller.make": { backoff: {}, finalizer: { name: "example.com/a", cleanup: reconcile } },
  "operator Controller.run": { webhooks: loopback, leaderElection: {} },
  "operator Operator.manifests": { certManagerIssuer: { name: "a" }, lease: {}, resources: {} },
  "operator Operator.run": { webhooks: loopback, leaderElection: {} },
  "operator Operator.start": { webhooks: loopback, leaderElection: {} },
  "crd Crd.make": { scale: { specReplicasPath: ".spec.a", statusReplicasPath: ".status.a" } },
  "webhook Webhook.configurations": { service: { name: "a", namespace: "a" } },
  "operator WorkQueue.make": { backoff: {} },
  "simulation explore": { cluster: {} },
  "simulation explorePromise": { cluster: {} },
  "simulation simulate": { cluster: {} },
  "simulation simulatePromise": { cluster: {} },
  "testing Fault.cutStream": { when: {} },
  "testing Fault.fail": { when: {} },
  "testing Fault.latency": { when: {} },
  "testing Fault.loseAnswer": { when: {} },
  "testing Fault.unreachable": { when: {} },
  "testing MockServer.layer": { workloads: {} },
  "testing MockServer.start": { workloads: {} },
  "testing startMock": { workloads: {} },
  "transport-http layer": { credentials: { token: "a" }, impersonate: { user: "a" } },
  "transport-mock layer": { workloads: {} },
  "workload Workload.make": { ingress: { host: "a" } },
  "workload ensure description": { ingress: { host: "a" } },
}

for (const [name, options] of Object.entries(nested)) {
  for (const [option, least] of Object.entries(options)) {
    const key = `${name.split(" ", 2).join(" ")} { ${option} }`
    calls[key] = (o, layer) => calls[name]({ [option]: { ...least, ...o } }, layer)
  }
}

const specs = ["cronJob", "deployment", "job", "pod", "service", "statefulSet"]

const exempt: Record<string, Array<string>> = {
  "A step of a verb, which picks its own from all the options that the verb has checked": [
    "core Verb.collection",
    "core Verb.collectionFor",
    "core Verb.request",
    "core Verb.requestFor",
    "core Verb.sendIf",
    "core Verb.writeOptions",
    "core Verb.writeProblem",
  ],
  "It takes data or a service, which may have more fields than it reads": [
    "core Check.duration",
    "core Check.integer",
    "core ManagedFields.fieldsOf",
    "core ManagedFields.owns",
    "core Middleware.intercept",
    "core ObjectRef.describe",
    "core ObjectRef.key",
    "core ObjectRef.to",
    "core RequestInfo.fromRequest",
    "core Selector.fromLabelSelector",
    "core Transport.make",
    "fluent RegisterKind",
    "operator recordEvent",
    "webhook Admission.Denied",
    "webhook Admission.deny",
  ],
  "It is part of an object, whose unknown fields the server refuses": ["Workload.make", "ensure"].flatMap((name) =>
    specs.map((spec) => `workload ${name} { ${spec} }`),
  ),
  "It ends the process. What it does not know itself goes to Operator.run": ["operator Operator.main"],
}

it("has a call, or a reason, for each public function that takes options", () => {
  const reasons = Object.values(exempt).flat()
  const listed = [...Object.keys(calls).filter((name) => /^\S+ \S+(?: \{.*)?$/.test(name)), ...reasons]
  const found = takingOptions()
  expect(
    found.filter((name) => !listed.includes(name) && !reasons.includes(name.replace(/ \{.*/, ""))),
    "add these to `calls` or `nested`",
  ).toEqual([])
  expect(
    listed.filter((name) => !found.includes(name)),
    "these take no options",
  ).toEqual([])
})

const runnable = (result: unknown, layer): Effect.Effect<unknown, unknown> => {
  if (result instanceof Promise) return Effect.promise(() => result)
  if (Result.isResult(result)) return Effect.fromResult(result)
  if (Layer.isLayer(result)) return Layer.build(result)
  if (Effect.isEffect(result)) return result
  if (Stream.isStream(result)) return Stream.runHead(result)
  return typeof result === "function" ? Effect.provide(raw("/"), result(layer)) : Effect.void
}

it.live.each(Object.keys(calls))("%s refuses an option that it does not know", (name) =>
  Effect.gen(function* () {
    const { sent, layer } = scripted()
    const call = Effect.suspend(() => runnable(calls[name]({ noSuchOption: true }, layer), layer))
    const exit = yield* call.pipe(Effect.scoped, Effect.provide(layer), Effect.timeout("2 seconds"), Effect.exit)
    const outcome = Exit.isFailure(exit)
      ? String(Cause.squash(exit.cause)?.message ?? Cause.squash(exit.cause))
      : "no error"
    expect([outcome, sent.map(({ path }) => path)]).toEqual([expect.stringContaining("noSuchOption"), []])
  }),
)
