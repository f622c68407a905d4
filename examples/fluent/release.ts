// A script without Effect: it releases an image, and reports on the Deployments that it manages.
import { K8s, kind } from "@kubeverb/fluent"

export const release = async (namespace: string, name: string, image: string): Promise<kind.Deployment> => {
  const labels = { app: name }
  await K8s(kind.Namespace).Apply({ metadata: { name: namespace } })
  return K8s(kind.Deployment).Apply({
    metadata: { name, namespace, labels: { "released-by": "script" } },
    spec: {
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: { containers: [{ name, image }] } },
    },
  })
}

export const released = async (namespace: string): Promise<Array<string>> => {
  const { items } = await K8s(kind.Deployment).InNamespace(namespace).WithLabel("released-by", "script").Get()
  return items.map(({ metadata, spec }) => `${metadata?.name}: ${spec?.template.spec?.containers[0]?.image}`)
}
