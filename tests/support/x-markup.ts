// Posts in the structure of X's two web clients, with enough style to lay out as they do there.

const STYLE = `
  * { box-sizing: border-box }
  body { margin: 0; font: 15px/20px "Noto Sans", sans-serif; color: #0f1419 }
  html[data-theme=dark] body { background: #000; color: #e7e9ea }
  main { max-width: 600px; margin: auto; border-inline: 1px solid #8884 }
  a, button { color: inherit; font: inherit; text-decoration: none; background: none; border: 0; padding: 0 }
  ul { margin: 0; padding: 0; list-style: none }
  svg { display: block; width: 18px; height: 18px; border-radius: 50%; background: #8884 }
  .row { display: flex; gap: 8px; min-width: 0 }
  .apart { justify-content: space-between; align-items: start }
  .grow { flex: 1; min-width: 0 }
  .name { font-weight: 700 }
  .cut { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; min-width: 0 }
  .quiet { color: #71767b; white-space: nowrap }
  .avatar { flex: none; width: 40px; height: 40px; border-radius: 50%; background: #8884 }
  .post { position: relative; padding: 12px 16px; border-bottom: 1px solid #8884 }
  article[data-testid] { overflow: hidden; z-index: 0; display: flex }
  article:not([data-testid]) { display: flex; flex-direction: column; gap: 4px }
  .quote { margin-top: 12px; padding: 12px; border: 1px solid #8884; border-radius: 16px }
  [role=group] { margin-top: 12px }
  [data-testid=tweetText], .whitespace-pre-wrap { white-space: pre-wrap; margin-top: 2px }
  [data-testid=tweetText] img { width: 1.2em; height: 1.2em }
`

const escape = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")
const when = (condition, markup) => (condition ? markup : "")
const langOf = (lang) => when(lang, `lang="${lang}"`)
const DEFAULTS = { handle: "river_notes", name: "River Notes", lang: "en" }
const BAR_LABEL = "3 replies, 14 reposts, 1592 likes, 6 bookmarks, 53589 views"

function classicText({ text, lang }) {
  const withEmoji = escape(text ?? "").replace(
    /\p{Emoji_Presentation}/gu,
    (emoji) => `</span><img alt="${emoji}"><span>`,
  )
  return when(text, `<div data-testid="tweetText" dir="auto" ${langOf(lang)}><span>${withEmoji}</span></div>`)
}

function classicQuote(quote) {
  return `<div role="link" class="quote"><div data-testid="UserAvatar-Container-${quote.handle}"></div>
    <div data-testid="User-Name"><span>@${quote.handle}</span>${when(quote.locked, `<svg data-testid="icon-lock"></svg>`)} <time datetime="2026-01-01T00:00:00.000Z">1d</time></div>
    <div>${classicText(quote)}</div>
    ${when(quote.id, `<a href="/${quote.handle}/status/${quote.id}/photo/1"></a>`)}</div>`
}

export function classicPost(options) {
  const post = {
    ...DEFAULTS,
    barLabel: BAR_LABEL,
    labels: ["3 Replies. Reply", "14 reposts. Repost", "1592 Likes. Like", "53589 views"],
    ...options,
  }
  const address = `/${post.handle}/status/${post.id}`
  const article = `<article data-testid="tweet" tabindex="0" class="post"><div class="grow">
    ${when(post.repostedBy, `<a href="/${post.repostedBy}" class="quiet"><span data-testid="socialContext">reposted</span></a>`)}
    <div class="row"><div class="avatar" data-testid="UserAvatar-Container-${post.handle}"></div><div class="grow">
      <div class="row apart">
        <div data-testid="User-Name" class="row"><a href="/${post.handle}" class="name cut">${post.name}${when(post.locked, `<svg data-testid="icon-lock"></svg>`)}</a>
          <a href="/${post.handle}" class="quiet cut" dir="ltr">@${post.handle}</a>
          ${when(!post.ad, `<a href="${address}" class="quiet"><time datetime="2026-11-02T09:30:00.000Z">2h</time></a>`)}</div>
        <div class="row"><button aria-label="Grok"><svg></svg></button><button data-testid="caret" aria-label="More"><svg></svg></button></div>
      </div>
      <div>${when(post.translated, `<div class="quiet"><span>Translated from Polish</span> <button>Show original</button></div>`)}${when(post.offersTranslation, `<div><svg></svg><button>Show translation</button></div>`)}${classicText(post)}${when(post.truncated, `<button data-testid="tweet-text-show-more-link">Show more</button>`)}</div>
      ${when(post.video, `<div data-testid="placementTracking"><a href="/i/status/777"></a><video></video></div>`)}
      ${when(post.note, `<div data-testid="birdwatch-pivot" role="link"><a href="/other/status/888"><time></time></a>${classicText({ text: post.note })}</div>`)}
      ${post.quote ? classicQuote(post.quote) : ""}
      <div role="group" class="row apart" aria-label="${post.barLabel}">
        ${["reply", "retweet", "like"].map((id, at) => `<button data-testid="${id}" aria-label="${post.labels[at]}"><svg></svg>${post.shown?.[at] ?? ""}</button>`).join("")}
        <a href="${address}/analytics" aria-label="${post.labels[3]}"><svg></svg></a>
        <button data-testid="bookmark" aria-label="Bookmark"><svg></svg></button></div>
    </div></div></div></article>`
  return `<div data-testid="cellInnerDiv">${post.ad ? `<div data-testid="placementTracking">${article}</div>` : article}</div>`
}

