import type { AnyObject, Input, KubeObject } from "./objects.ts"

/** Whether the objects of a kind live in namespaces. */
export type Scope = "Namespaced" | "Cluster"

/** What names a kind. Without `plural` and `scope`, discovery supplies them: a plural is never guessed. */
export interface Descriptor {
  readonly apiVersion: string
  readonly kind: string
  readonly plural?: string | undefined
  readonly scope?: Scope | undefined
  /** Says what is wrong with an object that the server sent, if anything. It must not change the object. */
  readonly check?: ((object: KubeObject) => string | undefined) | undefined
}

/** A kind whose objects have the type `T`. */
export interface Kind<out T extends KubeObject = KubeObject> extends Descriptor {
  /** Carries `T` for the compiler. It is absent at run time. */
  readonly "~object"?: T
  /** Tells `OneOf` its `T`, and the type to fall back on. It is absent at run time. */
  // `T & null` is `never` for any object type. It is there so that a `Kind<any>` still returns `any`.
  "~common"?(object: KubeObject | (T & null)): T
}

/**
 * The type of a verb's first parameter. It takes a `Kind<T>`, and also a union of kinds, as in a loop over
 * `[ConfigMap, Secret]`, for which `T` is `KubeObject`.
 */
export interface OneOf<T extends KubeObject> extends Descriptor {
  // When the kinds of a union disagree about `T`, TypeScript takes what it can infer from a parameter instead. It does
  // so only for a property, and `Kind` declares a method so that the two types stay assignable to each other.
  // With `"~object"` here, a `Kind.make(…)` written in the call would be inferred as `Kind<never>`.
  readonly "~common"?: (object: T) => T
}

/** A kind together with its plural and scope. */
export interface Resource {
  readonly apiVersion: string
  readonly kind: string
  readonly plural: string
  readonly scope: Scope
}

/** Describes a kind. `T` is the type of its objects; `apiVersion`, `kind` and `metadata` are added to it. */
export const make = <T extends object = AnyObject>(
  descriptor: Descriptor,
): Kind<T extends KubeObject ? T : T & KubeObject> => ({ ...descriptor })

/** The kind that an object names. A verb refuses the result if the object names none. */
export const of = (object: { readonly apiVersion: string; readonly kind: string }): Kind<AnyObject> => ({
  apiVersion: object?.apiVersion,
  kind: object?.kind,
})

/** The API group of a kind or an object: `"apps"`, or `""` for the core group. */
export const group = ({ apiVersion }: { readonly apiVersion: string }): string =>
  apiVersion.slice(0, Math.max(0, apiVersion.indexOf("/")))

/** A shallow copy of the object, with the `apiVersion` and `kind` that a request's body needs. */
export const stamp = <T extends KubeObject>(kind: Kind<T>, object: Input<NoInfer<T>>): Input<T> => ({
  ...object,
  apiVersion: kind.apiVersion,
  kind: kind.kind,
})
