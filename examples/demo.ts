// The main job, on the mock or, with --kubeconfig FILE, in a namespace of its own on that cluster.
import { randomUUID } from "node:crypto"
import { parseArgs } from "node:util"
import { apply, applyManifest } from "@kubeverb/apply"
import { Kind, type Transport, type Verb } from "@kubeverb/core"
import { remove } from "@kubeverb/crud"
import { enrichErrors } from "@kubeverb/enrich"
import { ConfigMap, CustomResourceDefinition, Namespace } from "@kubeverb/kinds"
import { patchStatus, setCondition } from "@kubeverb/patch-status"
import { raw } from "@kubeverb/raw"
import { Kubeconfig } from "@kubeverb/transport-kubeconfig"
import { Mock } from "@kubeverb/transport-mock"
import { Cause, Console, Effect, Exit, type Layer, Schedule } from "effect"

const namespace = `kubeverb-demo-${randomUUID().slice(0, 8)}`
const group = `${namespace}.example.com`
const named = (name: string) => ({ metadata: { name, namespace } })

const step = <A>(title: string, verb: Verb<A>, show: (result: A) => unknown) =>
  Effect.tap(verb, (result) => Console.log(`ok    ${title}: ${JSON.stringify(show(result))}`))

const mistake = <A>(title: string, verb: Verb<A>) =>
  Effect.matchEffect(verb, {
    onSuccess: () => Effect.fail(new Error(`${title} should have failed`)),
    onFailure: ({ reason, diagnosis, message }) =>
      Console.log(`\nerror ${title}: ${reason._tag}, diagnosed as ${diagnosis?._tag}\n      ${message}`),
  })

/** Applies an object of the whole cluster, and removes it when the demo ends. */
const temporary = (kind: Kind, name: string, creation: Verb<unknown>) =>
  Effect.acquireRelease(creation, () => Effect.orDie(step(`remove ${kind.kind}`, remove(kind, name), () => name)))

const install = Effect.fnUntraced(function* (kind: string, plural: string, subresources: { status?: {} }) {
  const name = `${plural}.${group}`
  const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } }
  const versions = [{ name: "v1", served: true, storage: true, schema, subresources }]
  const spec = { group, scope: "Namespaced", names: { kind, plural }, versions }
  yield* temporary(CustomResourceDefinition, name, apply(CustomResourceDefinition, { metadata: { name }, spec }))
  // Discovery supplies the plural and the scope, a moment after the definition is applied.
  const Custom = Kind.make({ apiVersion: `${group}/v1`, kind })
  const first = apply(Custom, { ...named("first"), spec: { size: 1 } })
  const patiently = Effect.retry(first, { times: 100, schedule: Schedule.spaced("100 millis") })
  yield* step(`apply ${kind}`, patiently, (object) => object["spec"])
  return Custom
})

const program = Effect.gen(function* () {
  yield* step("raw /version", raw<{ gitVersion: string }>("/version"), (version) => version.gitVersion)
  yield* temporary(Namespace, namespace, apply(Namespace, { metadata: { name: namespace } }))

  const setMode = (mode: string, fieldManager: string, force = false) =>
    apply(ConfigMap, { ...named("settings"), data: { mode } }, { fieldManager, force })
  yield* step("apply ConfigMap as deployer", setMode("fast", "deployer"), ({ data }) => data)
  yield* step("apply it as tuner, with force", setMode("safe", "tuner", true), ({ data }) => data)

  const Policy = yield* install("Policy", "policies", { status: {} })
  const Gadget = yield* install("Gadget", "gadgets", {})
  const status = { phase: "Ready" }
  yield* step("patchStatus", patchStatus(Policy, { ...named("first"), status }), (policy) => policy["status"])
  const ready = setCondition(Policy, "first", { type: "Ready", status: "True", reason: "Demo" }, { namespace })
  yield* step("setCondition", ready, (policy) => policy["status"])

  yield* mistake("a field of another manager", setMode("fast", "deployer"))
  yield* mistake("the status of a kind that has none", patchStatus(Gadget, { ...named("first"), status }))
  yield* mistake("the status of a missing object", patchStatus(Policy, { ...named("second"), status }))
  yield* mistake("a missing namespace", apply(ConfigMap, { metadata: { name: "a", namespace: `${namespace}-x` } }))
  yield* mistake("a misspelt kind", applyManifest({ apiVersion: "apps/v1", kind: "Deploymnet", ...named("web") }))
  yield* mistake("a misspelt field", applyManifest({ apiVersion: "v1", kind: "ConfigMap", ...named("a"), date: {} }))
  yield* Console.log("")
})

const { kubeconfig } = parseArgs({ options: { kubeconfig: { type: "string" } } }).values
const transport: Layer.Layer<Transport, Error> =
  kubeconfig === undefined ? Mock.layer() : Kubeconfig.layer({ path: kubeconfig })

// Ctrl-C interrupts the program, which still cleans up.
const interrupt = new AbortController()
process.once("SIGINT", () => interrupt.abort())
const main = program.pipe(Effect.scoped, Effect.provide(transport.pipe(enrichErrors())))
const exit = await Effect.runPromiseExit(main, { signal: interrupt.signal })
if (Exit.isFailure(exit)) {
  for (const error of Cause.prettyErrors(exit.cause)) console.error(error.message)
  process.exitCode = 1
}
