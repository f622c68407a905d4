import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs"
import { homedir } from "node:os"
import { join } from "node:path"
import { expect, it } from "vitest"
import { kubeverb, start } from "./kubeverb.ts"

it("writes programs that run with no PATH, and listen only on loopback", async () => {
  const folder = join(homedir(), "it's $HOME")
  for (const _ of ["first", "again"])
    expect(await kubeverb(["envtest", folder])).toMatchObject({ code: 0, stdout: `${folder}\n` })
  const refusal = async (program: string, ...args: Array<string>) => {
    const { code, stderr } = await start(join(folder, program), args, { env: { PATH: "" } }).ended
    return `${code} ${stderr}`
  }
  for (const name of ["apiserver.crt", "apiserver.key"]) writeFileSync(join(folder, name), "")
  // To the guard this is not loopback. To the kernel it is, so even a broken guard would expose nothing.
  const host = "::ffff:127.0.0.1"
  const refusals = await Promise.all([
    refusal("etcd", `--listen-client-urls=http://[${host}]:0`),
    refusal("kube-apiserver", `--bind-address=${host}`, "--secure-port=0", "--cert-dir", folder),
  ])
  expect(refusals).toEqual(Array(2).fill(expect.stringMatching(/^1 error: the mock listens only on loopback/)))
})

it("never replaces a real program", async () => {
  const folder = join(homedir(), "assets")
  mkdirSync(folder)
  writeFileSync(join(folder, "kube-apiserver"), "real")
  expect(await kubeverb(["envtest", folder])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("did not write it"),
  })
  expect([readFileSync(join(folder, "kube-apiserver"), "utf8"), existsSync(join(folder, "etcd"))]).toEqual([
    "real",
    false,
  ])
})
