import './facts.css'

export function Facts({ title, facts }: { title?: string; facts: readonly (readonly [string, string | number])[] }) {
  if (facts.length === 0) return null
  return (
    <section>
      {title && <h3 className="caption">{title}</h3>}
      <dl className="facts">
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  )
}
