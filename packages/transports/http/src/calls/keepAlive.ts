import type { WebSocket } from "ws"

/** What `keepAlive` must be told about its WebSocket. */
export interface KeepAlive {
  /** Call it for each message that is written. */
  readonly wrote: () => void
  /** Resumes reading, in place of the WebSocket's own `resume`. */
  readonly resume: () => void
}

/**
 * Pings a WebSocket that has been silent for `interval`, which also keeps load balancers from closing it, and calls
 * `onDead` if the next interval is silent too.
 *
 * It never pings while data is arriving or unread. The server may have finished and closed its socket long before a slow
 * reader gets to the end. A ping would then get a TCP reset, which discards all that is still unread.
 */
export const keepAlive = (webSocket: WebSocket, interval: number, onDead: () => void): KeepAlive => {
  let written = 0
  let confirmed = 0
  let writtenAtPing: number | undefined

  const timer = setInterval(() => {
    if (webSocket.isPaused) return
    if (writtenAtPing === undefined) {
      writtenAtPing = written
      webSocket.ping()
    }
    // A ping that follows our own messages may be stuck behind them, if the command is slow to read its input.
    else if (writtenAtPing === confirmed) onDead()
  }, interval).unref()

  webSocket
    .on("message", () => timer.refresh())
    .on("pong", () => {
      confirmed = writtenAtPing ?? confirmed
      writtenAtPing = undefined
    })
    .once("close", () => clearInterval(timer))
  return {
    wrote: () => written++,
    resume: () => {
      if (!webSocket.isPaused) return
      timer.refresh()
      webSocket.resume()
    },
  }
}
