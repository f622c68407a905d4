// Preloaded into the command, so that it takes its pipes for a terminal.
import { WriteStream } from "node:tty"

const { hasColors, getColorDepth } = Object.getOwnPropertyDescriptors(WriteStream.prototype)
for (const stream of [process.stdout, process.stderr]) {
  Object.defineProperties(Object.assign(stream, { isTTY: true, columns: 80 }), { hasColors, getColorDepth })
}
