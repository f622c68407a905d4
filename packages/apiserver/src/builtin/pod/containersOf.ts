import type { Container, PodSpec } from "@kubeverb/kinds/core/v1"

/** A pod's containers, its init containers included. */
export const containersOf = (spec: PodSpec | undefined): Array<Container> => [
  ...(spec?.containers ?? []),
  ...(spec?.initContainers ?? []),
]
