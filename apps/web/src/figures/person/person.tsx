import { Shield } from '../gear/shield'
import { Weapon } from '../gear/weapon'
import { darker } from '../look/colours'
import type { Model } from '../model'
import { Cel, Joint } from '../paint'
import { Head, HeadBehind } from './head'
import { Arm, Hand, Leg, upperBone } from './limbs'
import { Cloak, Mantle, Quiver, Skirt, Trunk } from './trunk'

/** Anyone on two legs, facing right, from the farthest part to the nearest. */
export function Person({ model }: { model: Model }) {
  const neck = 5 * Math.max(0.8, model.body.girth)
  return (
    <>
      <Cloak model={model} />
      {model.hold === 'bow' && (
        <Joint name="trunk">
          <Quiver model={model} />
        </Joint>
      )}
      <Joint name="head">
        <HeadBehind model={model} />
      </Joint>
      <Arm model={model} name="far" />
      <Leg model={model} name="front" />
      <Leg model={model} name="back" />
      <Skirt model={model} />
      <Joint name="neck">
        <Cel d={upperBone(10, neck, neck, neck)} fill={darker(model.colours.skin, 0.16)} />
      </Joint>
      <Joint name="trunk">
        <Trunk model={model} />
        <Mantle model={model} />
      </Joint>
      <Joint name="head">
        <Head model={model} />
      </Joint>
      {model.shield && (
        <Joint name="shield">
          <Shield model={model} />
        </Joint>
      )}
      <Arm model={model} name="near" />
      <Joint name="weapon">
        <Weapon model={model} />
      </Joint>
      {!model.shield && <Hand model={model} name="far" />}
      <Hand model={model} name="near" />
    </>
  )
}
