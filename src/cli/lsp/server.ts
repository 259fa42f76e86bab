import {
  CodeActionKind,
  CompletionItemKind,
  createConnection,
  DiagnosticSeverity,
  InsertTextFormat,
  LSPErrorCodes,
  ResponseError,
  TextDocuments,
  TextDocumentSyncKind,
  type Diagnostic,
  type Position,
  type TextDocumentIdentifier,
  type TextEdit,
} from 'vscode-languageserver/node'
import { TextDocument } from 'vscode-languageserver-textdocument'
import { completionsAt } from '../../dsl/editor/complete'
import type { Description } from '../../dsl/editor/describe'
import { formatRules } from '../../dsl/editor/format'
import { definitionAt, hoverAt } from '../../dsl/editor/hover'
import { definitionUnder, renameAt, usesAt } from '../../dsl/editor/rename'
import { keyOfPlace, type Problem } from '../../dsl/problem'
import { attempt } from '../../messages/outcome'
import type { CliContext } from '../context'
import { folderOf, OpenRules } from './open-rules'

/** Serves one editor on standard input and output, until it says to exit. */
export function serve({ folders, language }: CliContext): void {
  const connection = createConnection(process.stdin, process.stdout)
  const documents = new TextDocuments(TextDocument)
  const known = new Map<string, OpenRules>()
  /** The files that have been given problems, which have to be told when those are gone. */
  const told = new Set<string>()
  let takesPatterns = false

  const onDisk = (): TextDocument[] => documents.all().filter(({ uri }) => uri.startsWith('file:'))

  function rulesIn(folder: string): OpenRules {
    if (!known.has(folder)) known.set(folder, new OpenRules(folders, folder, onDisk()))
    return known.get(folder)!
  }

  /** Null for a document that is no rule file. */
  function withFile<Answer>(
    { textDocument, position }: { textDocument: TextDocumentIdentifier; position?: Position },
    answer: (rules: OpenRules, file: string, offset: number) => Answer,
  ): Answer | null {
    const document = onDisk().find(({ uri }) => uri === textDocument.uri)
    const rules = document && rulesIn(folderOf(document, onDisk()))
    const file = rules?.nameOf(document!)
    return file ? answer(rules!, file, position ? rules!.offsetAt(file, position) : 0) : null
  }

  const diagnosticOf = (rules: OpenRules, { at, severity, message }: Problem): Diagnostic => ({
    range: rules.rangeOf(at),
    severity: severity === 'error' ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    message: message[language],
    source: 'shirma',
  })

  function publish(): void {
    known.clear()
    const open = new Map(onDisk().map((document) => [folderOf(document, onDisk()), document]))
    const found = new Map<string, Diagnostic[]>([...told, ...onDisk().map(({ uri }) => uri)].map((uri) => [uri, []]))
    told.clear()
    for (const [folder, document] of open) {
      const rules = rulesIn(folder)
      const isOwn = (file: string): boolean => rules.checked.filesBeneath.every(({ name }) => name !== file)
      for (const problem of rules.checked.loaded.problems) {
        const uri = isOwn(problem.at.file) && rules.uriOf(problem.at.file)
        const start = { line: 0, character: 0 }
        // A problem of the folder, or of the game under an add-on, is shown at the top of the open file.
        const diagnostic = uri
          ? diagnosticOf(rules, problem)
          : {
              range: { start, end: start },
              message: `${problem.at.file}:${problem.at.line}: ${problem.message[language]}`,
              source: 'shirma',
            }
        const shownIn = uri || document.uri
        found.set(shownIn, [...(found.get(shownIn) ?? []), diagnostic])
        told.add(shownIn)
      }
    }
    for (const [uri, diagnostics] of found) void connection.sendDiagnostics({ uri, diagnostics })
  }

  const markdownOf = ({ title, sort, about, source }: Description): string =>
    [
      [title && `**${title[language].replace(/[\\`*_[\]<>]/g, '\\$&')}**`, sort?.[language]]
        .filter(Boolean)
        .join(' · '),
      about?.[language].replace(/[[\]<>](?=[^`]*(?:`[^`]*`[^`]*)*$)/g, '\\$&'),
      source?.replace(/^/gm, '    '),
    ]
      .filter(Boolean)
      .join('\n\n')

  connection.onInitialize(({ capabilities }) => {
    takesPatterns = capabilities.textDocument?.completion?.completionItem?.snippetSupport === true
    return {
      serverInfo: { name: 'shirma' },
      capabilities: {
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
        completionProvider: { triggerCharacters: ['.'] },
        hoverProvider: true,
        definitionProvider: true,
        referencesProvider: true,
        renameProvider: true,
        documentFormattingProvider: true,
        codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
      },
    }
  })

  documents.onDidChangeContent(publish)
  documents.onDidSave(publish)
  documents.onDidClose(publish)
  connection.onDidChangeWatchedFiles(publish)

  connection.onCompletion((asked) =>
    withFile(asked, (rules, file, end) => {
      const { from: start = end, options = [] } = completionsAt(rules.library, file, end) ?? {}
      return options.map(({ label, isKeyword, title, pattern }, place) => ({
        label,
        kind: isKeyword ? CompletionItemKind.Keyword : CompletionItemKind.Variable,
        ...(title && { detail: title[language] }),
        sortText: `${place}`.padStart(5, '0'),
        insertTextFormat: takesPatterns && pattern ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
        textEdit: { range: rules.rangeOf({ file, start, end }), newText: (takesPatterns && pattern) || label },
      }))
    }),
  )

  connection.onHover((asked) =>
    withFile(asked, (rules, file, offset) => {
      const found = hoverAt(rules.library, file, offset)
      const range = found && rules.rangeOf({ file, start: found.from, end: found.to })
      return range && { range, contents: { kind: 'markdown' as const, value: markdownOf(found) } }
    }),
  )

  connection.onDefinition((asked) =>
    withFile(asked, (rules, file, offset) => {
      const place = definitionAt(rules.library, file, offset) ?? definitionUnder(rules.library, file, offset)?.at
      return place ? (rules.locationsOf([place])[0] ?? null) : null
    }),
  )

  connection.onReferences((asked) =>
    withFile(asked, (rules, file, offset) => {
      const declared = asked.context.includeDeclaration ? null : definitionUnder(rules.library, file, offset)?.at
      return rules.locationsOf(
        usesAt(rules.library, file, offset).filter((use) => !declared || keyOfPlace(use) !== keyOfPlace(declared)),
      )
    }),
  )

  connection.onRenameRequest((asked) =>
    withFile(asked, (rules, file, offset) => {
      const renamed = attempt(() => renameAt(rules.library, file, offset, asked.newName))
      if (!renamed.ok) return new ResponseError<void>(LSPErrorCodes.RequestFailed, renamed.reason[language])
      const changes: Record<string, TextEdit[]> = {}
      for (const edit of renamed.value)
        (changes[rules.uriOf(edit.file)!] ??= []).push({ range: rules.rangeOf(edit), newText: edit.text })
      return { changes }
    }),
  )

  connection.onDocumentFormatting((asked) =>
    withFile(asked, (rules, file) => {
      const { text } = rules.library.file(file)
      const formatted = formatRules(file, text)
      if (!('text' in formatted) || formatted.text === text) return []
      return [{ range: rules.rangeOf({ file, start: 0, end: text.length }), newText: formatted.text }]
    }),
  )

  connection.onCodeAction(({ textDocument, range }) =>
    withFile({ textDocument }, (rules, file) =>
      rules.checked.loaded.problems.flatMap((problem) => {
        const { at, fix, message } = problem
        if (!fix || at.file !== file || at.line - 1 < range.start.line || at.line - 1 > range.end.line) return []
        const edit = {
          changes: { [textDocument.uri]: [{ range: rules.rangeOf({ ...fix, file }), newText: fix.text }] },
        }
        return {
          title: message[language],
          kind: CodeActionKind.QuickFix,
          diagnostics: [diagnosticOf(rules, problem)],
          edit,
        }
      }),
    ),
  )

  documents.listen(connection)
  connection.listen()
}
