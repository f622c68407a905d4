import type { Container, ContainerState, ContainerStatus, Pod, PodStatus } from "@kubeverb/kinds/core/v1"
import { isTrue, statusOf, withCondition } from "../conditions.ts"
import { hashOf } from "./resources.ts"

/** What all the containers of a pod are doing. */
export type Containers =
  | { readonly state: "waiting"; readonly reason: string; readonly message?: string }
  | { readonly state: "running"; readonly isReady: boolean }
  | { readonly state: "exited" | "crashLooping"; readonly exitCode: number }

const crashLoop = "CrashLoopBackOff"

/** Whether a container of a pod waits to be restarted. */
export const isCrashLooping = ({ status }: Pod): boolean =>
  status?.containerStatuses?.some(({ state }) => state?.waiting?.reason === crashLoop) ?? false

/** An address in 10.128.0.0/9 that depends only on the pod's name. */
const addressOf = ({ metadata }: Pod): string => {
  const bits = Number.parseInt(hashOf([metadata.namespace, metadata.name]).slice(0, 6), 16)
  return `10.${128 | (bits >> 16)}.${(bits >> 8) & 255}.${bits & 255}`
}

const containerStatus = (
  { name, image = "" }: Container,
  old: ContainerStatus | undefined,
  containers: Containers,
  now: string,
): ContainerStatus => {
  const { restartCount = 0, state: before, lastState = {} } = old ?? {}
  const stopped = { name, image, imageID: "", restartCount, lastState, ready: false, started: false }
  if (containers.state === "waiting") {
    const { state: _, ...waiting } = containers
    return { ...stopped, state: { waiting } }
  }
  const startedAt = before?.running?.startedAt ?? now
  if (containers.state === "running") {
    return { ...stopped, ready: containers.isReady, started: true, state: { running: { startedAt } } }
  }
  const { exitCode } = containers
  const reason = exitCode === 0 ? "Completed" : "Error"
  const exited: ContainerState = { terminated: { exitCode, reason, startedAt, finishedAt: now } }
  if (containers.state === "exited") return { ...stopped, state: before?.terminated ? before : exited }
  if (before?.waiting?.reason === crashLoop) return { ...stopped, state: before }
  const waiting = { reason: crashLoop, message: `back-off restarting failed container=${name}` }
  return { ...stopped, restartCount: restartCount + 1, lastState: exited, state: { waiting } }
}

const phaseOf = (containers: Containers): NonNullable<PodStatus["phase"]> => {
  if (containers.state === "exited") return containers.exitCode === 0 ? "Succeeded" : "Failed"
  return containers.state === "waiting" ? "Pending" : "Running"
}

/** The status that a kubelet reports for a pod whose containers are in this state. Others' conditions are kept. */
export const podStatus = (pod: Pod, containers: Containers, now: string): PodStatus => {
  const { spec, status = {} } = pod
  const phase = phaseOf(containers)
  const hasStarted = phase !== "Pending"
  const containerStatuses = (spec?.containers ?? []).map((each) =>
    containerStatus(
      each,
      status.containerStatuses?.find(({ name }) => name === each.name),
      containers,
      now,
    ),
  )
  const initContainerStatuses = (spec?.initContainers ?? []).map((each) => {
    const old = status.initContainerStatuses?.find(({ name }) => name === each.name)
    if (!hasStarted) return containerStatus(each, old, containers, now)
    const isSidecar = each.restartPolicy === "Always" && phase === "Running"
    const state: Containers = isSidecar ? { state: "running", isReady: true } : { state: "exited", exitCode: 0 }
    return { ...containerStatus(each, old, state, now), ready: true }
  })

  let { conditions = [] } = status
  const write = (type: string, holds: boolean, reason?: string): void => {
    conditions = withCondition(conditions, { type, status: statusOf(holds), ...(!holds && reason && { reason }) }, now)
  }
  const areReady = containerStatuses.every(({ ready }) => ready)
  const areGatesOpen = (spec?.readinessGates ?? []).every(({ conditionType }) => isTrue(conditions, conditionType))
  const notReady = phase === "Succeeded" ? "PodCompleted" : phase === "Failed" ? "PodFailed" : "ContainersNotReady"
  write("PodScheduled", true)
  write("PodReadyToStartContainers", phase === "Running")
  write("Initialized", hasStarted || initContainerStatuses.length === 0, "ContainersNotInitialized")
  write("ContainersReady", areReady, notReady)
  write("Ready", areReady && areGatesOpen, areReady ? "ReadinessGatesNotReady" : notReady)

  const podIP = status.podIP ?? (hasStarted ? addressOf(pod) : undefined)
  return {
    ...status,
    phase,
    conditions,
    containerStatuses,
    initContainerStatuses,
    startTime: status.startTime ?? now,
    ...(podIP && { podIP, podIPs: status.podIPs ?? [{ ip: podIP }] }),
  }
}
