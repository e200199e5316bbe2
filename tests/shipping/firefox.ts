import { writeFileSync } from "node:fs"
import { join } from "node:path"

import puppeteer from "puppeteer-core"
import { expect } from "vitest"
import which from "which"

import { FIREFOX_EXTENSION } from "../../scripts/paths"

const PAGE_POLICY = "default-src 'none'; style-src 'unsafe-inline'"

// WebDriver reaches neither a popup nor the sidebar, so these functions run in the browser's own window.

function frameShowing(path) {
  const { ExtensionParent } = ChromeUtils.importESModule("resource://gre/modules/ExtensionParent.sys.mjs")
  const extensions = [...ExtensionParent.GlobalManager.extensionMap.values()]
  const views = [...extensions.find(({ name }) => name === "Kalbur").views]
  return views.find(({ uri, active }) => active && uri?.filePath === `/${path}`)
}

function runInFrame(view, source) {
  const { messageManager } = view.xulBrowser
  const name = `test:${crypto.randomUUID()}`
  const script = `Promise.resolve().then(() => (${source})(content.document, content.wrappedJSObject))
    .then((value) => ({ value }), (error) => ({ error: String(error) }))
    .then((result) => sendAsyncMessage("${name}", JSON.stringify(result)))`
  return new Promise((resolve, reject) => {
    messageManager.addMessageListener(name, ({ data }) => {
      const { value, error } = JSON.parse(data)
      return error ? reject(new Error(error)) : resolve(value)
    })
    // A frame that closes or is swapped meanwhile never answers, and a poll can only try again once this settles.
    setTimeout(reject, 10_000, new Error(`${view.uri.filePath} did not answer`))
    messageManager.loadFrameScript(`data:,${encodeURIComponent(script)}`, false)
  })
}

function pressKeys(chords) {
  const keyboard = Cc["@mozilla.org/text-input-processor;1"].createInstance(Ci.nsITextInputProcessor)
  keyboard.beginInputTransactionForTests(window)
  for (const chord of chords) {
    const events = chord.split("+").map((key) => {
      const keyCode = { Enter: 13, Shift: 16, Alt: 18 }[key] ?? (/\w/.test(key) ? key.toUpperCase().charCodeAt(0) : 0)
      const code = /^\d$/.test(key) ? `Digit${key}` : key === "Enter" ? key : ""
      return new KeyboardEvent("", { key, keyCode, code })
    })
    for (const event of events) keyboard.keydown(event)
    for (const event of events.reverse()) keyboard.keyup(event)
  }
}

async function pictureOf({ xulBrowser }) {
  const image = await xulBrowser.browsingContext.currentWindowGlobal.drawSnapshot(null, 1, "white")
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height })
  canvas.getContext("2d").drawImage(image, 0, 0)
  return canvas.toDataURL().split(",")[1]
}

/** The store's zip in a headless Firefox that serves fixtures as x.com and can look up no other machine. */
export async function launchFirefox(prefs = {}) {
  const executablePath =
    process.env.KALBUR_FIREFOX ?? which.sync("firefox-esr", { nothrow: true }) ?? which.sync("firefox")
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    args: ["--remote-allow-system-access"],
    defaultViewport: null,
    extraPrefsFirefox: {
      // Puppeteer's pretended focus keeps a popup from taking the real one.
      "focusmanager.testmode": false,
      "network.dns.disabled": true,
      "security.notification_enable_delay": 0,
      "security.allow_unsafe_subscript_loads": true,
      ...prefs,
    },
  })
  const send = async (method, params) => (await browser.connection.send(method, params)).result
  const [{ context }] = (await send("browsingContext.getTree", { "moz:scope": "chrome" })).contexts
  await send("webExtension.install", { extensionData: { type: "archivePath", path: `${FIREFOX_EXTENSION}.zip` } })

  async function inWindow(run, ...args) {
    const expression = `(async () => {
      ${[frameShowing, runInFrame, pictureOf].join("\n")}
      return JSON.stringify(await (${run})(...${JSON.stringify(args)}) ?? null)
    })()`
    const { result, exceptionDetails } = await send("script.evaluate", {
      expression,
      target: { context },
      awaitPromise: true,
    })
    if (exceptionDetails) throw new Error(exceptionDetails.text)
    return JSON.parse(result.value)
  }
  const press = (...chords) => inWindow(pressKeys, chords)

  /** One of the extension's pages, wherever it is shown. */
  function view(path) {
    const run = (task, ...args) =>
      inWindow(
        (path, source) => runInFrame(frameShowing(path), source),
        path,
        `(document, window) => (${task})(document, window, ...${JSON.stringify(args)})`,
      )
    return {
      run,
      /** "tab", "popup", "sidebar" or "background"; null if it is closed. */
      place: () => inWindow((path) => frameShowing(path)?.viewType, path),
      expectText: (text) => expect.poll(() => run((document) => document.body.innerText)).toContain(text),
      /** Waits until keys go to this page, and to its control with these words if there are any. */
      async focus(words) {
        const focus = (document, _, words) => {
          const wordsOf = ({ ariaLabel, id, name, innerText }) => [ariaLabel, id, name, innerText].join()
          const control = [...document.querySelectorAll("a, button, input")].find((one) => wordsOf(one).includes(words))
          control?.focus()
          return document.hasFocus() && (!words || document.activeElement === control)
        }
        await this.expectText("")
        if (words) await inWindow((path) => frameShowing(path).xulBrowser.focus(), path)
        await expect.poll(() => run(focus, words), { message: words }).toBe(true)
      },
      /** By key, which Firefox takes for the user's own doing. */
      async activate(words) {
        await this.focus(words)
        await press("Enter")
      },
      async submit(field, text) {
        await this.focus(field)
        await press(...text, "Enter")
      },
      /** Saves a picture, if KALBUR_SCREENSHOTS names a folder. */
      async screenshot() {
        if (!process.env.KALBUR_SCREENSHOTS) return
        const picture = await inWindow((path) => pictureOf(frameShowing(path)), path)
        writeFileSync(join(process.env.KALBUR_SCREENSHOTS, `${path.replace(/\W/g, "-")}.png`), picture, "base64")
      },
    }
  }

  async function openX(body) {
    const page = await browser.newPage()
    await page.setRequestInterception(true)
    const headers = { "content-security-policy": PAGE_POLICY }
    page.on("request", (request) =>
      request.isNavigationRequest()
        ? request.respond({ contentType: "text/html; charset=utf-8", headers, body })
        : request.abort(),
    )
    await page.goto("https://x.com/home")
    return page
  }

  /** Presses Allow in Firefox's own prompt, and gives the prompt's words. */
  async function allow() {
    const prompt = "#addon-webext-permissions-notification"
    await expect.poll(() => inWindow(() => window.PopupNotifications.panel.state)).toBe("open")
    return inWindow((prompt) => {
      const words = document.querySelector(prompt).textContent
      document.querySelector(prompt).button.click()
      return words
    }, prompt)
  }

  return { allow, close: () => browser.close(), inWindow, press, view, openX }
}
