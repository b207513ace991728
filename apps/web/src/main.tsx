import '@fontsource-variable/alegreya'
import '@fontsource-variable/source-sans-3'
import './styles/theme.css'
import './styles/base.css'
import './styles/controls.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { App } from './app'
import { moveUnderHome } from './browser/addresses'
import { guardDoubleClicks } from './browser/double-click'
import { surviveTranslation } from './browser/translation'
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
