import type { Container, Pod, PodSpec } from "@kubeverb/kinds/core/v1"
import { entry, same } from "../../json.ts"
import { each } from "../checks.ts"
import { type Errors, forbidden, invalid } from "../FieldError.ts"
import { qosClass } from "./resources.ts"
import { validatePodSpec } from "./spec.ts"

const lists = ["containers", "initContainers"] as const

const namesOf = (containers: ReadonlyArray<Container> = []): Array<string> => containers.map(({ name }) => name)

/** The spec of `old` with the resources of `sent`. Containers that do not line up stay as sent, and are refused. */
export const resized = (old: Pod, sent: Pod): PodSpec => {
  const spec = { containers: [], ...old.spec }
  for (const list of lists) {
    const wanted = sent.spec?.[list] ?? []
    const merged = spec[list]?.map((container, index) => {
      const { resources, resizePolicy } = wanted[index] ?? {}
      return { ...container, resources, resizePolicy } as Container
    })
    spec[list] = same(namesOf(wanted), namesOf(spec[list])) ? (merged ?? []) : wanted
  }
  return spec
}

/** What a resize may not change of a container's resources. */
const fixedPart = ({ resources }: Container): object => {
  const fixed = { cpu: undefined, memory: undefined }
  return { ...resources, requests: { ...resources?.requests, ...fixed }, limits: { ...resources?.limits, ...fixed } }
}

function* validateList(list: (typeof lists)[number], spec: PodSpec, old: PodSpec): Errors {
  const before = old[list] ?? []
  if ((spec[list]?.length ?? 0) !== before.length) {
    return yield forbidden(`spec.${list}`, `${list} may not be added or removed on resize`)
  }
  for (const [index, [field, container]] of each(`spec.${list}`, spec[list]).entries()) {
    const was = before[index] as Container
    if (container.name !== was.name) {
      yield forbidden(`${field}.name`, `${list} may not be renamed or reordered on resize`)
    } else if (list === "initContainers" && container.restartPolicy !== "Always") {
      if (!same(container, was)) yield forbidden("spec", "resources for non-sidecar init containers are immutable")
    } else {
      for (const side of ["requests", "limits"] as const) {
        const isRemoved = (name: string): boolean => entry(container.resources?.[side], name) === undefined
        if (!Object.keys(was.resources?.[side] ?? {}).some(isRemoved)) continue
        yield forbidden(`${field}.resources.${side}`, `resource ${side} cannot be removed`)
      }
      if (!same(fixedPart(container), fixedPart(was)))
        yield forbidden("spec", "only cpu and memory resources are mutable")
    }
  }
}

/** Checks a write to a Pod's `/resize`. */
export function* validateResize({ spec = { containers: [] } }: Pod, { spec: old = spec, status }: Pod): Errors {
  if (old.resources) return yield forbidden("[]", "pods with pod-level resources cannot be resized")
  yield* validatePodSpec("spec", spec)
  if (qosClass(spec) !== status?.qosClass) {
    yield invalid("spec", status?.qosClass, "Pod QOS Class may not change as a result of resizing")
  }
  const running = status?.containerStatuses?.find(({ state }) => state?.running)
  if (running && !running.resources) yield forbidden("spec", "Pod running on node without support for resize")
  for (const list of lists) yield* validateList(list, spec, old)
}
