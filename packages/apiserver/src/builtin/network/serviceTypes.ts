// What each type of Service has a use for.
import type { ServiceSpec as Spec } from "@kubeverb/kinds/core/v1"
import { isEmpty } from "../../json.ts"

/** Whether a Service has a cluster IP, or `None` in its place. */
export const hasClusterIp = ({ type }: Spec): boolean => type !== "ExternalName"

/** Whether a Service's ports can have node ports. */
export const hasNodePorts = ({ type }: Spec): boolean => type === "NodePort" || type === "LoadBalancer"

/** Whether a port that lacks a node port is given one. */
export const getsNodePorts = (spec: Spec): boolean =>
  spec.type === "NodePort" || (spec.type === "LoadBalancer" && spec.allocateLoadBalancerNodePorts !== false)

/** Whether a Service has a node port for health checks. */
export const hasHealthCheck = ({ type, externalTrafficPolicy }: Spec): boolean =>
  type === "LoadBalancer" && externalTrafficPolicy === "Local"

/** Whether traffic from outside the cluster can reach a Service. */
export const isExternal = (spec: Spec): boolean =>
  hasNodePorts(spec) || (spec.type === "ClusterIP" && !isEmpty(spec.externalIPs))

/** Whether a Service is only a name in DNS, for endpoints that someone else lists. It may have any IP family. */
export const isBare = ({ clusterIP, selector }: Spec): boolean => clusterIP === "None" && isEmpty(selector)

/** The node ports of a Service's ports. */
export const nodePortsOf = ({ ports = [] }: Spec): Set<number> =>
  new Set(ports.flatMap(({ nodePort }) => (nodePort ? [nodePort] : [])))
