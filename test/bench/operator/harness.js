// What each contender's process has in common: its settings, its counts, and its report to the benchmark.
import { readFileSync } from "node:fs"

export const settings = JSON.parse(process.argv[2])

const counts = { writes: 0, gets: 0 }
const done = new Set()

const mebibytes = (field) =>
  Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync("/proc/self/status", "utf8"))[1]) / 1024

/** Sends what the whole process has used, its start included. */
export const report = () => {
  const { user, system } = process.cpuUsage()
  const peak = mebibytes("VmHWM")
  const used = { cpu: (user + system) / 1e6, wall: performance.now() / 1000, peak, own: peak - mebibytes("RssFile") }
  // What one collection finds dead outside the heap is freed by the next.
  globalThis.gc()
  globalThis.gc()
  const { heapUsed, external } = process.memoryUsage()
  process.send({ ...used, ...counts, heap: (heapUsed + external) / 2 ** 20 }, () => process.exit())
}

export const onRequest = (method, name) => {
  if (method !== "GET") counts.writes++
  else if (name) counts.gets++
}

/** Reports once every Site has been reconciled. */
export const onReconciled = (name) => {
  if (!done.has(name) && done.add(name).size === settings.objects) setImmediate(report)
}
