// As much of SPDY/3.1 as client-go speaks, which has no flow control.
// https://www.chromium.org/spdy/spdy-protocol/spdy-protocol-draft3-1/
import type { Duplex } from "node:stream"
import { constants, deflateRawSync, inflateRawSync } from "node:zlib"
import { dictionary } from "./dictionary.ts"

/** The first word of each control frame. That of a data frame is its stream's id. */
const control = { synStream: 0x8003_0001, synReply: 0x8003_0002, reset: 0x8003_0003, ping: 0x8003_0006 }
const fin = 1
const headBytes = 8
const maxPayloadBytes = 2 ** 24 - 1
const zlibWindowBytes = 32_768

/** What a client says. */
export type Frame =
  | { readonly type: "open"; readonly id: number; readonly headers: ReadonlyMap<string, string> }
  | { readonly type: "data"; readonly id: number; readonly data: Buffer; readonly isLast: boolean }
  | { readonly type: "reset"; readonly id: number }
  | { readonly type: "ping"; readonly reply: Buffer }

const frame = (first: number, flags: number, payload: Uint8Array): Buffer => {
  const head = Buffer.alloc(headBytes)
  head.writeUInt32BE(first)
  head.writeUInt8(flags, 4)
  head.writeUIntBE(payload.length, 5, 3)
  return Buffer.concat([head, payload])
}

export const dataFrames = (id: number, data: Uint8Array): Buffer =>
  data.length <= maxPayloadBytes
    ? frame(id, 0, data)
    : Buffer.concat([frame(id, 0, data.subarray(0, maxPayloadBytes)), dataFrames(id, data.subarray(maxPayloadBytes))])

export const endFrame = (id: number): Buffer => frame(id, fin, new Uint8Array())

/** Accepts a stream, with no headers. The header blocks of a connection are one zlib stream, which the first starts. */
export const acceptFrame = (id: number, isFirst: boolean): Buffer => {
  const stream = Buffer.alloc(4)
  stream.writeUInt32BE(id)
  const zlibHead = Buffer.from(isFirst ? [0x78, 0x9c] : [])
  const noHeaders = deflateRawSync(Buffer.alloc(4), { finishFlush: constants.Z_SYNC_FLUSH })
  return frame(control.synReply, 0, Buffer.concat([stream, zlibHead, noHeaders]))
}

/** A count, and then each name and each value after its length. */
const parseHeaders = (block: Buffer): Map<string, string> => {
  let at = 4
  const next = (): string => {
    const start = at + 4
    at = start + block.readUInt32BE(at)
    return block.toString("utf8", start, at)
  }
  const headers = new Map<string, string>()
  while (at < block.length) headers.set(next(), next())
  return headers
}

/** Each block ends on a flush, so it inflates alone, with what came before it as the dictionary. */
const headerReader = (): ((compressed: Buffer) => Map<string, string>) => {
  let window = dictionary
  return (compressed) => {
    // The first begins with zlib's header and the dictionary's checksum.
    const block = inflateRawSync(compressed.subarray(window === dictionary ? 6 : 0), {
      dictionary: window,
      finishFlush: constants.Z_SYNC_FLUSH,
      maxOutputLength: zlibWindowBytes,
    })
    window = Buffer.concat([window, block]).subarray(-zlibWindowBytes)
    return parseHeaders(block)
  }
}

/** The frames that a client sends, read as they are asked for. It throws at one that is malformed. */
export async function* readFrames(socket: Duplex): AsyncGenerator<Frame> {
  const readHeaders = headerReader()
  let unread = Buffer.alloc(0)
  for await (const chunk of socket as AsyncIterable<Buffer>) {
    unread = Buffer.concat([unread, chunk])
    while (unread.length >= headBytes) {
      const end = headBytes + unread.readUIntBE(5, 3)
      if (unread.length < end) break
      const first = unread.readUInt32BE(0)
      const isLast = (unread.readUInt8(4) & fin) !== 0
      const data = unread.subarray(headBytes, end)
      unread = unread.subarray(end)
      if (first < 2 ** 31) yield { type: "data", id: first, data, isLast }
      else if (first === control.reset) yield { type: "reset", id: data.readUInt32BE(0) }
      else if (first === control.ping) yield { type: "ping", reply: frame(first, 0, data) }
      else if (first === control.synStream)
        yield { type: "open", id: data.readUInt32BE(0), headers: readHeaders(data.subarray(10)) }
    }
  }
}
