// A program written for kubernetes-fluent-client, which uses every method and prints what it saw. The tests run it as
// it is, and again with nothing changed but these two imports.
import {
  GenericKind,
  type GenericClass,
  type GroupVersionKind,
  K8s,
  kind,
  type KubernetesListObject,
  type KubernetesObject,
  modelToGroupVersionKind,
  type Operation,
  type PartialDeep,
  RegisterKind,
  waitForCluster,
  type WatchCfg,
  WatchEvent,
} from "kubernetes-fluent-client"
import { FetchMethods, WatchPhase } from "kubernetes-fluent-client/dist/fluent/shared-types.js"

// The namespace holds a running Pod, `web-0`, with the label `app=web`. The group serves the kind Policy.
const [namespace = "", group = ""] = process.argv.slice(2)
const seen: Record<string, unknown> = {}

const names = ({ items }: KubernetesListObject<KubernetesObject>) => items.map((item) => item.metadata!.name)
const rejection = (call: Promise<unknown>) =>
  call.then(
    () => "resolved",
    (error: any) => [error.ok, error.status, typeof error.statusText, error.data.reason],
  )
const read = <T extends GenericClass>(model: T, name: string): Promise<InstanceType<T>> =>
  K8s(model).InNamespace(namespace).Get(name)
const maps = () => K8s(kind.ConfigMap).InNamespace(namespace)

seen.cluster = await waitForCluster(5).then(({ name, server, skipTLSVerify }) => ({ name, server, skipTLSVerify }))
seen.kinds = [kind.Pod, kind.Ingress, kind.Event].map((model) => modelToGroupVersionKind(model.name))

const first = new kind.ConfigMap()
first.metadata = { name: "a", namespace, labels: { tier: "front", owner: namespace } }
first.data = { mode: "slow" }
const created: kind.ConfigMap = await K8s(kind.ConfigMap).Create(first)
seen.created = [created.apiVersion, created.kind, created.data, typeof created.metadata!.creationTimestamp]
seen.createdTwice = await rejection(K8s(kind.ConfigMap).Create(first))

const watched: Array<string> = []
const emitted: Array<unknown> = []
const { promise: sawAll, resolve } = Promise.withResolvers<void>()
const config: WatchCfg = { resyncFailureMax: 3, resyncDelaySec: 5, relistIntervalSec: 600, lastSeenLimitSeconds: 300 }
const watcher = maps()
  .WithLabel("tier")
  .Watch(async (map, phase: WatchPhase) => {
    watched.push(`${phase} ${map.metadata?.name} ${phase === WatchPhase.Deleted ? "last " : ""}${map.data?.mode}`)
    if (watched.length === 5) resolve()
  }, config)
watcher.events.once(WatchEvent.INIT_CACHE_MISS, () => emitted.push("init"))
watcher.events.once(WatchEvent.LIST, (list) => emitted.push(names(list)))
watcher.events.once(WatchEvent.CACHE_MISS, () => emitted.push("miss"))
watcher.events.once(WatchEvent.DATA, (map, phase) => emitted.push([map.metadata.name, phase]))
watcher.events.once(WatchEvent.CONNECT, (path) => emitted.push(path))
watcher.events.once(WatchEvent.INC_RESYNC_FAILURE_COUNT, (count) => emitted.push(count))
const controller: AbortController = await watcher.start()
seen.atStart = [[...watched], [...emitted]]

const wanted: PartialDeep<kind.ConfigMap> = { metadata: { name: "a", namespace }, data: { mode: "fast" } }
seen.conflict = await rejection(K8s(kind.ConfigMap).Apply(wanted))
const forced = await K8s(kind.ConfigMap).Apply(wanted, { force: true })
seen.forced = [forced.data, forced.metadata!.managedFields!.find((each) => each.operation === "Apply")!.manager]
await K8s(kind.ConfigMap).Apply({ metadata: { name: "b", namespace, labels: { tier: "back", owner: namespace } } })
await K8s(kind.ConfigMap, { namespace }).Apply({ metadata: { name: "c" } })

const operations: Array<Operation> = [{ op: "replace", path: "/data/mode", value: "patched" }]
seen.patched = (await K8s(kind.ConfigMap, { name: "a", namespace }).Patch(operations)).data
seen.emptyPatch = await K8s(kind.ConfigMap, { name: "a", namespace })
  .Patch([])
  .catch((error: Error) => error.message.includes("No operations specified"))

