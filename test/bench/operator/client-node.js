// The same operator on @kubernetes/client-node's informers and a keyed queue. It is given every fair advantage: it reads
// from the informers, ignores its children's creation, and writes the status only if the condition is not there.
import {
  CoreV1Api,
  CustomObjectsApi,
  KubeConfig,
  makeInformer,
  PatchStrategy,
  setHeaderOptions,
} from "@kubernetes/client-node"
import { onReconciled, onRequest, settings } from "./harness.js"

const keyedQueue = (concurrency, handler) => {
  const [waiting, running] = [new Set(), new Set()]
  const pump = () => {
    for (const key of waiting) {
      if (running.size >= concurrency) return
      if (running.has(key)) continue
      waiting.delete(key)
      running.add(key)
      handler(key)
        .catch(() => setTimeout(add, 100, key))
        .finally(() => (running.delete(key), pump()))
    }
  }
  const add = (key) => (waiting.add(key), pump())
  return add
}

const run = async ({ kubeconfig, namespace }) => {
  const config = new KubeConfig()
  config.loadFromFile(kubeconfig)
  const [core, custom] = [config.makeApiClient(CoreV1Api), config.makeApiClient(CustomObjectsApi)]
  const resource = { group: "bench.example.com", version: "v1", plural: "sites", namespace }
  const sites = makeInformer(config, `/apis/bench.example.com/v1/namespaces/${namespace}/sites`, () =>
    custom.listNamespacedCustomObject(resource),
  )
  const maps = makeInformer(config, `/api/v1/namespaces/${namespace}/configmaps`, () =>
    core.listNamespacedConfigMap({ namespace }),
  )
  const [asApply, asMerge] = [PatchStrategy.ServerSideApply, PatchStrategy.MergePatch].map((type) =>
    setHeaderOptions("Content-Type", type),
  )

  const add = keyedQueue(16, async (name) => {
    const { apiVersion, kind, metadata, spec, status } = sites.get(name, namespace)
    const { data } = maps.get(spec.page, namespace)
    const ownerReferences = [{ apiVersion, kind, name, uid: metadata.uid, controller: true, blockOwnerDeletion: true }]
    for (const child of [`${name}-a`, `${name}-b`]) {
      const body = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: child, ownerReferences }, data }
      onRequest("PATCH", child)
      await core.patchNamespacedConfigMap({ name: child, namespace, body, fieldManager: "bench", force: true }, asApply)
    }
    if (status?.conditions?.[0]?.observedGeneration !== metadata.generation) {
      const ready = { type: "Ready", status: "True", reason: "Up", observedGeneration: metadata.generation }
      const body = { status: { conditions: [{ ...ready, lastTransitionTime: new Date().toISOString() }] } }
      onRequest("PATCH", name)
      await custom.patchNamespacedCustomObjectStatus({ ...resource, name, body }, asMerge)
    }
    onReconciled(name)
  })

  const generations = new Map()
  const onSite = ({ metadata: { name, generation } }) =>
    generations.get(name) !== generation && (generations.set(name, generation), add(name))
  const onChild = ({ metadata }) => metadata.ownerReferences?.forEach(({ name }) => add(name))
  for (const informer of [sites, maps]) informer.on("error", () => setTimeout(() => void informer.start(), 100))
  for (const verb of ["add", "update"]) sites.on(verb, onSite)
  for (const verb of ["update", "delete"]) maps.on(verb, onChild)
  await maps.start()
  await sites.start()
}

await run(settings)
