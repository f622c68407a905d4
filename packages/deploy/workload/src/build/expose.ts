import { show } from "@kubeverb/core/internal"
import type { Ingress, Service } from "@kubeverb/kinds"
import { fieldsAt, portAt, refuse, textAt } from "../internal/refuse.ts"
import type { Description } from "./description.ts"
import { portsOf } from "./pod.ts"

/** The Service for the containers' ports, if they have any. `selector` is asked only then. */
export const serviceOf = (
  description: Description,
  metadata: Service["metadata"],
  { selector, headless }: { readonly selector: () => Record<string, string>; readonly headless: boolean },
): Service | undefined => {
  const { service, containers, initContainers = [] } = description
  if (service === false) return undefined
  const ports = [
    ...containers.flatMap((container, index) => portsOf(`containers[${index}]`, container)),
    // An init container that restarts is a sidecar, and runs beside the others.
    ...initContainers.flatMap((container, index) =>
      container.restartPolicy === "Always" ? portsOf(`initContainers[${index}]`, container) : [],
    ),
  ].map(({ name, containerPort, servicePort = containerPort, protocol = "TCP" }) => ({
    name: name ?? `${String(protocol).toLowerCase()}-${servicePort}`,
    port: portAt("servicePort", servicePort),
    targetPort: containerPort,
    protocol,
  }))
  if (ports.length === 0) return service === undefined ? undefined : refuse("service", "no container has a port")
  const clusterIP = service?.clusterIP ?? (headless && service?.type === undefined ? "None" : undefined)
  const spec = { ...service, clusterIP, selector: selector(), ports }
  return { apiVersion: "v1", kind: "Service", metadata, spec } as Service
}

/** The Ingress, if the description asks for one. */
export const ingressOf = ({ ingress }: Description, service: Service | undefined): Ingress | undefined => {
  if (ingress === undefined) return undefined
  if (service === undefined) return refuse("ingress", "it needs a Service, and so a container with a port")
  fieldsAt("ingress", ingress, ["host", "path", "port", "className", "tlsSecret", "annotations"])
  const { path = "/", port, className, tlsSecret, annotations } = ingress
  // A rule with no host would take the requests for every host.
  const host = textAt("ingress.host", ingress.host)
  const ports = (service.spec?.ports ?? []).filter(({ protocol }) => protocol === "TCP")
  const [chosen, another] = ports.filter((each) => port === undefined || port === each.name || port === each.port)
  if (chosen === undefined || another !== undefined) {
    return refuse(
      "ingress.port",
      `expected one of the TCP ports [${ports.map((each) => each.port).join(", ")}], but got ${show(port)}`,
    )
  }
  const backend = { service: { name: service.metadata.name, port: { number: chosen.port } } }
  return {
    apiVersion: "networking.k8s.io/v1",
    kind: "Ingress",
    metadata: { ...service.metadata, annotations },
    spec: {
      ingressClassName: className,
      tls:
        tlsSecret === undefined ? undefined : [{ hosts: [host], secretName: textAt("ingress.tlsSecret", tlsSecret) }],
      rules: [{ host, http: { paths: [{ path, pathType: "Prefix", backend }] } }],
    },
  } as Ingress
}
