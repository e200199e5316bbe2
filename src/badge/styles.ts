// Teal and a magnifier, because red, amber or a warning sign would read as "false".
export const BADGE_STYLES = `
* { box-sizing: border-box; }
.frame {
  all: initial; display: block; position: absolute; top: 0; left: 0; width: max-content;
  --ink: #075e58; --fill: #dff5f1; --edge: #8fd3c9; --paper: #fff; --text: #0f1419; --quiet: #536471; --rule: #cfd9de; --caution: #8a5300;
  font: 400 13px/1.4 -apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, "Noto Sans", "Noto Sans Arabic", sans-serif;
}
.frame[data-theme="dark"] {
  --ink: #8be8da; --fill: #0b2f2c; --edge: #1d6a61; --paper: #16181c; --text: #e7e9ea; --quiet: #a3abb2; --rule: #3a4047; --caution: #f5c46b;
}
.frame[dir="rtl"] { direction: rtl; }
button {
  display: flex; align-items: center; gap: 4px; height: 20px; margin: 0; padding-block: 0; padding-inline: 6px 8px;
  border: 1px solid var(--edge); border-radius: 10px; background: var(--fill); color: var(--ink);
  font: inherit; font-size: 12px; font-weight: 600; line-height: 1; white-space: nowrap; cursor: help;
}
button:focus-visible { outline: 2px solid var(--ink); outline-offset: 1px; }
button small { font: inherit; font-weight: 400; }
svg { width: 1em; height: 1em; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; }
.tight button { height: 14px; font-size: 10px; border-radius: 7px; }
[popover] {
  inset: auto; width: min(310px, 100vw - 16px); margin: 0; padding: 12px 14px;
  border: 1px solid var(--rule); border-radius: 12px; background: var(--paper); color: var(--text);
  box-shadow: 0 6px 24px rgb(0 0 0 / 0.18); text-align: start; cursor: default;
}
p { margin: 0; }
p + p { margin-top: 8px; }
.score, .signal { display: flex; justify-content: space-between; gap: 12px; }
.score { color: var(--ink); font-weight: 600; }
.signal { margin-top: 2px; }
/* Room is kept for the words, which come a moment later. */
.words { min-height: 3.4em; line-height: 1.75; }
.words span { display: block; color: var(--quiet); font-size: 12px; }
mark { padding: 1px 5px; border-radius: 5px; background: var(--fill); color: var(--ink); overflow-wrap: anywhere; }
.similar { margin-block: 10px; padding-block: 8px; border-block: 1px solid var(--rule); }
.note { color: var(--quiet); font-size: 12px; }
`

export const SIMILAR_STYLES = `
ul, p { margin: 0; padding: 0; list-style: none; }
li { margin-top: 6px; }
a { display: -webkit-box; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 3; color: var(--ink); }
p { color: var(--quiet); font-size: 12px; overflow-wrap: anywhere; }
q { color: var(--text); font-weight: 600; }
.differs { color: var(--caution); }
`
