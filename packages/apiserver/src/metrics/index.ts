// The API of metrics-server, which the mock plays among its controllers.
import type { KubeObject, RequestInfo } from "@kubeverb/core"
import type { Node, Pod } from "@kubeverb/kinds/core/v1"
import { noMethod, noRoute, notFound } from "../Failure.ts"
import { byText } from "../json.ts"
import type { Message, Reply, RequestContext } from "../request/Call.ts"
import { selectorOf } from "../request/selector.ts"
import { builtinResource } from "../resources/builtin.ts"
import type { Listed, Resource } from "../resources/Resource.ts"
import { crdsIn } from "../resources/served.ts"
import type { Server } from "../Server.ts"
import { containerUsage, nodeUsage } from "./usage.ts"

const group = "metrics.k8s.io"

/** Its one group and version. */
export const metricsVersion: string = `${group}/v1beta1`

/** Its resources, as discovery lists them. */
export const metricsResources: ReadonlyArray<Listed> = [
  { name: "nodes", singularName: "", namespaced: false, kind: "NodeMetrics", verbs: ["get", "list"] },
  { name: "pods", singularName: "", namespaced: true, kind: "PodMetrics", verbs: ["get", "list"] },
]

/** Whether a mock serves metrics under this group and version. A test's own CRDs for it come first. */
export const servesMetrics = ({ hasControllers, store }: Server, apiVersion: string): boolean =>
  apiVersion === metricsVersion && hasControllers && crdsIn(store, apiVersion).length === 0

const keyOf = ({ metadata }: KubeObject): string => `${metadata.namespace}/${metadata.name}`

/** A get or a list of NodeMetrics or PodMetrics. Only a Pod that is running has any. */
export const serveMetrics = (incoming: RequestContext & Message, info: RequestInfo): Reply => {
  const { store, now } = incoming
  const { verb, plural, namespace = "", name = "", subresource = "" } = info
  const listed = metricsResources.find((it) => it.name === plural)
  if (listed === undefined || subresource || (listed.namespaced ? name && !namespace : namespace)) throw noRoute()
  if (!listed.verbs.includes(verb)) throw noMethod()
  const resource = builtinResource("v1", plural) as Resource
  const pods = store.objects<Pod>("pods", namespace).filter(({ status }) => status?.phase === "Running")
  const measured: Array<Pod | Node> = listed.namespaced ? pods : store.objects<Node>("nodes")
  const items = measured
    .filter(selectorOf({ ...incoming, resource, namespace, name, subresource }))
    .sort((left, right) => byText(keyOf(left), keyOf(right)))
    .map((object) => {
      const { name, namespace, labels } = object.metadata
      const usage = listed.namespaced
        ? { containers: containerUsage(object as Pod) }
        : { usage: nodeUsage(object as Node, pods) }
      return { metadata: { name, namespace, labels, creationTimestamp: now }, timestamp: now, window: "15s", ...usage }
    })
  const apiVersion = metricsVersion
  if (verb === "list") return { code: 200, json: { kind: `${listed.kind}List`, apiVersion, metadata: {}, items } }
  if (items[0] === undefined) throw notFound({ group, plural }, name)
  return { code: 200, json: { kind: listed.kind, apiVersion, ...items[0] } }
}
