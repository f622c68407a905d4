// A Job's pods. Each has a finalizer until the Job has counted how it ended.
import type { Job } from "@kubeverb/kinds/batch/v1"
import type { Container, Pod } from "@kubeverb/kinds/core/v1"
import type { Task } from "../Task.ts"
import { controllerOf, isDeleted } from "./ownership.ts"
import { createPod } from "./pods.ts"
import type { Reconciler, Run } from "./Reconciler.ts"
import { get } from "./resources.ts"
import { removeFinalizer } from "./writes.ts"

/** The finalizer of a pod that its Job has yet to count. */
export const jobTracking = "batch.kubernetes.io/job-tracking"

const indexKey = "batch.kubernetes.io/job-completion-index"

/** The completion index of an Indexed Job's pod. */
export const indexOf = ({ metadata }: Pod): number => Number(metadata.annotations?.[indexKey])

/** Reads `completedIndexes`, such as `0,2-4`. */
export const parseIndexes = (text = ""): Set<number> =>
  new Set(
    [...text.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([, first, last = first]) =>
      // An Indexed Job has at most 100,000 completions.
      Array.from(
        { length: Math.min(Number(last) - Number(first) + 1, 100_000) },
        (_, offset) => Number(first) + offset,
      ),
    ),
  )

/** Writes `completedIndexes`. Three or more in a row become a range. */
export const showIndexes = (indexes: ReadonlySet<number>): string =>
  [...indexes]
    .filter((index) => !indexes.has(index - 1))
    .sort((left, right) => left - right)
    .map((first) => {
      let last = first
      while (indexes.has(last + 1)) last++
      return last === first ? `${first}` : `${first}${last === first + 1 ? "," : "-"}${last}`
    })
    .join(",")

const withIndexVariable = (container: Container): Container => {
  const variable = {
    name: "JOB_COMPLETION_INDEX",
    valueFrom: { fieldRef: { fieldPath: `metadata.labels['${indexKey}']` } },
  }
  const { env = [] } = container
  return env.some(({ name }) => name === variable.name) ? container : { ...container, env: [...env, variable] }
}

/** Creates a Job's pod, for an index if the Job is Indexed, and returns the reason if it is refused. */
export const createJobPod = (run: Run, job: Job, index: number | undefined): Task<string | undefined> => {
  const template = job.spec?.template
  const finalizers = [jobTracking]
  if (index === undefined) return createPod(run, job, template, { finalizers })
  const hostname = `${job.metadata.name}-${index}`
  const labels = { [indexKey]: `${index}` }
  return createPod(
    run,
    job,
    template,
    { generateName: `${hostname}-`, labels, annotations: labels, finalizers },
    {
      hostname,
      containers: template?.spec?.containers.map(withIndexVariable) ?? [],
      initContainers: template?.spec?.initContainers?.map(withIndexVariable) ?? [],
    },
  )
}

/** Takes the finalizer off a pod that no Job is left to count. */
export const releaseJobPod: Reconciler<Pod> = function* (run, pod) {
  if (!pod.metadata.finalizers?.includes(jobTracking)) return
  const owner = controllerOf(pod)
  const job = get(run, "jobs.batch", pod.metadata.namespace, owner?.name)
  if (!job || job.metadata.uid !== owner?.uid || isDeleted(job)) yield* removeFinalizer(run, pod, jobTracking)
}
