import { Choices } from '../../prompts/choices'
import { AttemptForm } from './attempt/form'
import { isRisk, isTelling, type PromptProps } from './fight'
import { TellingForm } from './telling/form'

/** A player may always roll again, but is first offered the telling of their last roll. */
export function Choice({ fight, prompt }: PromptProps) {
  if (isRisk(prompt)) return <Choices prompt={prompt} />
  const telling = fight.prompts.find((open) => open.fighter === prompt.fighter && isTelling(open))
  return telling ? <TellingForm fight={fight} prompt={telling} /> : <AttemptForm fight={fight} prompt={prompt} />
}
