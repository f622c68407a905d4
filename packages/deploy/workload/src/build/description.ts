import type { Input } from "@kubeverb/core"
import type * as Apps from "@kubeverb/kinds/apps/v1"
import type * as Batch from "@kubeverb/kinds/batch/v1"
import type * as Core from "@kubeverb/kinds/core/v1"
import { fieldsAt, objectAt, refuse, textAt } from "../internal/refuse.ts"

/** An object of any of the four kinds that a description can become. */
export type Workload = Apps.Deployment | Apps.StatefulSet | Batch.Job | Batch.CronJob

type Named<T extends { kind: string }> = Input<T> & {
  readonly kind: T["kind"]
  readonly metadata: { readonly name: string }
}

/** A ConfigMap or a Secret, as a verb returned it or as it is to be applied. */
export type Config = Named<Core.ConfigMap> | Named<Core.Secret>

/** An object that a volume can be made from. */
export type Source = Config | Named<Core.PersistentVolumeClaim>

/**
 * Text in which Kubernetes expands `$(NAME)`, `literal` text, one key of a ConfigMap or a Secret, or any `valueFrom` of
 * Kubernetes, such as a `fieldRef`.
 */
export type EnvValue =
  | string
  | { readonly literal: string }
  | { readonly from: Config; readonly key: string; readonly optional?: boolean | undefined }
  | Input<Core.EnvVarSource>

/** What is mounted at a path: an object, or under `from` an object or any named volume, with the mount's options. */
export type Mount =
  | Source
  | (Input<Omit<Core.VolumeMount, "name" | "mountPath">> & {
      readonly from: Source | (Input<Core.Volume> & { readonly name: string })
    })

/** A container's port. `servicePort` is its number on the Service, by default the same. */
export type Port =
  | number
  | (Input<Core.ContainerPort> & { readonly containerPort: number; readonly servicePort?: number | undefined })

/** A Kubernetes container, with shorter forms for its environment, mounts and ports. */
export interface Container extends Input<Omit<Core.Container, "env" | "envFrom" | "ports">> {
  readonly name: string
  /** A variable that is `undefined` is left out. */
  readonly env?: Readonly<Record<string, EnvValue | undefined>> | undefined
  readonly envFrom?: ReadonlyArray<Config | Input<Core.EnvFromSource>> | undefined
  /** By the path in the container. */
  readonly mounts?: Readonly<Record<string, Mount>> | undefined
  readonly ports?: ReadonlyArray<Port> | undefined
}

/** An Ingress with one rule, which leads to the workload's Service. */
export interface IngressOptions {
  readonly host: string
  /** A prefix. By default `/`. */
  readonly path?: string | undefined
  /** The name or number of a port of the Service. It is needed if there are several. */
  readonly port?: string | number | undefined
  readonly className?: string | undefined
  /** The name of the Secret that holds the host's certificate. */
  readonly tlsSecret?: string | undefined
  readonly annotations?: Readonly<Record<string, string>> | undefined
}

/** A workload, whichever kind it becomes. A kind ignores what is meant for the others. */
export interface Description {
  /** Also the name of its Service and its Ingress. */
  readonly name: string
  readonly namespace?: string | undefined
  /** For every object and for the pods. They are not part of the selector, so they can change. */
  readonly labels?: Readonly<Record<string, string>> | undefined
  /** For the workload itself. */
  readonly annotations?: Readonly<Record<string, string>> | undefined
  readonly podAnnotations?: Readonly<Record<string, string>> | undefined
  /**
   * A random string of at least 16 characters, which you keep as secret as the Secrets. It keys the checksum of a Secret
   * that has not come from the server, and so has no uid to do that.
   */
  readonly checksumKey?: string | undefined
  readonly containers: ReadonlyArray<Container>
  readonly initContainers?: ReadonlyArray<Container> | undefined
  /** For a Deployment or a StatefulSet. Leave it out where an autoscaler sets it. */
  readonly replicas?: number | undefined
  /** For a CronJob. */
  readonly schedule?: string | undefined
  /** More of the Service's spec, such as its `type`; or `false` for no Service. */
  readonly service?: false | Input<Omit<Core.ServiceSpec, "selector" | "ports">> | undefined
  readonly ingress?: IngressOptions | undefined
  /** More of the pod's spec. */
  readonly pod?: Input<Omit<Core.PodSpec, "containers" | "initContainers">> | undefined
  /** More of a Deployment's spec. */
  readonly deployment?: Input<Omit<Apps.DeploymentSpec, "selector" | "template" | "replicas">> | undefined
  /** More of a StatefulSet's spec. */
  readonly statefulSet?: Input<Omit<Apps.StatefulSetSpec, "selector" | "template" | "replicas">> | undefined
  /** More of a Job's spec, also for the Jobs of a CronJob. */
  readonly job?: Input<Omit<Batch.JobSpec, "selector" | "template">> | undefined
  /** More of a CronJob's spec. */
  readonly cronJob?: Input<Omit<Batch.CronJobSpec, "jobTemplate" | "schedule">> | undefined
}

const descriptionFields: ReadonlyArray<keyof Description> = [
  "name",
  "namespace",
  "labels",
  "annotations",
  "podAnnotations",
  "checksumKey",
  "containers",
  "initContainers",
  "replicas",
  "schedule",
  "service",
  "ingress",
  "pod",
  "deployment",
  "statefulSet",
  "job",
  "cronJob",
]

/** The fields of each spec that the rest of the description makes, and would overwrite. */
const derivedFields = {
  service: ["selector", "ports"],
  pod: ["containers", "initContainers"],
  deployment: ["selector", "template", "replicas"],
  statefulSet: ["selector", "template", "replicas"],
  job: ["template"],
  cronJob: ["jobTemplate", "schedule"],
}

/** The description, which must have no field that would be lost. */
export const checkDescription = (description: Description): Description => {
  const { name, namespace } = fieldsAt("description", description, descriptionFields)
  textAt("name", name)
  if (namespace !== undefined) textAt("namespace", namespace)
  for (const part of ["labels", "annotations", "podAnnotations"] as const) objectAt(part, description[part] ?? {})
  for (const [part, fields] of Object.entries(derivedFields)) {
    const spec = objectAt(part, description[part as keyof typeof derivedFields] || {}) as Record<string, unknown>
    const derived = fields.find((field) => spec[field] !== undefined)
    if (derived) refuse(`${part}.${derived}`, "it is made from the rest of the description, so set it there")
  }
  return description
}
