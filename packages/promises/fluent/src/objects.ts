import type { KubeObject, ObjectMeta } from "@kubeverb/core"

/** What kubernetes-fluent-client leaves unchecked. With `unknown`, `object.spec.size` would no longer compile. */
// oxlint-disable-next-line typescript/no-explicit-any
type Unchecked = any

/** Programs for that library declare these as `Date`s and write `Date`s to them, yet read the server's strings. */
type TimeField = `${string}${"Time" | "Timestamp"}` | "time" | "timeAdded" | "startedAt" | "finishedAt"

/** Any other field that takes a string or a number is a quantity, which the server always sends as a string. */
type IntOrStringField = "port" | "targetPort" | "maxSurge" | "maxUnavailable" | "minAvailable"

type Loose<T, Field = ""> = unknown extends T
  ? Unchecked
  : string | number extends T
    ? Field extends IntOrStringField
      ? T
      : string
    : T extends string
      ? Field extends TimeField
        ? Unchecked
        : string
      : T extends Array<infer Item>
        ? Array<Loose<Item>>
        : T extends KubeObject
          ? Model<T>
          : T extends object
            ? Field extends "disruptedPods"
              ? { [Key in keyof T]: Loose<T[Key], "time"> }
              : ModelOf<T>
            : T

/** It has a name, as `PartialOf` has, so that a compile error names `Container` and does not spell out every field. */
type ModelOf<T> = { [Key in keyof T]: Loose<T[Key], Key> }

/** An object's metadata, every field of which may be left out. */
export type Metadata = Loose<Partial<ObjectMeta>>

/** What every object has. */
export interface KubernetesObject {
  apiVersion?: string
  kind?: string
  metadata?: Metadata
}

/** A type of `@kubeverb/kinds`, widened to what programs for kubernetes-fluent-client expect: no enums, for one. */
export type Model<T> = KubernetesObject & Loose<Omit<T, keyof KubernetesObject>>

/** What `Get()` returns. */
export interface KubernetesListObject<T extends KubernetesObject> {
  apiVersion?: string
  kind?: string
  metadata?: { resourceVersion?: string; remainingItemCount?: number; selfLink?: string }
  items: Array<T>
}

/** An object of any kind. Extend it, and pass the class to `RegisterKind`. */
export class GenericKind implements KubernetesObject {
  apiVersion?: string
  kind?: string
  metadata?: Metadata;
  [field: string]: Unchecked
}

/** A class that stands for a kind. */
export type GenericClass = abstract new () => Unchecked

/** What names a kind. */
export interface GroupVersionKind {
  readonly kind: string
  /** `""` for the core group. */
  readonly group: string
  /** Only the core group may leave it out. */
  readonly version?: string
  /** Kept for `modelToGroupVersionKind`. Requests use the plural that the server names. */
  readonly plural?: string
}

/** A `T` in which any field, at any depth, may be left out. */
export type PartialDeep<T> = T extends object ? PartialOf<T> : T

type PartialOf<T> = { [Field in keyof T]?: PartialDeep<T[Field]> }

/** A logger's method, such as pino's `info`. */
export interface LogFn {
  (subject: unknown, message?: string, ...rest: Array<never>): void
}
