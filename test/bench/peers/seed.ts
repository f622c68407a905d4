import { apply } from "@kubeverb/apply"
import type { Input } from "@kubeverb/core"
import { create, listPage, Patch, patch } from "@kubeverb/crud"
import { Namespace, Pod } from "@kubeverb/kinds"
import { Effect } from "effect"

const container = (name: string) => ({
  name,
  image: `images.example.com/shop/${name}:1.24.3`,
  args: ["--listen=:8080", "--log-format=json"],
  env: Array.from({ length: 12 }, (_, index) => ({
    name: `SHOP_SETTING_${index}`,
    value: `value-of-setting-${index}`,
  })),
  ports: [{ name, containerPort: name === "web" ? 8080 : 9090 }],
  resources: { requests: { cpu: "100m", memory: "128Mi" }, limits: { memory: "256Mi" } },
  readinessProbe: { httpGet: { path: "/ready", port: name } },
  livenessProbe: { httpGet: { path: "/live", port: name } },
  volumeMounts: [{ name: "settings", mountPath: "/etc/shop" }],
})

/** About 8 kB as the server sends it. */
const pod = (namespace: string, index: number): Input<Pod> => ({
  metadata: { name: `shop-${index}`, namespace, labels: { app: "shop", tier: "web", watched: "0" } },
  spec: {
    containers: ["web", "metrics", "proxy"].map(container),
    volumes: [{ name: "settings", configMap: { name: "shop" } }],
  },
})

/**
 * Fills a namespace with Pods. With `relabel`, each then changes three times, the last of which takes it out of the
 * selector `watched`: four events for each Pod, after the version that this returns, and an empty list at the end.
 */
export const seedPods = Effect.fnUntraced(function* (namespace: string, count: number, relabel: boolean) {
  yield* apply(Namespace, { metadata: { name: namespace } })
  const { resourceVersion } = yield* listPage(Pod, { namespace })
  const one = Effect.fnUntraced(function* (index: number) {
    const { metadata } = yield* create(Pod, pod(namespace, index))
    for (const watched of relabel ? ["1", "2", null] : []) {
      yield* patch(Pod, metadata.name, Patch.merge({ metadata: { labels: { watched } } }), { namespace })
    }
  })
  yield* Effect.forEach(Array(count).keys(), one, { concurrency: 8, discard: true })
  return resourceVersion
})
