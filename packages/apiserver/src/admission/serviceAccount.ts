import { createHash } from "node:crypto"
import type { Pod, PodSpec, ServiceAccount, Volume } from "@kubeverb/kinds/core/v1"
import { mirrorKey } from "../builtin/pod/annotations.ts"
import { isEmpty } from "../json.ts"
import { type Attributes, denied, type Plugin } from "./Plugin.ts"

const volumePrefix = "kube-api-access-"
const mountPath = "/var/run/secrets/kubernetes.io/serviceaccount"

/** The Pod that a request creates. The plugin leaves alone a kubelet's mirror Pods, and a mock's first objects. */
const newPod = ({ target, operation, object, isSeed }: Attributes): Pod | undefined => {
  if (operation !== "CREATE" || target.resource.storage !== "pods" || target.subresource) return undefined
  const isMirror = object?.metadata.annotations?.[mirrorKey] !== undefined
  return target.server.hasControllers && !isSeed && !isMirror ? (object as Pod) : undefined
}

/** The account that a Pod names. `default` counts as there, since a cluster keeps one in every namespace. */
const accountOf = (attributes: Attributes, name: string): Partial<ServiceAccount> => {
  const { store, namespace } = attributes.target
  const stored = store.get("serviceaccounts", namespace, name)?.object as ServiceAccount | undefined
  if (stored || name === "default") return stored ?? {}
  throw denied(attributes, `error looking up service account ${namespace}/${name}: serviceaccount "${name}" not found`)
}

const tokenVolume = (name: string): Volume => ({
  name,
  projected: {
    defaultMode: 0o644,
    sources: [
      { serviceAccountToken: { expirationSeconds: 3607, path: "token" } },
      { configMap: { name: "kube-root-ca.crt", items: [{ key: "ca.crt", path: "ca.crt" }] } },
      {
        downwardAPI: {
          items: [{ path: "namespace", fieldRef: { apiVersion: "v1", fieldPath: "metadata.namespace" } }],
        },
      },
    ],
  },
})

/** The volume's name is random on a cluster. Here it is not, so that two runs of a simulation can be compared. */
const mountToken = ({ metadata }: Pod, spec: PodSpec): void => {
  const existing = spec.volumes?.find(({ name }) => name.startsWith(volumePrefix))
  const hash = createHash("sha256").update(metadata.generateName ?? metadata.name ?? "")
  const name = existing?.name ?? volumePrefix + hash.digest("hex").slice(0, 5)
  const lacking = [...(spec.initContainers ?? []), ...(spec.containers ?? [])].filter(
    ({ volumeMounts }) => !volumeMounts?.some((mount) => mount.mountPath === mountPath),
  )
  for (const container of lacking) (container.volumeMounts ??= []).push({ name, readOnly: true, mountPath })
  if (lacking.length > 0 && existing === undefined) (spec.volumes ??= []).push(tokenVolume(name))
}

/** Gives a new Pod its ServiceAccount, with that account's token volume and image pull secrets. */
export const assignServiceAccount: Plugin = (attributes) => {
  const pod = newPod(attributes)
  if (pod?.spec === undefined) return
  const { spec } = pod
  spec.serviceAccountName ||= "default"
  spec.serviceAccount = spec.serviceAccountName
  const account = accountOf(attributes, spec.serviceAccountName)
  if (spec.automountServiceAccountToken ?? account.automountServiceAccountToken ?? true) mountToken(pod, spec)
  if (account.imagePullSecrets && isEmpty(spec.imagePullSecrets)) {
    spec.imagePullSecrets = structuredClone(account.imagePullSecrets)
  }
}

/** Checks the account again, since a webhook may have named another. */
export const requireServiceAccount: Plugin = (attributes) => {
  const name = newPod(attributes)?.spec?.serviceAccountName
  if (name) accountOf(attributes, name)
}
