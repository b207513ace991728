/**
 * A browser that translates a page puts a <font> in the place of each text. React still holds the text, and would
 * crash on removing it, or change it unseen. So a text is put back when React touches it, and is translated anew.
 */
export function surviveTranslation(): void {
  const observer = new MutationObserver(note)
  observer.observe(document.body, { childList: true, subtree: true })
  const putBack = (node: Node | null) => {
    if (!(node instanceof Text)) return
    note(observer.takeRecords())
    restore(node)
  }

  const { removeChild, insertBefore } = Node.prototype
  Node.prototype.removeChild = function <Child extends Node>(child: Child) {
    if (child.parentNode !== this) putBack(child)
    takenOut.add(child)
    return child.parentNode === this ? (removeChild.call(this, child) as Child) : child
  }
  Node.prototype.insertBefore = function <Child extends Node>(child: Child, next: Node | null) {
    if (next?.parentNode !== this) putBack(next)
    return insertBefore.call(this, child, next?.parentNode === this ? next : null) as Child
  }
  const nodeValue = Object.getOwnPropertyDescriptor(Node.prototype, 'nodeValue') as PropertyDescriptor
  Object.defineProperty(Node.prototype, 'nodeValue', {
    ...nodeValue,
    set(this: Node, value: string) {
      putBack(this)
      nodeValue.set?.call(this, value)
    },
  })
}

/** Texts that stood side by side are first joined into one. */
interface Displaced {
  readonly texts: Text[]
  font?: Element
}

const displaced = new WeakMap<Node, Displaced>()
const standsIn = new WeakSet<Node>()
/** A text that goes in any other way has been joined to the one before it. */
const takenOut = new WeakSet<Node>()

function displacedWith(text: Text): Displaced {
  const found = displaced.get(text) ?? { texts: [text] }
  displaced.set(text, found)
  return found
}

function note(records: readonly MutationRecord[]): void {
  for (const { target, addedNodes, removedNodes, previousSibling: before, nextSibling: after } of records) {
    for (const text of removedNodes) {
      if (!(text instanceof Text) || text.parentNode === target) continue
      const font = [...addedNodes, before, after, before ? before.nextSibling : target.firstChild].find(isNewFont)
      if (before instanceof Text && !takenOut.has(text) && before.data.includes(text.data)) {
        displaced.set(text, displacedWith(before))
        displacedWith(before).texts.push(text)
      } else if (font) {
        standsIn.add(font)
        displacedWith(text).font = font
      }
    }
  }
}

const isNewFont = (node: Node | null): node is Element => node?.nodeName === 'FONT' && !standsIn.has(node)

function restore(text: Text): void {
  const { texts = [], font } = displaced.get(text) ?? {}
  const [first, ...joined] = texts
  for (const each of texts) displaced.delete(each)
  if (!first) return
  first.data = first.data.slice(0, first.length - joined.reduce((sum, { length }) => sum + length, 0))
  font?.replaceWith(first)
  first.after(...joined)
}
