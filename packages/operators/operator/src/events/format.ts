import type { Input, KubeObject } from "@kubeverb/core"
import { truncate } from "@kubeverb/core/internal"
import { microTime } from "@kubeverb/crud"
import type { Event } from "@kubeverb/kinds/events/v1"

/** Something that happened to an object, for `kubectl describe` to show. */
export interface EventInput {
  /** Why, in one CamelCase word, such as `"Deployed"`. */
  readonly reason: string
  /** A sentence for people. It is cut at 1 kB. */
  readonly note?: string | undefined
  /** By default `"Normal"`. */
  readonly type?: "Normal" | "Warning" | undefined
  /** What was done, or failed. By default `"Reconcile"`. */
  readonly action?: string | undefined
  /** A second object that was involved. */
  readonly related?: KubeObject | undefined
}

/** Who records events. */
export interface Reporter {
  /** The program, such as `site-operator`. */
  readonly controller: string
  /** Which of its replicas. By default the host's name, which in a pod is the pod's. */
  readonly instance?: string | undefined
}

/** A DNS label. The name of a Role, for one, can hold characters that the name of an Event cannot. */
const toLabel = (text: string, length: number): string =>
  text
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "-")
    .slice(0, length)
    .replace(/^-|-$/g, "") || "unnamed"

const qualifiedName = /^(?:[a-z\d]+(?:[.-][a-z\d]+){0,20}\/)?[A-Za-z\d](?:[\w.-]{0,61}[A-Za-z\d])?$/

const referenceTo = ({ apiVersion, kind, metadata }: KubeObject): Input<Event>["regarding"] => {
  const { namespace, name, uid, resourceVersion } = metadata
  return { apiVersion, kind, namespace, name, uid, resourceVersion }
}

/** An Event that the server will accept, whatever the input holds. `suffix` makes its name unique. */
export const toEvent = (
  regarding: KubeObject,
  input: EventInput,
  reporter: { readonly controller: string; readonly instance: string },
  now: number,
  suffix: string,
): Input<Event> & { readonly metadata: { readonly name: string; readonly namespace: string } } => ({
  // The server takes the events of an object with no namespace only in "default" and "kube-system".
  metadata: {
    name: `${toLabel(regarding.metadata.name, 200)}.${suffix}`,
    namespace: regarding.metadata.namespace ?? "default",
  },
  eventTime: microTime(now),
  regarding: referenceTo(regarding),
  related: input.related && referenceTo(input.related),
  type: input.type === "Warning" ? "Warning" : "Normal",
  reason: truncate(input.reason || "Unknown", 128),
  action: truncate(input.action || "Reconcile", 128),
  note: truncate(input.note ?? "", 1024),
  reportingController: qualifiedName.test(reporter.controller)
    ? reporter.controller
    : toLabel(String(reporter.controller), 63),
  reportingInstance: truncate(reporter.instance, 128),
})
