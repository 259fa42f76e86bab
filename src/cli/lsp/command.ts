import { help } from '../../messages/cli'
import type { Subcommand } from '../context'

export const declareLsp: Subcommand = (program, context) => {
  program
    .command('lsp')
    .description(help.lsp[context.language])
    // Editors add flags of their own, such as --stdio.
    .allowUnknownOption()
    .allowExcessArguments()
    .action(async () => {
      const { serve } = await import('./server')
      serve(context)
      // The server ends the process itself.
      await new Promise(() => undefined)
    })
}
