import { execFileSync } from "node:child_process"
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs"
import { homedir } from "node:os"
import { join } from "node:path"
import { copyFromPod } from "@kubeverb/copy"
import { Pod } from "@kubeverb/kinds"
import { onCluster } from "@kubeverb/test/cluster"
import { runPod } from "@kubeverb/test/kubelet"
import { Effect } from "effect"
import { expect } from "vitest"

const setUp = Effect.fn(function* () {
  const [source, target] = ["source-", "target-"].map((prefix) => mkdtempSync(join(homedir(), prefix)))
  mkdirSync(join(source, "data"))
  writeFileSync(join(source, "data/file"), "new".repeat(1000))
  const sent = { archive: Buffer.alloc(0) }
  yield* runPod("web", { exec: () => ({ stdout: sent.archive }) })
  const tar = (...args) => execFileSync("tar", ["-cPf", "-", "-C", source, ...args])
  const copy = (archive, options = {}) =>
    Effect.suspend(() => {
      sent.archive = archive
      return copyFromPod(Pod, "web", "/data", join(target, "data"), options)
    })
  return { source, target, tar, copy }
})

onCluster("an archive writes nothing outside the destination, by a name or by a link", function* () {
  const { source, target, tar, copy } = yield* setUp()
  for (const name of ["data/../outside", join(target, "outside"), "../outside"]) {
    const archive = tar("data", `--transform=s,^data/file$,${name},`)
    expect((yield* Effect.flip(copy(archive))).reason._tag).toBe("Decode")
    expect(readdirSync(target)).toEqual([])
  }
  symlinkSync(target, join(source, "data/link"))
  const { skipped } = yield* copy(tar("data/link", "data/file", "--transform=s,^data/file$,data/link/outside,"))
  expect([skipped, readdirSync(target)]).toEqual([["/data/link"], ["data"]])
})

onCluster("an archive that is cut short changes nothing, and a whole one overwrites only if asked", function* () {
  const { target, tar, copy } = yield* setUp()
  mkdirSync(join(target, "data"))
  for (const name of ["file", "mine"]) writeFileSync(join(target, "data", name), "old")
  const state = () =>
    readdirSync(join(target, "data")).map((name) => readFileSync(join(target, "data", name), "utf8").slice(0, 3))
  const whole = tar("data")
  expect((yield* Effect.flip(copy(whole))).reason._tag).toBe("AlreadyExists")
  for (const length of [0, 512, 2000]) yield* Effect.flip(copy(whole.subarray(0, length), { overwrite: true }))
  expect(state()).toEqual(["old", "old"])
  yield* copy(whole, { overwrite: true })
  expect(state()).toEqual(["new", "old"])
})
