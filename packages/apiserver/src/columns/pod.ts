import type { ContainerStatus, Pod } from "@kubeverb/kinds/core/v1"
import { isTrue } from "../conditions.ts"
import { age, type Columns, elapsed, text, wide } from "./cells.ts"

const isSidecar = ({ spec }: Pod, name: string): boolean =>
  spec?.initContainers?.some((it) => it.name === name && it.restartPolicy === "Always") ?? false

/** Why a container is not running, if its state says. */
const stateOf = ({ state: { waiting, terminated } = {} }: ContainerStatus): string | undefined =>
  waiting?.reason ??
  (terminated &&
    (terminated.reason ?? (terminated.signal ? `Signal:${terminated.signal}` : `ExitCode:${terminated.exitCode}`)))

/** `Init:…`, while an init container has yet to finish or, for a sidecar, to start. */
const initStatus = (pod: Pod): string | undefined => {
  const statuses = pod.status?.initContainerStatuses ?? []
  const pending = statuses.find(
    (it) => it.state?.terminated?.exitCode !== 0 && !(it.started && isSidecar(pod, it.name)),
  )
  if (pending === undefined) return undefined
  const state = stateOf(pending)
  const progress = `${statuses.indexOf(pending)}/${pod.spec?.initContainers?.length ?? 0}`
  return `Init:${state && state !== "PodInitializing" ? state : progress}`
}

const isInitializing = (pod: Pod): boolean =>
  initStatus(pod) !== undefined && !isTrue(pod.status?.conditions, "Initialized")

const isUp = ({ ready, state }: ContainerStatus): boolean => ready && state?.running !== undefined

const statusOf = (pod: Pod): string => {
  const { phase = "", reason, conditions, containerStatuses = [] } = pod.status ?? {}
  if (pod.metadata.deletionTimestamp && reason === "NodeLost") return "Unknown"
  if (pod.metadata.deletionTimestamp && phase !== "Succeeded" && phase !== "Failed") return "Terminating"
  const isGated = conditions?.some((it) => it.type === "PodScheduled" && it.reason === "SchedulingGated")
  const state = isInitializing(pod) ? undefined : containerStatuses.map(stateOf).find(Boolean)
  if (state === "Completed" && containerStatuses.some(isUp))
    return isTrue(pod.status?.conditions, "Ready") ? "Running" : "NotReady"
  return state ?? initStatus(pod) ?? (isGated ? "SchedulingGated" : (reason ?? phase))
}

const sidecarsOf = (pod: Pod): Array<ContainerStatus> =>
  pod.status?.initContainerStatuses?.filter(({ name }) => isSidecar(pod, name)) ?? []

const readiness = (pod: Pod): string => {
  const { containers = [], initContainers = [] } = pod.spec ?? {}
  const running = isInitializing(pod) ? [] : (pod.status?.containerStatuses ?? []).filter(isUp)
  const ready = running.length + sidecarsOf(pod).filter((it) => it.started && it.ready).length
  return `${ready}/${containers.length + initContainers.filter(({ name }) => isSidecar(pod, name)).length}`
}

const restarts = (pod: Pod, now: string): string => {
  const { initContainerStatuses = [], containerStatuses = [] } = pod.status ?? {}
  const statuses = isInitializing(pod) ? initContainerStatuses : [...sidecarsOf(pod), ...containerStatuses]
  const total = statuses.reduce((sum, { restartCount }) => sum + restartCount, 0)
  const last = statuses
    .flatMap(({ lastState }) => lastState?.terminated?.finishedAt ?? [])
    .sort()
    .at(-1)
  return total > 0 && last ? `${total} (${elapsed(last, now)} ago)` : String(total)
}

/** The columns of a Pod. */
export const pod: Columns<Pod> = [
  text("Ready", readiness),
  text("Status", statusOf),
  text("Restarts", restarts),
  age,
  wide(text("IP", ({ status }) => status?.podIP)),
  wide(text("Node", ({ spec }) => spec?.nodeName)),
  wide(text("Nominated Node", ({ status }) => status?.nominatedNodeName)),
  wide(
    text("Readiness Gates", (it) => {
      const gates = it.spec?.readinessGates
      return (
        gates &&
        `${gates.filter(({ conditionType }) => isTrue(it.status?.conditions, conditionType)).length}/${gates.length}`
      )
    }),
  ),
]
