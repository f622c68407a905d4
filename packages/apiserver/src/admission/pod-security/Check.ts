import type { Container, PodSecurityContext, PodSpec, SecurityContext } from "@kubeverb/kinds/core/v1"

/** A pod, or a template of pods, to be checked against one minor version of the Pod Security Standards. */
export interface Candidate {
  readonly annotations: Readonly<Record<string, string>>
  readonly spec: PodSpec
  /** Its init, regular and ephemeral containers, in that order. */
  readonly containers: ReadonlyArray<Container>
  /** `Infinity` for `latest`. */
  readonly minor: number
}

/** One control of the standards that a pod breaks. */
export interface Violation {
  readonly reason: string
  readonly detail: string
}

/** One control of the standards. */
export type Check = (pod: Candidate) => Violation | undefined

/** A violation, if there is any detail to it. */
export const violation = (reason: string, detail: string): Violation | undefined =>
  detail ? { reason, detail } : undefined

/** `"a", "b"`. */
export const quoted = (values: ReadonlyArray<string>): string => values.map((value) => `"${value}"`).join(", ")

/** The distinct values, sorted. */
export const distinct = (values: ReadonlyArray<string>): Array<string> => [...new Set(values)].sort()

/** The noun, in the plural unless there is one of these. */
export const plural = (noun: string, items: ReadonlyArray<unknown>): string => (items.length === 1 ? noun : `${noun}s`)

/** `container "a"`, `containers "a", "b"`, or for none `""`. */
export const named = (noun: string, items: ReadonlyArray<{ readonly name: string }>): string =>
  items.length === 0 ? "" : `${plural(noun, items)} ${quoted(items.map(({ name }) => name))}`

/** `uses` or `use`, to follow `named`. */
export const use = (items: ReadonlyArray<unknown>): string => (items.length === 1 ? "uses" : "use")

/** The forbidden values that containers have, and those containers. */
export const inContainers = (
  { containers }: Candidate,
  forbiddenIn: (container: Container) => ReadonlyArray<string>,
): { readonly offenders: Array<Container>; readonly values: Array<string> } => ({
  offenders: containers.filter((container) => forbiddenIn(container).length > 0),
  values: distinct(containers.flatMap(forbiddenIn)),
})

/** The forbidden values of a setting that both a pod and its containers have, and who sets them, or `""`. */
export const inSecurityContexts = (
  pod: Candidate,
  forbiddenIn: (context: PodSecurityContext | SecurityContext) => ReadonlyArray<string>,
): { readonly setters: string; readonly values: Array<string> } => {
  const own = forbiddenIn(pod.spec.securityContext ?? {})
  const { offenders, values } = inContainers(pod, ({ securityContext }) => forbiddenIn(securityContext ?? {}))
  const setters = [own.length > 0 && "pod", named("container", offenders)].filter(Boolean).join(" and ")
  return { setters, values: distinct([...own, ...values]) }
}
