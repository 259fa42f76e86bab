/** An exported page stands alone, so it has colours of its own: those of the app's light theme, and its dark one at night. */
export const PAGE_STYLE = `
:root, :host {
  --page: #faf7f0; --line: #ddd3c0; --ink: #26201a; --soft: #544a3d; --faint: #6b6050;
  --accent: #8a5408; --good: #27662a; --bad: #a52f1c; --cool: #275f8c;
  --story: Literata, 'Literata Variable', Georgia, 'Noto Serif', serif;
  background: var(--page);
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #1b1815; --line: #3d362d; --ink: #eee6d8; --soft: #cfc4b2; --faint: #aa9e8b;
    --accent: #e6ae54; --good: #93c98d; --bad: #f6a08f; --cool: #8fb9dc;
  }
}
* { box-sizing: border-box; margin: 0; }
main {
  max-width: 50em; margin: auto; padding: 3em 1.5em 4em; color: var(--ink);
  font: 15px/1.5 Inter, 'Inter Variable', system-ui, sans-serif; overflow-wrap: break-word;
}
div { margin-top: 0.8em; }
h1, h2, h3 { font-family: var(--story); font-weight: 600; line-height: 1.25; }
h1 { font-size: 2.3em; }
h2 { margin-top: 1.5em; padding-bottom: 0.25em; border-bottom: 2px solid var(--accent); font-size: 1.45em; }
h3 { margin: 1.3em 0 0.4em; color: var(--accent); font-size: 1.15em; }
h3, .turn { display: flex; align-items: center; gap: 0.7em; }
h3::after, .turn::after { flex: 1; border-top: 1px solid var(--line); content: ''; }
h4, .action { font-size: 1em; font-weight: 600; }
p { padding: 0.08em 0; white-space: pre-wrap; }
* + h4, * + .action, * + .turn, h2 + * { margin-top: 0.7em; }
.turn, .override, .label { color: var(--faint); font-size: 0.87em; }
.caption { color: var(--faint); font-family: var(--story); font-style: italic; }
.outcome { font-weight: 600; }
blockquote { margin-left: 2em; color: var(--soft); }
a { color: var(--cool); }
.say, .note, .outcome { font-family: var(--story); }
.note { margin: 1em 0; padding: 0.1em 0 0.1em 1em; border-left: 3px solid var(--accent); font-size: 1.05em; }
.roll, .recount, .answer, .change, .gain, .loss, .item, :is(.action, .roll) ~ .say {
  padding-left: 3.2em; color: var(--soft);
}
.roll, .recount, .answer, .change, .gain, .loss { text-indent: -3.2em; }
.change, .item { color: var(--ink); }
.gain { color: var(--accent); }
:is(.roll, .recount, .answer, .change, .gain, .loss, .item)::before {
  display: inline-block; min-width: 2.5em; margin-right: 0.7em; color: var(--faint); text-align: center; text-indent: 0;
}
.answer::before { content: '›'; }
.change::before { content: '→'; }
.gain::before { content: '+'; }
.loss::before { content: '−'; }
.item { padding-left: 1.2em; text-indent: -1.2em; }
.item::before { min-width: 0.5em; content: '•'; }
[data-total]:is(.roll, .recount)::before {
  border-radius: 0.3em; background: color-mix(in srgb, currentcolor 13%, transparent);
  color: var(--tone, var(--ink)); font-weight: 600; line-height: 1.35; content: attr(data-total);
}
.dice { padding: 0 0.25em; border-radius: 0.3em; background: color-mix(in srgb, var(--tint, transparent) 26%, transparent); color: var(--ink); }
.blue { --tint: #3d7fd0; } .green { --tint: #2e9b57; } .red { --tint: #d0453a; } .yellow { --tint: #e0b800; }
.purple { --tint: #9a62d6; } .orange { --tint: #e87a1a; } .black { --tint: #555; } .white { outline: 1px solid var(--line); }
.passed { --tone: var(--good); }
.failed { --tone: var(--bad); }
b { color: var(--tone); font-weight: 600; }
.secret { margin-inline: -0.8em; padding: 0.4em 0.75em; border: 1px dashed var(--cool); border-radius: 0.5em; }
img { display: block; max-width: 100%; max-height: 22cm; margin: 1em auto; break-inside: avoid; }
.secret .note { margin: 0.3em 0; }
.label { color: var(--cool); }
table { width: 100%; margin-top: 0.6em; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.35em 0.6em; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
thead th { color: var(--faint); font-size: 0.8em; font-weight: 600; }
tbody th { border-left: 3px solid var(--cool); font-weight: 600; overflow-wrap: anywhere; min-width: 8em; }
.foe th { border-left: 3px double var(--bad); }
@page {
  size: A4; margin: 18mm 16mm 20mm;
  @bottom-center { color: #6b6050; font: 8pt Inter, sans-serif; content: counter(page); }
}
@media print {
  :root { --page: #fff; print-color-adjust: exact; }
  main { max-width: none; padding: 0 1em; font-size: 10pt; }
  h2, h3, h4, .turn, .action, .caption, .label { break-after: avoid; }
  tr, .roll { break-inside: avoid; }
}
`