const all = await maps().Get()
seen.list = [all.apiVersion, all.kind, typeof all.metadata!.resourceVersion, names(all)]
seen.byLabel = names(await maps().WithLabel("tier", "back").Get())
seen.byField = names(await maps().WithField("metadata.name", "c").Get())
seen.everywhere = names(await K8s(kind.ConfigMap).WithLabel("owner", namespace).Get())
seen.byFilter = ((await K8s(kind.ConfigMap, { name: "a", namespace }).Get()) as kind.ConfigMap).kind
seen.missing = await rejection(maps().Get("nothing"))
seen.clusterScoped = (await K8s(kind.Namespace).Get(namespace)).status?.phase

seen.deleted = [await maps().Delete("a"), await maps().Delete("a")]
await sawAll
watcher.close()
// Sorted, since kubernetes-fluent-client does not keep the order.
seen.watched = [watched.toSorted(), controller.signal.aborted]
await maps().WithLabel("tier", "back").Delete()
seen.afterDeletes = names(await maps().Get())

await maps().Finalize("add", "example.com/hold", "c")
seen.finalizers = (await read(kind.ConfigMap, "c")).metadata?.finalizers
await K8s(kind.ConfigMap).Delete(await read(kind.ConfigMap, "c"))
seen.held = new Date((await read(kind.ConfigMap, "c")).metadata!.deletionTimestamp!).getFullYear() > 2000
await maps().Finalize("remove", "example.com/hold", "c")
seen.released = names(await maps().Get())

const labels = { app: "web" }
const port = { containerPort: 80, protocol: "TCP" }
const deployment: kind.Deployment = {
  metadata: { name: "web", namespace },
  spec: {
    selector: { matchLabels: labels },
    template: { metadata: { labels }, spec: { containers: [{ name: "app", image: "web:1", ports: [port] }] } },
  },
}
await K8s(kind.Deployment).Create(deployment)
seen.scaled = [
  await K8s(kind.Deployment).InNamespace(namespace).Scale(3, "web"),
  (await read(kind.Deployment, "web")).spec?.replicas,
]
const condition = { type: "Checked", status: "True", lastTransitionTime: new Date(0) }
const checked = await K8s(kind.Deployment).PatchStatus({
  metadata: deployment.metadata!,
  status: { conditions: [condition] },
})
seen.status = checked.status?.conditions?.[0]?.lastTransitionTime

await K8s(kind.Service).Apply({
  metadata: { name: "web", namespace },
  spec: { selector: labels, ports: [{ port: 80 }] },
})
seen.logs = [
  await K8s(kind.Pod).InNamespace(namespace).Logs("web-0"),
  await K8s(kind.Deployment).InNamespace(namespace).Logs("web"),
  await K8s(kind.Service).InNamespace(namespace).Logs("web"),
]
// On a real server the Pod has no address, so there both clients are refused.
seen.proxied = await K8s(kind.Pod)
  .InNamespace(namespace)
  .Proxy("web-0", "80")
  .catch((error) => error.status)

const idle = await K8s(kind.Pod).Create({
  metadata: { name: "idle", namespace },
  spec: deployment.spec!.template.spec!,
})
seen.evicted = [await K8s(kind.Pod).Evict(idle), await K8s(kind.Pod).InNamespace(namespace).Evict("idle")]
seen.pods = names(await K8s(kind.Pod).InNamespace(namespace).Get())

class Policy extends GenericKind {
  declare spec?: { level: number }
  declare status?: { phase?: string }
}
const policyKind: GroupVersionKind = { group, version: "v1", kind: "Policy", plural: "policies" }
RegisterKind(Policy, policyKind)
seen.registered = modelToGroupVersionKind(Policy.name)
try {
  RegisterKind(Policy, policyKind)
} catch (error) {
  seen.registeredTwice = (error as Error).message
}
const policy: Policy = await K8s(Policy).Apply({ metadata: { name: "p", namespace }, spec: { level: 2 } })
seen.custom = (await K8s(Policy).PatchStatus({ metadata: policy.metadata!, status: { phase: "Ready" } })).status
const generic = await K8s(kind.GenericKind, { kindOverride: policyKind }).InNamespace(namespace).Get("p")
seen.generic = generic.spec.level
await K8s(Policy).Delete(policy)

class Unserved extends GenericKind {}
RegisterKind(Unserved, { group: `no.${group}`, version: "v1", kind: "Unserved" })
seen.unserved = await read(Unserved, "x").catch((error) => error.status)

class Version {
  major = ""
}
seen.raw = [
  (await K8s<typeof Version, Version & KubernetesObject>(Version).Raw("/version")).major,
  await K8s(GenericKind).Raw("/healthz"),
  (await K8s(GenericKind).Raw(`/apis/apps/v1/namespaces/${namespace}/deployments/web`, FetchMethods.DELETE)).status,
  await rejection(K8s(GenericKind).Raw(`/apis/apps/v1/namespaces/${namespace}/deployments/web`)),
]
await K8s(kind.Service).InNamespace(namespace).Delete("web")

console.log(JSON.stringify(seen))
