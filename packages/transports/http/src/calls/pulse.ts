import type { WebSocket } from "ws"

/**
 * Pings a WebSocket, which also keeps load balancers from closing a quiet one, and calls `onDead` when a ping goes
 * unanswered. A ping proves nothing while we are not reading, or while it may be stuck behind our own messages: a
 * command that is slow to read its input holds up both.
 */
export const watchPulse = (
  webSocket: WebSocket,
  interval: number,
  onDead: () => void,
): { readonly wrote: () => void } => {
  let written = 0
  let confirmed = 0
  let writtenAtPing: number | undefined
  let heard = false

  const timer = setInterval(() => {
    if (writtenAtPing === undefined) {
      writtenAtPing = written
      webSocket.ping()
    } else if (writtenAtPing === confirmed && !heard && !webSocket.isPaused) onDead()
    heard = webSocket.isPaused
  }, interval).unref()

  webSocket
    .on("message", () => (heard = true))
    .on("pong", () => {
      confirmed = writtenAtPing ?? confirmed
      writtenAtPing = undefined
    })
    .once("close", () => clearInterval(timer))
  return { wrote: () => written++ }
}
