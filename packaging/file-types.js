/** The files that a double click opens in Shirma. Every package registers them from this list. */
export const fileTypes = [
  { ext: 'shirma-campaign', en: 'Shirma campaign', ru: 'Кампания Ширмы' },
  { ext: 'shirma-character', en: 'Shirma character', ru: 'Персонаж Ширмы' },
  { ext: 'shirma-rules', en: 'Shirma ruleset', ru: 'Правила Ширмы' },
].map((type) => ({ ...type, mimeType: `application/x-${type.ext}` }))

/** The same, for Linux's shared MIME database. */
export const mimeInfo = `<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
${fileTypes
  .map(
    ({ ext, en, ru, mimeType }) => `  <mime-type type="${mimeType}">
    <comment>${en}</comment>
    <comment xml:lang="ru">${ru}</comment>
    <icon name="shirma"/>
    <glob pattern="*.${ext}"/>
  </mime-type>`,
  )
  .join('\n')}
</mime-info>
`
