// Loaded before Electron's installer, which says nothing for half a minute, and hides why a connection failed.
const plainFetch = globalThis.fetch
const STEPS = 10

/** @param {number} total The length in bytes. */
function progress(total) {
  let [received, shown] = [0, 0]
  return new TransformStream({
    transform(chunk, stream) {
      received += chunk.length
      const step = Math.min(STEPS, Math.floor((received / total) * STEPS))
      if (step > shown) console.log(`shirma: ${(step * 100) / STEPS}% of ${Math.ceil(total / 1e6)} MB`)
      shown = step
      stream.enqueue(chunk)
    },
  })
}

/** @type {typeof fetch} */
globalThis.fetch = async (address, options) => {
  const response = await plainFetch(address, options).catch((error) => {
    throw new Error(error.cause?.message || error.cause?.code || error.message)
  })
  const total = Number(response.headers.get('content-length'))
  return response.ok && response.body && total > 0
    ? new Response(response.body.pipeThrough(progress(total)), response)
    : response
}
