// Its watch cannot start from a given version, so it cannot replay the same events.
import { K8s, kind } from "kubernetes-fluent-client"

export const connect = ({ kubeconfig, namespace }) => {
  process.env.KUBECONFIG = kubeconfig
  return {
    get: (name) => K8s(kind.ConfigMap).InNamespace("default").Get(name),
    apply: (name, data) =>
      K8s(kind.ConfigMap).Apply({ metadata: { name, namespace: "default" }, data }, { force: true }),
    list: async () => (await K8s(kind.Pod).InNamespace(namespace).Get()).items,
  }
}
