import type { AddressInfo, Server, Socket } from "node:net"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"

/** Tracks a server's connections from now on, and returns an Effect that closes it and destroys them. */
const closeAtOnce = (server: Server): Effect.Effect<void> => {
  const sockets = new Set<Socket>()
  server.on("connection", (socket) => sockets.add(socket.once("close", () => sockets.delete(socket))))
  return Effect.callback((resume) => {
    server.close(() => resume(Effect.void))
    for (const socket of sockets) socket.destroy()
  })
}

/** Listens until the scope closes, and returns the port. By default closing does not wait for open connections. */
export const listen = (
  server: Server,
  address: { readonly port: number; readonly host: string | undefined },
  close: Effect.Effect<void> = closeAtOnce(server),
): Effect.Effect<number, Error, Scope.Scope> =>
  Effect.acquireRelease(
    Effect.tryPromise({
      // The error listener stays, so that a failure to accept one connection does not end the process.
      try: () => new Promise<void>((resolve, reject) => server.on("error", reject).listen(address, resolve)),
      catch: (cause) => cause as Error,
    }),
    () => close,
  ).pipe(Effect.map(() => (server.address() as AddressInfo).port))