function newText({ text, lang, truncated }) {
  return when(
    text,
    `<div dir="auto" class="whitespace-pre-wrap" ${langOf(lang)}><span>${escape(text ?? "")}</span>${when(truncated, "<button>Show more</button>")}</div>`,
  )
}

function newQuote(quote) {
  return `<div role="link" class="quote" data-slot="embedded-tweet-frame" data-href="/${quote.handle}/status/${quote.id}"><article>
    <div class="x-middot-group"><a href="/${quote.handle}/status/${quote.id}">1d</a></div>${newText(quote)}</article></div>`
}

export function newPost(options) {
  const post = { ...DEFAULTS, ...options }
  const address = `/${post.handle}/status/${post.id}`
  const author = `<a href="/${post.handle}" class="name cut"><div dir="auto" class="cut">${post.name}</div>${when(post.locked, `<svg data-icon="icon-lock-fill"></svg>`)}</a>
    <a href="/${post.handle}" class="quiet cut" dir="ltr">@${post.handle}</a>`
  const time = post.ad ? `<a href="/${post.handle}" class="quiet">Ad</a>` : `<a href="${address}" class="quiet">2h</a>`
  return `<div class="post" ${post.focused ? `tabindex="-1"` : `role="link" tabindex="0" data-href="${address}"`}><article>
    ${when(post.repostedBy, `<div class="row quiet"><span><svg data-icon="icon-repost-fill"></svg></span><a href="/${post.repostedBy}">reposted</a></div>`)}
    <div class="row"><div class="avatar"><img alt="@${post.handle}" hidden></div><div class="grow">
      <div class="row apart">
        ${post.focused ? `<div class="row">${author}</div>` : `<div class="x-middot-group row">${author}${time}</div>`}
        <div class="row"><button aria-label="Grok"><svg data-icon="icon-logo-grok"></svg></button><button data-slot="xds-menu-trigger" aria-label="More"><svg></svg></button></div>
      </div>
      ${when(post.translated, `<div class="row quiet"><span><svg data-icon="icon-logo-grok"></svg></span>Translated from Polish<button>Show original</button></div>`)}
      ${newText(post)}
      ${post.quote ? newQuote(post.quote) : ""}
      ${when(post.focused, time)}
      <div role="group" class="row apart" aria-label="${BAR_LABEL}">
        <div data-engagement-action="reply"><a aria-label="3 Replies. Reply" href="/compose/post?in_reply_to=${post.id}"><svg></svg></a></div>
        <div data-engagement-action="retweet"><button aria-label="14 reposts. Repost"><svg data-icon="icon-repost-fill"></svg></button></div>
        <div data-engagement-action="like"><button aria-label="1592 Likes. Like"><svg></svg></button></div>
        <a aria-label="View count" href="${address}/analytics"><svg></svg></a>
        <span data-engagement-action="bookmark"><button aria-label="Bookmark"><svg></svg></button></span></div>
      ${when(post.draft, `<form>${newText({ text: post.draft })}</form>`)}
    </div></div></article></div>`
}

export const CLIENTS = { classic: classicPost, new: newPost }

export function xPage(posts, { lang = "en", theme = "light" } = {}) {
  return `<!doctype html><html lang="${lang}" dir="${lang === "ar" ? "rtl" : "ltr"}" data-theme="${theme}">
    <head><meta charset="utf-8"><title>X</title><style>${STYLE}</style></head><body><main>${posts.join("")}</main></body></html>`
}
