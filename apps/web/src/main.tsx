import '@fontsource-variable/alegreya'
import '@fontsource-variable/source-sans-3'
import './styles/theme.css'
import './styles/base.css'
import './styles/controls.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { moveUnderHome } from './addresses'
import { App } from './app'
import { guardDoubleClicks } from './ui/double-click'
import { surviveTranslation } from './ui/translation'
import { loadAppWords } from './words'

moveUnderHome()
guardDoubleClicks()
surviveTranslation()
loadAppWords().then(() => {
  createRoot(document.getElementById('app') as HTMLElement).render(
    <StrictMode>
      <App />
    </StrictMode>,
  )
})
