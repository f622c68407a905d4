import type { Input, Kind, KubeObject } from "@kubeverb/core"
import type { ConnectOptions, Handler } from "./Handler.ts"
import type { AdmissionOptions, MutateOptions } from "./options.ts"

/** A kind and how to judge requests for it. `R` is the services that it needs. It is plain data: serving it is separate. */
export interface AdmissionWebhook<out R = never> {
  readonly type: "Mutating" | "Validating"
  readonly kind: Kind
  readonly handler: Handler<KubeObject, unknown, R>
  readonly options: MutateOptions
}

/**
 * A mutating webhook. The handler returns the whole object, changed in place or as a copy, and the patch is worked out
 * from that. It runs before the server validates, so a required field may still be missing.
 *
 * @example
 * ```ts
 * import { Pod } from "kubeverb/kinds"
 * import { Operator } from "kubeverb/operator"
 * import { Admission } from "kubeverb/webhook"
 *
 * const labelled = (pod: Pod) => ({ ...pod, metadata: { ...pod.metadata, labels: { team: "none", ...pod.metadata.labels } } })
 * Operator.main(Operator.make({ name: "teams", webhooks: [Admission.mutate(Pod, ({ object }) => labelled(object))] }))
 * ```
 */
export const mutate = <T extends KubeObject, R = never>(
  kind: Kind<T>,
  handler: Handler<NoInfer<T>, Input<NoInfer<T>>, R>,
  options: MutateOptions = {},
): AdmissionWebhook<NoInfer<R>> => ({
  type: "Mutating",
  kind,
  handler: handler as AdmissionWebhook<R>["handler"],
  options,
})

/** What a validator judges. While the compiler has yet to infer the subresource, that is `never`. */
type Subject<T, Subresource> = [Subresource] extends [never]
  ? T
  : [Subresource] extends ["exec" | "attach" | "portforward" | "proxy"]
    ? ConnectOptions
    : T

/**
 * A validating webhook. The request is allowed if the handler ends with no result, and refused by `Admission.deny`.
 *
 * @example
 * ```ts
 * import { Pod } from "kubeverb/kinds"
 * import { Admission } from "kubeverb/webhook"
 *
 * const noHostNetwork = Admission.validate(Pod, async ({ object }) => {
 *   if (object?.spec?.hostNetwork) throw Admission.deny("pods may not use the host's network")
 * })
 * ```
 */
export const validate = <T extends KubeObject, R = never, Subresource extends string = "">(
  kind: Kind<T>,
  handler: Handler<NoInfer<Subject<T, Subresource>>, void, R>,
  options: AdmissionOptions & { readonly subresource?: Subresource | undefined } = {},
): AdmissionWebhook<NoInfer<R>> => ({
  type: "Validating",
  kind,
  handler: handler as AdmissionWebhook<R>["handler"],
  options,
})
