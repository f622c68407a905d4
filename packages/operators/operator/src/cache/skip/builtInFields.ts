// What `managedFields` cannot show about the built-in kinds. A test holds these lists to their schemas.

/** A CRD's group has a dot, and only these of Kubernetes' own are sure not to be served by a CRD. */
export const isBuiltIn = (apiVersion: string): boolean =>
  /^(?:\w+\/|(?:networking|rbac\.authorization)\.k8s\.io\/)?\w+$/.test(apiVersion)

/** Lists whose items are owned one by one, so that applying an empty one makes its manager own nothing. */
export const keyedLists: ReadonlySet<string> = new Set([
  "claims",
  "env",
  "hostAliases",
  "initContainers",
  "ownerReferences",
  "resourceClaims",
  "schedulingGates",
  "secrets",
  "topologySpreadConstraints",
  "volumeDevices",
  "volumes",
])

/** The same, but only in a pod's spec or a container. */
export const keyedListsOfPods: ReadonlySet<string> = new Set(["imagePullSecrets", "ports", "volumeMounts"])

/** Maps, which are not stored when they are empty. */
export const maps: ReadonlySet<string> = new Set([
  "annotations",
  "binaryData",
  "data",
  "labels",
  "limits",
  "nodeSelector",
  "requests",
])

/** Objects that are owned as a whole. */
export const atomicObjects: ReadonlySet<string> = new Set([
  "configMapKeyRef",
  "fieldRef",
  "nodeSelector",
  "podSelector",
  "resourceFieldRef",
  "roleRef",
  "secretKeyRef",
  "selector",
])
