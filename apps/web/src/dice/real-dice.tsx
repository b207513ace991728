import { parseFaces, withFaces } from '@holmgang/dice'
import type { OwnPrompt } from '@holmgang/protocol'
import { facesFor, fieldKey, type RollField } from '@holmgang/rules/engine'
import { Delete } from 'lucide-react'
import { useState } from 'react'
import { useScreens } from '../contract/screens'
import { answer } from '../prompts/answers'
import { useIsBattle, useNameOf } from '../table/roster'
import { send } from '../table/store'
import { Button } from '../ui/button'
import { Form } from '../ui/forms/form'
import { TextField } from '../ui/forms/text-field'
import { t } from '../words'
import { diceWords } from '../words/formats'
import './real-dice.css'

/** The faces of a die with more sides than this do not fit on a pad. */
const LARGEST_PAD = 20

/** The sides of the die that these faces leave to be rolled, or nothing if they finish the roll. */
function nextDie(field: RollField, faces: readonly number[]): number | undefined {
  let asked: number | undefined
  const rolled = withFaces(faces, (draw) =>
    facesFor(field, (sides) => {
      asked = sides
      return draw(sides)
    }),
  )
  return rolled.ok ? undefined : asked
}

/** Says what to roll and what is needed, and takes the faces: on a pad, or typed. */
export default function RealDice({ prompt, pad = false }: { prompt: OwnPrompt; pad?: boolean }) {
  const { rollTitle, rolls } = useScreens()
  const nameOf = useNameOf()
  const isCrowded = useIsBattle()
  const field = prompt.fields[0] as RollField
  const needs = prompt.needs?.[field.name]
  const title = rollTitle(field.name)
  const what = field.toward && isCrowded ? t('dice.against', { what: title, name: nameOf(field.toward) }) : title
  return (
    <FacesInput
      field={field}
      pad={pad}
      call={t('dice.roll', { what, dice: diceWords(field.dice) })}
      aim={needs === undefined ? undefined : t(`needs.${rolls}`, { needs })}
      onFaces={(faces) => answer(prompt, { [fieldKey(field)]: faces })}
      onRollForMe={() => send({ type: 'rollFor', prompt: prompt.id })}
    />
  )
}

interface FacesInputProps {
  field: RollField
  pad: boolean
  /** What to roll, and what is needed. */
  call: string
  aim?: string | undefined
  onFaces(faces: readonly number[]): void
  onRollForMe(): void
}

/** Takes one face after another until the roll is whole. */
export function FacesInput({ field, pad, call, aim, onFaces, onRollForMe }: FacesInputProps) {
  const [faces, setFaces] = useState<readonly number[]>([])
  const sides = nextDie(field, faces) ?? LARGEST_PAD
  const enter = (all: readonly number[]) => {
    const isWhole = nextDie(field, all) === undefined
    setFaces(isWhole ? [] : all)
    if (isWhole) onFaces(all)
  }
  const next = faces.length > 0 ? t('dice.more', { faces: faces.join(', '), sides }) : aim

  return (
    <div className="real-dice">
      <p role="status">{[call, next].filter(Boolean).join(' ')}</p>
      <Button onClick={onRollForMe}>{t('dice.rollForMe')}</Button>
      {pad && sides <= LARGEST_PAD ? (
        <fieldset className="dice-pad" aria-label={t('dice.faces')}>
          {Array.from({ length: sides }, (_, index) => index + 1).map((face) => (
            <button key={face} type="button" onClick={() => enter([...faces, face])}>
              {face}
            </button>
          ))}
          {faces.length > 0 && (
            <button type="button" aria-label={t('dice.takeBack')} onClick={() => setFaces(faces.slice(0, -1))}>
              <Delete size={20} />
            </button>
          )}
        </fieldset>
      ) : (
        <TypedFaces field={field} before={faces} onEnter={enter} />
      )}
    </div>
  )
}

function TypedFaces({
  field,
  before,
  onEnter,
}: {
  field: RollField
  before: readonly number[]
  onEnter(faces: readonly number[]): void
}) {
  const [text, setText] = useState('')
  const [problem, setProblem] = useState<string>()

  function enter() {
    const typed = parseFaces(text)
    const faces = [...before, ...(typed.ok ? typed.value : [])]
    const rolled = typed.ok ? withFaces(faces, (draw) => facesFor(field, draw)) : typed
    if (!rolled.ok && rolled.problem.code !== 'too-few-faces') {
      return setProblem(
        t(rolled.problem.code === 'too-many-faces' ? 'dice.tooMany' : 'dice.impossible', {
          dice: diceWords(field.dice),
          text,
        }),
      )
    }
    setText('')
    onEnter(faces)
  }

  return (
    <Form className="row fields" onSend={enter}>
      <TextField
        hideLabel
        label={t('dice.faces')}
        placeholder={t('dice.faces')}
        size={8}
        inputMode="numeric"
        value={text}
        problem={problem}
        onChange={(typed) => {
          setText(typed)
          setProblem(undefined)
        }}
      />
      <Button type="submit" look="primary">
        {t('dice.enter')}
      </Button>
    </Form>
  )
}
