import type { KubeObject } from "@kubeverb/core"

/** Adds a finalizer, unless the object has it. */
export const addFinalizer = ({ metadata }: KubeObject, finalizer: string): void => {
  if (!metadata.finalizers?.includes(finalizer)) (metadata.finalizers ??= []).push(finalizer)
}

/** The name of the default class: of those that one of the annotations marks so, the newest, and then the first. */
export const newestDefault = (classes: Iterable<KubeObject>, ...keys: ReadonlyArray<string>): string | undefined =>
  Array.from(classes, ({ metadata }) => metadata)
    .filter(({ annotations }) => keys.some((key) => annotations?.[key] === "true"))
    .sort(
      (a, b) => (b.creationTimestamp ?? "").localeCompare(a.creationTimestamp ?? "") || (a.name < b.name ? -1 : 1),
    )[0]?.name
