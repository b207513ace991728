const FIRE = ['#ef7426', '#f9b640', '#fff0b8'] as const
export const COLD_FIRE = ['#4f9be0', '#9fd8f5', '#f2fbff'] as const

/** It rises some 48 units from its origin. */
export function Flame({
  colours: [outer, inner, core] = FIRE,
}: {
  colours?: readonly [string, string, string] | undefined
}) {
  return (
    <>
      <path
        d="M0 0C-14 0-17-14-11-25C-10-20-8-18-6-18C-9-31-2-41 5-48C3-37 10-33 12-25C13-27 14-29 14-32C20-18 15 0 0 0Z"
        fill={outer}
      />
      <path d="M0-1C-10-1-10-11-6-16L-3-13C-4-21 0-27 3-30C3-22 10-18 10-10C10-4 6-1 0-1Z" fill={inner} />
      <path d="M0-2C-6-2-5-9 1-17C2-11 6-10 5-6C5-3 3-2 0-2Z" fill={core} />
    </>
  )
}
