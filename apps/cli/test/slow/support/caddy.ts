import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { connect } from 'node:tls'
import { onTestFinished, vi } from 'vitest'
import { freePort } from '../../../../../scripts/free-port.js'
import { find } from '../../../../../scripts/programs.js'
import { tempFolder } from '../../../../server/test/harness'
import { ROOT } from './run'

/** Runs the shipped Caddyfile for `localhost`, under options that keep Caddy on loopback and in a folder of its own. */
export async function startCaddy({ httpsPort, upstream }) {
  const [home, httpPort] = [tempFolder(), await freePort()]
  const config = join(home, 'Caddyfile')
  writeFileSync(
    config,
    `{
      admin off
      local_certs
      skip_install_trust
      ocsp_stapling off
      default_bind 127.0.0.1
      http_port ${httpPort}
      https_port ${httpsPort}
      storage file_system "${home}"
    }
    import "${join(ROOT, 'Caddyfile')}"`,
  )
  const env = { HOME: home, DOMAIN: 'localhost', UPSTREAM: upstream }
  const child = spawn(find('caddy'), ['run', '--config', config], { env, cwd: home })
  const closed = once(child, 'close')
  let log = ''

  /** Gives all that it has logged. */
  async function stop() {
    child.kill('SIGKILL')
    await closed
    return log
  }
  onTestFinished(stop)

  await new Promise((resolve, reject) => {
    child.stderr.setEncoding('utf8').on('data', (text) => {
      log += text
      if (log.includes('certificate obtained successfully') && log.includes('serving initial')) resolve()
    })
    closed.then(() => reject(new Error(`Caddy did not start: ${log}`)), reject)
  })
  const ca = readFileSync(join(home, 'pki', 'authorities', 'local', 'root.crt'))
  // The certificate is loaded a moment after it is logged, and the loading is not.
  await vi.waitFor(() => handshake(httpsPort, ca), { timeout: 60_000 })
  return { httpPort, ca, stop }
}

async function handshake(port, ca) {
  const socket = connect({ host: '127.0.0.1', port, servername: 'localhost', ca })
  await once(socket, 'secureConnect').finally(() => socket.destroy())
}
