import type { Readable } from "node:stream"

/**
 * Calls `done` with a request's body, or with its start as soon as that is longer than `limit` bytes. The rest is then
 * read and dropped. It takes a callback, since it is on the path of every admission review.
 */
export const readBody = (request: Readable, limit: number, done: (body: Buffer) => void): void => {
  const chunks: Array<Buffer> = []
  let size = 0
  const finish = (): void => done(chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks))
  const onData = (chunk: Buffer): void => {
    chunks.push(chunk)
    size += chunk.length
    if (size <= limit) return
    request.off("data", onData).off("end", finish)
    finish()
  }
  request.on("data", onData).on("end", finish)
}
