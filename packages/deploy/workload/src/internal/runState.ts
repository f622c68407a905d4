// What the statuses of a Job and of pods say about a run.
import type { Job, Pod } from "@kubeverb/kinds"
import type { ContainerStatus } from "@kubeverb/kinds/core/v1"

export const containersOf = ({ status }: Pod): Array<ContainerStatus> => [
  ...(status?.initContainerStatuses ?? []),
  ...(status?.containerStatuses ?? []),
]

/** Without the sidecars, which run while the others cannot start and are killed once those are done. */
const workersOf = (pod: Pod): Array<ContainerStatus> =>
  containersOf(pod).filter(
    ({ name }) => !pod.spec?.initContainers?.some((each) => each.name === name && each.restartPolicy === "Always"),
  )

const explain = ({ reason, message }: { reason?: string | undefined; message?: string | undefined }): string =>
  [reason, message].filter(Boolean).join(": ")

export const isPending = ({ status }: Pod): boolean => (status?.phase ?? "Pending") === "Pending"

/** While a pod is pending only its init containers count, since one container may run while another can never start. */
export const isRunning = (pod: Pod): boolean =>
  workersOf(pod).some(
    (each) => each.state?.running && (!isPending(pod) || pod.status?.initContainerStatuses?.includes(each)),
  )

const pullFailures = new Set(["ErrImagePull", "ImagePullBackOff", "ErrImageNeverPull", "InvalidImageName"])

/** The image that a pod cannot pull, and why. */
export const pullFailure = (pod: Pod): { image: string; why: string } | undefined => {
  const found = containersOf(pod).find(({ state }) => pullFailures.has(state?.waiting?.reason ?? ""))
  return found && { image: found.image, why: explain(found.state?.waiting ?? {}) }
}

/** What a pod that has not started is waiting for. */
export const describeWait = (pod: Pod): string => {
  const unscheduled = pod.status?.conditions?.find(({ type, status }) => type === "PodScheduled" && status === "False")
  const waiting = containersOf(pod).find(({ state }) => state?.waiting)?.state?.waiting
  const otherwise = pod.spec?.nodeName ? "its node has not reported on it" : "it has not been scheduled"
  return `pod ${pod.metadata.name}: ${explain(unscheduled ?? waiting ?? {}) || otherwise}`
}

/** How a Job or a Pod has ended, if it has. `isAborted` means that something other than its own process ended it. */
export const endOf = (object: Job | Pod): { hasSucceeded: boolean; isAborted: boolean; why: string } | undefined => {
  if (object.kind === "Pod") {
    const { status = {} } = object
    if (status.phase !== "Succeeded" && status.phase !== "Failed") return undefined
    // A process that is told to stop may well exit with 0.
    if (object.metadata.deletionTimestamp)
      return { hasSucceeded: false, isAborted: true, why: "it was deleted before it ended" }
    return { hasSucceeded: status.phase === "Succeeded", isAborted: Boolean(status.reason), why: explain(status) }
  }
  const end = object.status?.conditions?.find(
    ({ type, status }) => status === "True" && (type === "Complete" || type === "Failed"),
  )
  return (
    end && { hasSucceeded: end.type === "Complete", isAborted: end.reason === "DeadlineExceeded", why: explain(end) }
  )
}

/** The exit code of the container that failed last. */
export const failureCode = (pods: ReadonlyArray<Pod>): number | undefined =>
  pods
    .flatMap(workersOf)
    .flatMap(({ state, lastState }) => state?.terminated ?? lastState?.terminated ?? [])
    .filter(({ exitCode }) => exitCode !== 0)
    .toSorted((left, right) => String(left.finishedAt).localeCompare(String(right.finishedAt)))
    .at(-1)?.exitCode
