import { execFile } from "node:child_process"
import { promisify } from "node:util"

export const median = (values: ReadonlyArray<number>) => values.toSorted((a, b) => a - b)[values.length >> 1]!

/** Runs a script in a Node of its own, on the built packages, and reads the JSON that it prints. */
export const measureIn = async <A>(script: string, ...args: Array<string>): Promise<A> =>
  JSON.parse((await promisify(execFile)(process.execPath, ["--expose-gc", script, ...args])).stdout)

export const table = (head: ReadonlyArray<string>, rows: ReadonlyArray<ReadonlyArray<string>>) =>
  [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n")
