import { Volume2, VolumeX } from 'lucide-react'
import { useEffect } from 'react'
import { create } from 'zustand'
import { prefer, usePreferences } from '../../browser/preferences'
import { Button } from '../../ui/button'
import { t } from '../../words'

/** A match and a television are `loud` until muted. Several phones at one table are `quiet` until asked. */
type Place = 'loud' | 'quiet'

/** A page that has not said which it is, such as a stream's overlay, is silent. */
const usePlace = create<{ place?: Place | undefined }>(() => ({}))

export function useSoundPlace(place: Place): void {
  useEffect(() => {
    usePlace.setState({ place })
    return () => usePlace.setState({ place: undefined })
  }, [place])
}

function isOnIn(place: Place | undefined, sound: ReturnType<typeof usePreferences.getState>['sound']): boolean {
  return !!place && (sound === 'everywhere' || (sound === 'usual' && place === 'loud'))
}

export function isSoundOn(): boolean {
  return isOnIn(usePlace.getState().place, usePreferences.getState().sound)
}

/** Muting holds everywhere. Unmuting a match does not make the phone sound at a GM's table. */
function useSoundSwitch(): [isOn: boolean, toggle: () => void] {
  const { place } = usePlace()
  const isOn = isOnIn(
    place,
    usePreferences((preferences) => preferences.sound),
  )
  return [isOn, () => prefer({ sound: isOn ? 'muted' : place === 'loud' ? 'usual' : 'everywhere' })]
}

export function MuteButton({ look = 'quiet' }: { look?: string }) {
  const [isOn, toggle] = useSoundSwitch()
  const label = t(isOn ? 'sound.mute' : 'sound.unmute')
  return (
    <Button look={look} aria-label={label} title={label} onClick={toggle}>
      {isOn ? <Volume2 size={20} /> : <VolumeX size={20} />}
    </Button>
  )
}
