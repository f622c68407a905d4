import { CoreV1Api, KubeConfig, makeInformer, PatchStrategy, setHeaderOptions, Watch } from "@kubernetes/client-node"

export const connect = ({ kubeconfig, namespace, since }) => {
  const config = new KubeConfig()
  config.loadFromFile(kubeconfig)
  const api = config.makeApiClient(CoreV1Api)
  const path = `/api/v1/namespaces/${namespace}/pods`
  const asApply = setHeaderOptions("Content-Type", PatchStrategy.ServerSideApply)
  return {
    get: (name) => api.readNamespacedConfigMap({ name, namespace: "default" }),
    apply: (name, data) => {
      const body = { apiVersion: "v1", kind: "ConfigMap", metadata: { name }, data }
      return api.patchNamespacedConfigMap(
        { name, namespace: "default", body, fieldManager: "bench", force: true },
        asApply,
      )
    },
    list: async () => (await api.listNamespacedPod({ namespace })).items,
    watch: (wanted) =>
      new Promise((resolve, reject) => {
        let count = 0
        const query = { labelSelector: "watched", resourceVersion: since }
        new Watch(config).watch(path, query, () => ++count === wanted && resolve(count), reject).catch(reject)
      }),
    informer: async () => {
      globalThis.informer = makeInformer(config, path, () => api.listNamespacedPod({ namespace }))
      await globalThis.informer.start()
      return globalThis.informer.list().length
    },
  }
}
