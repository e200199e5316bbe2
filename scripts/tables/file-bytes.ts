import { createReadStream, statSync } from "node:fs"
import { open } from "node:fs/promises"
import { pipeline } from "node:stream"
import { createGunzip } from "node:zlib"

const CHUNK_BYTES = 256 * 1024
/** No UTF-8 text that anyone saves starts with this control character. */
const FIRST_BYTE_OF_GZIP = 0x1f

/** The bytes of a user's file, or of standard input for "-", unpacked if they are gzipped. */
export async function* fileBytes(file: string): AsyncGenerator<Uint8Array> {
  const source = file === "-" ? process.stdin : createReadStream(file, { highWaterMark: CHUNK_BYTES })
  const chunks = source[Symbol.asyncIterator]() as AsyncIterableIterator<Uint8Array>
  const first = await chunks.next()
  if (first.done) return
  async function* whole(head: Uint8Array): AsyncGenerator<Uint8Array> {
    yield head
    yield* chunks
  }
  try {
    if (first.value[0] !== FIRST_BYTE_OF_GZIP) yield* whole(first.value)
    // A failure reaches the reader through the stream itself.
    else yield* pipeline(whole(first.value), createGunzip({ chunkSize: CHUNK_BYTES }), () => {})
  } finally {
    source.destroy()
  }
}

/** False for a pipe, which can be read only once. */
export async function startsWith(file: string, signature: string): Promise<boolean> {
  if (file === "-" || !statSync(file, { throwIfNoEntry: false })?.isFile()) return false
  const handle = await open(file)
  const { buffer } = await handle.read(Buffer.alloc(signature.length)).finally(() => handle.close())
  return buffer.toString() === signature
}
