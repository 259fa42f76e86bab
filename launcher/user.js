/** Whether this process runs as root. It never does on Windows. */
export function isRoot() {
  return process.getuid?.() === 0
}
