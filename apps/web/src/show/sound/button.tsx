import { Volume2, VolumeX } from 'lucide-react'
import { Button } from '../../ui/button'
import { t } from '../../words'
import { useSoundSwitch } from './setting'

export function MuteButton({ look = 'quiet' }: { look?: string }) {
  const [isOn, toggle] = useSoundSwitch()
  const label = t(isOn ? 'sound.mute' : 'sound.unmute')
  return (
    <Button look={look} aria-label={label} title={label} onClick={toggle}>
      {isOn ? <Volume2 size={20} /> : <VolumeX size={20} />}
    </Button>
  )
}
