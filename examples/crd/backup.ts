// A custom resource, defined once: its type, its Kind and its CustomResourceDefinition.
import { apply } from "@kubeverb/apply"
import { Crd } from "@kubeverb/crd"
import { patchStatus } from "@kubeverb/patch-status"
import { Effect, Schema } from "effect"

export const Backup = Crd.make({
  group: "backups.example.com",
  version: "v1",
  kind: "Backup",
  plural: "backups",
  scope: "Namespaced",
  shortNames: ["bk"],
  spec: Schema.Struct({
    claim: Schema.NonEmptyString.annotate({ description: "The PersistentVolumeClaim to copy." }),
    keep: Schema.Int.check(Schema.isGreaterThan(0)).annotate({ default: 7 }),
    targets: Crd.listMap(Schema.Struct({ name: Schema.String, url: Schema.String }), ["name"]),
  }),
  status: Schema.Struct({ phase: Schema.Literals(["Running", "Done"]), conditions: Crd.Conditions }),
  printerColumns: [{ name: "Phase", type: "string", jsonPath: ".status.phase" }],
})
export type Backup = typeof Backup.Type

export const startBackup = Effect.fn(function* (claim: string) {
  yield* Crd.install(Backup)
  const metadata = { name: claim }
  yield* apply(Backup, { metadata, spec: { claim, targets: [{ name: "offsite", url: "s3://backups" }] } })
  return yield* patchStatus(Backup, { metadata, status: { phase: "Running" } })
})
