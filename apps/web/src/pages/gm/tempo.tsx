import { send, useGm } from '../../table/store'
import { Options } from '../../ui/forms/options'
import { t } from '../../words'
import { language } from '../../words/language'

const PACES = [500, 1000, 2000, 4000]
const TIMERS = [0, 5, 10, 20, 60]

const seconds = (count: number) => t('waiting.seconds', { seconds: count.toLocaleString(language) })

/** How fast the table plays by itself. */
export function Tempo() {
  const { tempo } = useGm()
  const options = (usual: readonly number[], now: number) => [...new Set([...usual, now])].map(String)
  return (
    <>
      <Options
        label={t('tempo.pace')}
        options={options(PACES, tempo.pace)}
        value={String(tempo.pace)}
        titleOf={(pace) => seconds(Number(pace) / 1000)}
        onChange={(pace) => send({ type: 'setTempo', ...tempo, pace: Number(pace) })}
      />
      <Options
        label={t('tempo.timer')}
        options={options(TIMERS, tempo.timer)}
        value={String(tempo.timer)}
        titleOf={(timer) => (timer === '0' ? t('tempo.off') : seconds(Number(timer)))}
        onChange={(timer) => send({ type: 'setTempo', ...tempo, timer: Number(timer) })}
      />
    </>
  )
}
