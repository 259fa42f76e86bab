import { realpathSync } from 'node:fs'
import { isRoot } from './user.js'

/** Chromium refuses to start its sandbox as root. Everyone else keeps it. */
export function sandboxArguments() {
  return isRoot() ? ['--no-sandbox'] : []
}

/**
 * What to do, if Electron's last words say that the system denied it a sandbox.
 * @param {string} output
 * @param {string} executable
 * @returns {string | undefined}
 */
export function sandboxRemedy(output, executable) {
  if (!/SUID sandbox helper binary was found|No usable sandbox/.test(output)) return undefined
  return `The system did not let Electron set up its sandbox. On Ubuntu 24.04 and later, that is AppArmor.
To allow it for this one program, run:

sudo tee /etc/apparmor.d/shirma <<'END'
abi <abi/4.0>,
profile shirma "${realpathSync(executable)}" flags=(unconfined) {
  userns,
}
END
sudo apparmor_parser --replace /etc/apparmor.d/shirma

On other systems, turn on unprivileged user namespaces.`
}
