import { expect } from "@effect/vitest"
import { Crd } from "@kubeverb/crd"
import { create } from "@kubeverb/crud"
import { Effect, Schema } from "effect"
import { kubeverb } from "./kubeverb.ts"
import { withCommands } from "./sets.ts"

const names = { group: "example.com", kind: "Vault", plural: "vaults", scope: "Namespaced" }
const define = (version, fields) => Crd.make({ ...names, version, spec: Schema.Struct(fields) })

withCommands("a CRD loses a field only when told to, and a version after a migration", function* ({ run, flags }) {
  const sync = (more, { definition }) => run(`sync${more}`, JSON.stringify(definition))
  const V1 = define("v1", { keyId: Schema.String })
  yield* sync("", V1)
  yield* create(V1, { metadata: { name: "a" }, spec: { keyId: "k" } })
  const Both = Crd.addVersion(define("v2", {}), define("v1", {}))
  expect(yield* sync("", Both)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--drop-fields "spec.keyId"'),
  })
  expect((yield* sync(" --drop-fields spec.keyId", Both)).code).toBe(0)
  const migration = yield* Effect.promise(() => kubeverb(["migrate", "vaults.example.com", ...flags.slice(2, 4)]))
  expect(migration.stdout).toContain("migrated 1")
  expect((yield* sync("", define("v2", {}))).code).toBe(0)
})
