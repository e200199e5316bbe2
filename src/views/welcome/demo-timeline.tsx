import { useRef, useState, type ReactElement } from "react"

import { formatPercent } from "../../i18n/locale"
import { ask } from "../../messaging/messages"
import { useLocale } from "../use-locale"
import { usePolled } from "../use-polled"
import { useStrings } from "../use-strings"
import { demoPosts, type DemoPost } from "./demo-posts"
import { WELCOME_STRINGS } from "./strings"
import { useBadge } from "./use-badge"

function Post({ name, handle, lang, text }: DemoPost): ReactElement {
  const article = useRef<HTMLElement>(null)
  useBadge(article, handle, { text, lang })
  return (
    <article ref={article} className="post">
      <div className="avatar" aria-hidden="true">
        {name[0]}
      </div>
      <header>
        <span className="name" dir="auto" lang={lang}>
          {name}
        </span>
        <span dir="ltr">@{handle}</span>
      </header>
      <p dir="auto" lang={lang}>
        {text}
      </p>
    </article>
  )
}

function OwnText(): ReactElement {
  const locale = useLocale()
  const strings = { ...locale.strings, ...useStrings(WELCOME_STRINGS) }
  const article = useRef<HTMLElement>(null)
  const [text, setText] = useState("")
  const assessment = useBadge(article, "own-text", { text })
  return (
    <article ref={article} className="own-text">
      <header>
        <label htmlFor="own-text">
          <span className="name">{strings.tryLabel}</span>
        </label>
      </header>
      <textarea
        id="own-text"
        dir={text ? "auto" : undefined}
        rows={2}
        placeholder={strings.tryPlaceholder}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <output htmlFor="own-text">
        {text.trim() &&
          assessment &&
          (assessment.score === null
            ? strings[assessment.reason]
            : `${strings.badgeScore}: ${formatPercent(assessment.score, locale)}`)}
      </output>
    </article>
  )
}

const readModelPhase = async (): Promise<string | undefined> => (await ask("modelState"))?.phase

export function DemoTimeline(): ReactElement {
  const { lang, strings: shared } = useLocale()
  const strings = { ...shared, ...useStrings(WELCOME_STRINGS) }
  const phase = usePolled(readModelPhase) ?? "loading"
  return (
    <section className="demo" aria-labelledby="demo-title">
      <header>
        <h2 id="demo-title">{strings.demoTitle}</h2>
        <p role="status">
          {phase === "loading" ? strings.stateLoading : phase === "failed" ? strings.stateFailed : strings.demoNote}
        </p>
      </header>
      {demoPosts(lang).map((post) => (
        <Post key={post.handle} {...post} />
      ))}
      <OwnText />
    </section>
  )
}
