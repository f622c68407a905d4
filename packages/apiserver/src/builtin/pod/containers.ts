import type * as V1 from "@kubeverb/kinds/core/v1"
import { isEmpty } from "../../json.ts"
import {
  chosen,
  each,
  exactlyOne,
  formatted,
  nonNegative,
  oneOf,
  port,
  positive,
  present,
  repeats,
  unique,
} from "../checks.ts"
import { duplicate, type Errors, forbidden, invalid, required } from "../FieldError.ts"
import { dnsLabel, headerName, portName } from "../formats.ts"
import { protocols } from "../network/common.ts"
import { validateEnvironment } from "./environment.ts"
import { validateDevices, validateMounts } from "./mounts.ts"
import { validateClaims, validateResources } from "./resources.ts"
import { validateContainerSecurity } from "./security.ts"

const handlers = ["exec", "httpGet", "tcpSocket", "grpc", "sleep"] as const
const probes = ["livenessProbe", "readinessProbe", "startupProbe"] as const
const probeCounts = [
  "initialDelaySeconds",
  "timeoutSeconds",
  "periodSeconds",
  "successThreshold",
  "failureThreshold",
] as const

function* validatePorts(path: string, ports: ReadonlyArray<V1.ContainerPort> | undefined): Errors {
  const isRepeat = repeats()
  for (const [field, { name, containerPort, hostPort, protocol }] of each(path, ports)) {
    if (name && portName(name).length === 0 && isRepeat(name)) yield duplicate(`${field}.name`, name)
    yield* formatted(`${field}.name`, name, portName)
    yield* containerPort ? port(`${field}.containerPort`, containerPort) : [required(`${field}.containerPort`)]
    yield* port(`${field}.hostPort`, hostPort)
    yield* chosen(`${field}.protocol`, protocol, protocols)
  }
}

function* validateHandler(field: string, handler: V1.Probe & V1.LifecycleHandler): Errors {
  yield* exactlyOne(field, handler, handlers, "handler type")
  // The server looks no further than the first.
  const first = handlers.find((key) => handler[key])
  const { exec, httpGet, tcpSocket, grpc }: V1.Probe = first ? { [first]: handler[first] } : {}
  if (exec && isEmpty(exec.command)) yield required(`${field}.exec.command`)
  yield* port(`${field}.httpGet.port`, httpGet?.port)
  yield* oneOf(`${field}.httpGet.scheme`, httpGet?.scheme, ["HTTP", "HTTPS"])
  for (const { name } of httpGet?.httpHeaders ?? []) yield* formatted(`${field}.httpGet.httpHeaders`, name, headerName)
  yield* port(`${field}.tcpSocket.port`, tcpSocket?.port)
  yield* port(`${field}.grpc.port`, grpc?.port)
}

function* validateProbes(path: string, container: V1.Container): Errors {
  for (const name of probes) {
    const field = `${path}.${name}`
    const probe = container[name]
    if (probe === undefined) continue
    yield* validateHandler(field, probe)
    for (const count of probeCounts) yield* nonNegative(`${field}.${count}`, probe[count])
    const graceField = `${field}.terminationGracePeriodSeconds`
    const grace = probe.terminationGracePeriodSeconds
    yield* positive(graceField, grace)
    if (name === "readinessProbe") {
      if (grace !== undefined) yield invalid(graceField, grace, "must not be set for readinessProbes")
    } else if (probe.successThreshold !== 1)
      yield invalid(`${field}.successThreshold`, probe.successThreshold, "must be 1")
  }
}

function* validateLifecycle(path: string, { lifecycle }: V1.Container, gracePeriod: number): Errors {
  for (const hook of ["postStart", "preStop"] as const) {
    const field = `${path}.lifecycle.${hook}`
    const handler = lifecycle?.[hook]
    if (handler) yield* validateHandler(field, handler)
    const seconds = handler?.sleep?.seconds
    if (seconds !== undefined && (seconds < 0 || seconds > gracePeriod)) {
      const detail = `must be non-negative and less than terminationGracePeriodSeconds (${gracePeriod})`
      yield invalid(`${field}.sleep`, seconds, detail)
    }
  }
}

function* validateHostPorts(containers: ReadonlyArray<readonly [string, V1.Container]>): Errors {
  const isRepeat = repeats()
  for (const [path, { ports }] of containers) {
    for (const [field, { hostPort, hostIP = "", protocol }] of each(`${path}.ports`, ports)) {
      const address = `${protocol}/${hostIP}/${hostPort}`
      if (hostPort && isRepeat(address)) yield duplicate(`${field}.hostPort`, address)
    }
  }
}

function* validateResizePolicy(field: string, { resizePolicy = [] }: V1.Container, spec: V1.PodSpec): Errors {
  yield* unique(
    field,
    resizePolicy.map(({ resourceName }) => resourceName),
  )
  for (const { resourceName, restartPolicy } of resizePolicy) {
    yield* chosen(field, resourceName, ["cpu", "memory"])
    yield* chosen(field, restartPolicy, ["NotRequired", "RestartContainer"])
    if (spec.restartPolicy === "Never" && restartPolicy !== "NotRequired")
      yield invalid(field, restartPolicy, "must be 'NotRequired' when `restartPolicy` is 'Never'")
  }
}

/** Checks what regular, init and ephemeral containers have in common. */
export function* validateContainer(
  field: string,
  container: V1.Container,
  spec: V1.PodSpec,
  volumes: ReadonlySet<string>,
): Errors {
  yield* present(`${field}.name`, container.name, dnsLabel)
  yield* present(`${field}.image`, container.image)
  yield* oneOf(`${field}.terminationMessagePolicy`, container.terminationMessagePolicy, [
    "File",
    "FallbackToLogsOnError",
  ])
  yield* validatePorts(`${field}.ports`, container.ports)
  yield* validateEnvironment(field, container)
  yield* validateMounts(`${field}.volumeMounts`, container, volumes)
  yield* validateDevices(`${field}.volumeDevices`, container, spec, volumes)
  yield* validateResizePolicy(`${field}.resizePolicy`, container, spec)
  yield* oneOf(`${field}.imagePullPolicy`, container.imagePullPolicy, ["Always", "IfNotPresent", "Never"])
  yield* validateResources(`${field}.resources`, container.resources)
  yield* validateClaims(`${field}.resources.claims`, container, spec)
  yield* validateContainerSecurity(`${field}.securityContext`, container.securityContext)
}

/** Checks a pod's containers and init containers, given the names of its sound volumes. */
export function* validateContainers(path: string, spec: V1.PodSpec, volumes: ReadonlySet<string>): Errors {
  const isRepeat = repeats()
  if (isEmpty(spec.containers)) yield required(`${path}.containers`)
  for (const list of ["containers", "initContainers"] as const) {
    for (const [field, container] of each(`${path}.${list}`, spec[list])) {
      const { name, restartPolicy } = container
      yield* validateContainer(field, container, spec, volumes)
      if (isRepeat(name)) yield duplicate(`${field}.name`, name)

      if (list === "containers" || restartPolicy === "Always") {
        yield* validateLifecycle(field, container, spec.terminationGracePeriodSeconds ?? 0)
        yield* validateProbes(field, container)
      } else {
        const detail = "may not be set for init containers without restartPolicy=Always"
        for (const key of ["lifecycle", ...probes] as const)
          if (container[key]) yield forbidden(`${field}.${key}`, detail)
      }
    }
  }
  yield* validateHostPorts(each(`${path}.containers`, spec.containers))
}
