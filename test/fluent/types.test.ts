import { readFileSync } from "node:fs"
import { generate } from "@kubeverb/crd"
import * as Ours from "@kubeverb/fluent"
import { Effect } from "effect"
import * as Theirs from "kubernetes-fluent-client"
import { beforeAll, expect, it } from "vitest"
import { Backup } from "../../examples/crd/backup.ts"
import { moved, original, project } from "./project.ts"

const { write, compile, run } = project()
const kinds = Object.keys(Theirs.kind).filter((name) => name !== "GenericKind")

// That library types a HorizontalPodAutoscaler as v1, but asks the server for v2.
const interchange = `
import type { kind as theirs } from "kubernetes-fluent-client"
import type { kind as ours } from "@kubeverb/fluent"
${[...kinds.filter((name) => name !== "HorizontalPodAutoscaler"), "GenericKind"]
  .map(
    (name) => `export const ${name} = (a: theirs.${name}, b: ours.${name}): [ours.${name}, theirs.${name}] => [a, b]`,
  )
  .join("\n")}`

const idioms = `
import { GenericKind, K8s, kind, RegisterKind, WatchEvent } from "kubernetes-fluent-client"
import type { GenericClass, KubernetesObject, LogFn } from "kubernetes-fluent-client"
import { WatchPhase, type Filters, type WatchAction } from "kubernetes-fluent-client/dist/fluent/shared-types.js"
import type { K8sInit, K8sWithFilters, WatcherType } from "kubernetes-fluent-client/dist/fluent/types.js"
import { V1APIGroup, V1Pod } from "@kubernetes/client-node"

class Tagged extends kind.ConfigMap { tag = "" }
class Plain extends kind.GenericKind { spec?: { size: number } }
RegisterKind(Plain, { group: "example.com", version: "v1", kind: "Plain" })
export const owner = (object: KubernetesObject): string | undefined => object.metadata?.ownerReferences?.[0]?.uid
export const loose: Array<GenericKind> = [new Tagged(), new Plain(), new kind.Pod()]
export const api: K8sInit<typeof kind.Pod, kind.Pod> = K8s(kind.Pod)
export let narrowed: K8sWithFilters<typeof kind.Pod, kind.Pod> = api.InNamespace("a").WithField("spec.nodeName", "n")
export const action: WatchAction<typeof kind.Pod> = (pod, phase) => void [pod.spec?.nodeName, phase === WatchPhase.Error]
export const watcher: WatcherType<typeof kind.Pod> = narrowed.Watch(action)
export const follow = (model: GenericClass, filters: Filters): WatcherType<GenericClass> =>
  K8s(model, filters).Watch(async (object) => console.log(object.spec))
export const save = <T extends GenericClass>(model: T, object: InstanceType<T>) => K8s(model).Create(object)
export const members: [WatchPhase.Added, WatchEvent.DATA] = [WatchPhase.Added, WatchEvent.DATA]
export const log: LogFn = console.log
export const pod: V1Pod = await K8s(V1Pod).Get("a")
export const group: V1APIGroup = await K8s(V1APIGroup).Raw("/apis/apps")
export const cpu: string | undefined = (await api.Get("a")).spec?.containers[0]?.resources?.limits?.cpu
export const born: Date | undefined = (await api.Get("a")).metadata?.creationTimestamp
export const size: number | undefined = (await K8s(Plain).Get()).items[0]?.spec?.size
// @ts-expect-error
await api.Apply({ spec: { nodName: "n" } })
// @ts-expect-error
await api.Create({ spec: {} })
`

const custom = (from: string) => `
import { connect, WatchPhase } from "@kubeverb/fluent"
import * as Mock from "@kubeverb/transport-mock"
import { Backup as Made } from "./backup.ts"
import { Backup } from ${JSON.stringify(from)}

const { K8s, close } = connect({ transport: Mock.layer({ objects: [Made.definition] }) })
const backups = K8s(Backup).InNamespace("default")
const created: Backup = await backups.Create({ metadata: { name: "a" }, spec: { claim: "orders", targets: [] } })
await backups.Apply({ metadata: { name: "a" }, spec: { keep: 3 } }, { force: true })
const phase: "Running" | "Done" | undefined = (await backups.PatchStatus({ ...created, status: { phase: "Done" } })).status?.phase
const keep: number | undefined = (await backups.Get()).items[0]?.spec?.keep
const claims: Array<string | undefined> = []
await backups.Watch((backup, phase) => void (phase === WatchPhase.Added && claims.push(backup.spec?.claim))).start()
await backups.Delete(created)
console.log(JSON.stringify([phase, keep, claims, (await backups.Get()).items]))
await close()

export const mistakes = async () => {
  // @ts-expect-error
  await backups.Apply({ spec: { kep: 3 } })
  // @ts-expect-error
  await backups.Create({ spec: { keep: "3" } })
  // @ts-expect-error
  backups.Watch((backup) => void backup.spec?.clam)
}
`

beforeAll(async () => {
  const [module] = await Effect.runPromise(generate(Backup.definition))
  write(module.path, module.text)
  write("generated.ts", custom(`./${module.path}`))
  write("made.ts", custom("./backup.ts"))
  write("backup.ts", readFileSync(new URL("../../examples/crd/backup.ts", import.meta.url), "utf8"))
  write("interchange.ts", interchange)
  for (const [name, source] of Object.entries({ program: original, idioms })) {
    write(`${name}.theirs.ts`, source)
    write(`${name}.ours.ts`, moved(source))
  }
})

it("compiles the same programs with either import, and passes objects between the two", async () => {
  expect(await compile()).toMatchObject({ code: 0, stdout: "" })
}, 180_000)

it.each(["made.ts", "generated.ts"])("works with the kind of %s", async (script) => {
  expect(await run(script)).toEqual({ code: 0, stdout: '["Done",3,["orders"],[]]\n', stderr: "" })
})

it("has the same kinds and events", () => {
  const described = ({ kind, modelToGroupVersionKind }) =>
    kinds.map((name) => [kind[name].name, modelToGroupVersionKind(kind[name].name)])
  expect(described(Ours)).toEqual(described(Theirs))
  expect(Ours.WatchEvent).toEqual(Theirs.WatchEvent)
  expect(
    Object.keys(Theirs)
      .filter((name) => !(name in Ours))
      .toSorted(),
  ).toEqual(["fetch", "fetchStatus", "fromEnv", "models"])
})
