import QuickLRU from "quick-lru"

import { Badge } from "../badge/badge"
import type { SimilarClaim } from "../badge/details"
import { isFlagged, type Assessment, type Scored, type TextToScore } from "../core/model/assessment"
import { isLanguage } from "../core/text/languages"
import { reportSighting, sightingOf } from "../desk/sighting"
import { chooseLocale } from "../i18n/locale"
import { cacheKey } from "../inference/protocol"
import { ScoringClient, type Ticket } from "../inference/scoring-client"
import { settingsStore } from "../settings/settings"
import { headerOf, readPost, visibilityOf } from "../x/page"
import type { Post } from "../x/post"
import { pageTheme } from "../x/theme"

interface Row {
  article: Element
  post: Post
  badge: Badge
  assessment?: Assessment
  /** A post goes into the history once, so that matching it again cannot undo a wipe. */
  reported?: boolean
  matched?: boolean
  ticket?: Ticket
}

const COUNTED_POSTS = 50_000
const MATCHED_POSTS = 500

/** A translation's `lang` may still name the original's language, which is no reason to abstain. */
function inputOf({ text, lang, translated }: Post): TextToScore {
  return { text: text ?? "", lang: translated && !isLanguage(lang) ? null : lang }
}

/** "Show more" and translation change the text under one id, so a result belongs to both. */
function isSamePost(a: Post, b: Post): boolean {
  return a.id === b.id && cacheKey(inputOf(a)) === cacheKey(inputOf(b))
}

/** Keeps a badge host in each post on the page, true to the post that its article now shows. */
export class Timeline {
  private readonly rows = new Map<Element, Row>()
  private readonly results = new QuickLRU<string, Assessment>({ maxSize: COUNTED_POSTS })
  private readonly shown = new QuickLRU<string, true>({ maxSize: COUNTED_POSTS })
  /** By text, so that a returning row has its matches at once. */
  private readonly similar = new QuickLRU<string | null, SimilarClaim[]>({ maxSize: MATCHED_POSTS })
  private readonly scoring = new ScoringClient()
  private readonly viewport = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      this.rows.get(target)?.ticket?.setVisible(isIntersecting && !document.hidden)
    }
  })

  update(articles: Iterable<Element>): void {
    for (const article of this.rows.keys()) if (!article.isConnected) this.forget(article)
    for (const article of articles) if (article.isConnected) this.read(article)
  }

  redraw(): void {
    this.rows.forEach((row) => this.draw(row))
  }

  /** Has every waiting row's visibility reported anew, for when the tab itself is shown or hidden. */
  reprioritise(): void {
    this.viewport.disconnect()
    for (const [article, { ticket, assessment }] of this.rows) {
      if (assessment) continue
      ticket?.setVisible(false)
      this.viewport.observe(article)
    }
  }

  clear(): void {
    for (const article of this.rows.keys()) this.forget(article)
  }

  scoreAgain(): void {
    const articles = [...this.rows.keys()]
    this.clear()
    this.scoring.emptyCache()
    this.update(articles)
  }

  matchAgain(): void {
    this.rows.forEach((row) => (row.matched = false))
    this.redraw()
  }

  scoreWasShown(postId: string): boolean {
    return this.shown.has(postId)
  }

  hasWords(): boolean {
    return [...this.rows.values()].some(({ post }) => post.text)
  }

  counts(): { read: number; flagged: number } {
    const { sensitivity } = settingsStore.getState()
    const results = [...this.results.values()]
    return { read: results.length, flagged: results.filter((result) => isFlagged(result, sensitivity)).length }
  }

  private read(article: Element): void {
    const post = readPost(article)
    const known = this.rows.get(article)
    if (post && !post.promoted && known && isSamePost(post, known.post)) {
      known.post = post
      return this.draw(known)
    }
    this.forget(article)
    if (!post || post.promoted) return

    // A copied row brings its original's host along, and an updated extension leaves its own behind.
    article.querySelectorAll("[data-kalbur-post]").forEach((stale) => stale.remove())
    const row: Row = { article, post, badge: new Badge(article, headerOf, post.id) }
    this.rows.set(article, row)
    this.viewport.observe(article)
    row.ticket = this.scoring.request(inputOf(post), false, (assessment) => {
      row.assessment = assessment
      this.viewport.unobserve(article)
      this.results.set(post.id, assessment)
      this.draw(row)
    })
  }

  private forget(article: Element): void {
    const row = this.rows.get(article)
    if (!row) return
    row.ticket?.drop()
    row.badge.remove()
    this.viewport.unobserve(article)
    this.rows.delete(article)
  }

  /** Hands a flagged post to the desk, and learns which fact-checks it resembles. */
  private async report(row: Row, assessment: Scored): Promise<void> {
    const { article, post, reported } = row
    row.reported = row.matched = true
    const similar = await reportSighting(sightingOf(post, assessment, visibilityOf(article), !reported))
    if (!similar || (similar.length === 0 && !this.similar.has(post.text))) return
    this.similar.set(post.text, similar)
    if (this.rows.get(article) === row) this.draw(row)
  }

  private draw(row: Row): void {
    const { post, badge, assessment } = row
    if (!assessment) return
    const { sensitivity, language, labelling } = settingsStore.getState()
    if (labelling) return badge.draw(null)
    this.shown.set(post.id, true)
    if (assessment.score === null || !isFlagged(assessment, sensitivity)) return badge.draw(null)
    if (!row.matched) void this.report(row, assessment)
    badge.draw({
      text: inputOf(post).text,
      assessment,
      similar: this.similar.get(post.text),
      translated: post.translated,
      excerpt: post.truncated || assessment.partial,
      locale: chooseLocale(language, navigator.language, document.documentElement.lang),
      theme: pageTheme(),
    })
  }
}
