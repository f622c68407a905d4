import { spawnSync } from "node:child_process"
import { expect, it } from "@effect/vitest"
import { controlPlane } from "@kubeverb/test/cluster"
import { read, refused } from "./dialect.ts"

const kubectl = (input: string) => {
  const flags = [
    "--kubeconfig",
    controlPlane!.kubeconfig,
    "--local",
    "--type=merge",
    "-p",
    "{}",
    "-o",
    "json",
    "-f",
    "-",
  ]
  return spawnSync(controlPlane!.kubectl, ["patch", ...flags], { input, encoding: "utf8" })
}

it.each(read)("kubectl reads %s as the table says", (_name, text, objects) => {
  const { stdout, stderr } = kubectl(text)
  expect(stderr).toBe("")
  expect(JSON.parse(`[${stdout.replace(/^\}\n\{/gm, "},{")}]`)).toEqual(objects)
})

it.each(refused)("kubectl refuses %s", (_name, text) => {
  expect(kubectl(text).status).toBe(1)
})
