/** What a team's server gets, in Firefox's terms: the alias and its token, and the posts that were labelled. */
export const SENT_DATA = ["authenticationInfo", "websiteContent"]
