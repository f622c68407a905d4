// A kind in two versions. v1alpha1 had `size`; v1 has `replicas` and `maxReplicas`.
import { Crd } from "@kubeverb/crd"
import { Schema } from "effect"

const names = { group: "examples.kubeverb.dev", kind: "Cache", plural: "caches", scope: "Namespaced" } as const
const Count = Schema.Int.check(Schema.isBetween({ minimum: 0, maximum: 100 }))
const Status = Schema.Struct({ conditions: Crd.Conditions })

export const CacheV1alpha1 = Crd.make({
  ...names,
  version: "v1alpha1",
  deprecated: "examples.kubeverb.dev/v1alpha1 Cache is deprecated: use v1",
  spec: Schema.Struct({ size: Count, image: Schema.optionalKey(Schema.String) }),
  status: Status,
})

const CacheV1 = Crd.make({
  ...names,
  version: "v1",
  spec: Schema.Struct({
    replicas: Count,
    maxReplicas: Schema.optionalKey(Count),
    image: Schema.optionalKey(Schema.String),
  }),
  status: Status,
  rules: [
    {
      rule: "!has(self.spec.maxReplicas) || self.spec.replicas <= self.spec.maxReplicas",
      message: "replicas is above maxReplicas",
    },
  ],
})

/** `image` and the status are copied, since both versions have them. In v1alpha1, an annotation keeps `maxReplicas`. */
export const Cache = Crd.addVersion(CacheV1, CacheV1alpha1, {
  toStorage: ({ spec }) => ({ spec: { replicas: spec?.size } }),
  fromStorage: ({ spec }) => ({ spec: { size: spec?.replicas } }),
})

export type Cache = typeof Cache.Type
