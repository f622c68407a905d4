// The body of a test, for any runner. It uses no Effect.
import assert from "node:assert/strict"
import { spawn } from "node:child_process"
import { once } from "node:events"
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { buffer } from "node:stream/consumers"
import { pipeline } from "node:stream/promises"
import { setTimeout as sleep } from "node:timers/promises"
import { startMock } from "@kubeverb/testing"
import { run } from "./program.js"

const page = "<p>héllo</p>\n".repeat(20_000)

/** client-node tells nobody when it has written a file. */
const arrival = async (path) => {
  while (readFileSync(path, { encoding: "utf8", flag: "a+" }) !== page) await sleep(10)
}

export const check = async () => {
  const root = mkdtempSync(join(tmpdir(), "any-client-"))
  const [from, inPod, to] = ["from", "pod", "to"].map((name) => join(root, name))
  for (const folder of [from, inPod, to]) mkdirSync(folder)
  writeFileSync(join(from, "page.html"), page)

  const unpacked = Promise.withResolvers()
  const tar = async ({ command, stdin, stdout }) => {
    const child = spawn("tar", command.slice(1), { cwd: inPod })
    const exited = once(child, "close")
    // tar stops reading at the end of the archive.
    pipeline(stdin, child.stdin).catch(() => {})
    for await (const chunk of child.stdout) await stdout(chunk)
    const [exitCode] = await exited
    unpacked.resolve()
    return { exitCode }
  }
  const shout = async ({ stdin }) => ({ stdout: String(await buffer(stdin)).toUpperCase(), exitCode: 3 })
  const mock = await startMock({
    workloads: { podStartup: 0 },
    pods: {
      web: {
        logs: async () => "started\n",
        exec: (process) => (process.command[0] === "tar" ? tar(process) : shout(process)),
        portForward: async ({ port, incoming, write }) => {
          for await (const chunk of incoming) return write(`${Buffer.from(chunk).toString()} on ${port}`)
        },
      },
    },
  })
  try {
    const copied = { toPod: () => unpacked.promise, fromPod: () => arrival(join(to, "page.html")) }
    assert.deepEqual(await run(mock.kubeconfig, { from, to, copied }), {
      node: "mock-node",
      log: "started\n",
      exec: { output: "HELLO", exitCode: "3" },
      forwarded: "ping on 80",
      top: { capacity: 16, requested: 0.5, used: 0.25 },
    })
  } finally {
    await mock.close()
    rmSync(root, { recursive: true })
  }
}
